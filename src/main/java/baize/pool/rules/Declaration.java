package baize.pool.rules;

import baize.pool.physics.Pocket;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** What the shooter says before a shot. A safety outranks a call. */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record Declaration(@Nullable Call call, boolean safety, boolean pushOut) {
    /** For a shot that needs no call. */
    public static final Declaration NONE = new Declaration(null, false, false);

    public static final Declaration SAFETY = new Declaration(null, true, false);
    public static final Declaration PUSH_OUT = new Declaration(null, false, true);

    public static Declaration calling(Call call) {
        return new Declaration(call, false, false);
    }

    public static Declaration calling(int ball, Pocket pocket) {
        return calling(new Call(ball, pocket));
    }
}
