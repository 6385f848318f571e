package baize.pool.rules;

import baize.pool.physics.Pocket;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * What the shooter says before a shot. A safety outranks a call.
 *
 * @param nominated the ball that is to be the ball on, in a game where the shooter chooses one
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record Declaration(
        @Nullable Call call,
        boolean safety,
        boolean pushOut,
        @Nullable Integer nominated) {
    /** For a shot that needs no call. */
    public static final Declaration NONE = new Declaration(null, false, false);

    public static final Declaration SAFETY = new Declaration(null, true, false);
    public static final Declaration PUSH_OUT = new Declaration(null, false, true);

    public Declaration {
        if (nominated != null) {
            BallSet.checked(nominated);
        }
    }

    public Declaration(@Nullable Call call, boolean safety, boolean pushOut) {
        this(call, safety, pushOut, null);
    }

    public static Declaration calling(Call call) {
        return new Declaration(call, false, false);
    }

    public static Declaration calling(int ball, Pocket pocket) {
        return calling(new Call(ball, pocket));
    }

    public static Declaration nominating(int ball) {
        return new Declaration(null, false, false, ball);
    }
}
