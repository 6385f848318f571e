package baize.pool.match;

import baize.pool.rules.Call;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code game} field of a {@code simulate} request: the state of a rack before one shot, and what is declared. */
public record GameRequest(
        @JsonDeserialize(converter = GameById.class) Game rules,
        @JsonProperty("break") boolean breakShot,
        @Nullable String group,
        @Nullable Call call,
        @Nullable InHand inHand,
        boolean safety,
        boolean pushOut) {
    public GameRequest {
        Objects.requireNonNull(rules, "rules");
        if (pushOut && (breakShot || (inHand != null && inHand != InHand.NONE))) {
            throw new IllegalArgumentException(
                    "pushOut: a push-out is the shot after a foul-free break, so it is no break and has no ball in hand");
        }
    }
}
