package baize.pool.rules;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code game} field of a {@code simulate} request: the state of a rack before one shot, and what is declared. */
public record GameRequest(
        Rules rules,
        @JsonProperty("break") boolean breakShot,
        @Nullable Group group,
        @Nullable Call call,
        @Nullable InHand inHand,
        boolean safety,
        boolean pushOut) {
    /** The games that one shot can be judged in without a match around it. */
    public enum Rules implements Named {
        EIGHT_BALL,
        NINE_BALL
    }

    public GameRequest {
        Objects.requireNonNull(rules, "rules");
        if (pushOut && rules != Rules.NINE_BALL) {
            throw new IllegalArgumentException("pushOut: only nine-ball has a push-out");
        }
        if (pushOut && (breakShot || (inHand != null && inHand != InHand.NONE))) {
            throw new IllegalArgumentException(
                    "pushOut: a push-out is the shot after a foul-free break, so it is no break and has no ball in hand");
        }
    }
}
