package baize.pool.match;

import baize.pool.physics.Strike;
import baize.pool.rules.Position;
import baize.pool.rules.Verdict;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One move in a match's history, and what came of it.
 *
 * @param struck for a shot, the stroke as it came out, error included
 * @param verdict for a shot, how it was judged
 * @param late whether a shot clock made the move, and not the player
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Step(
        Move move,

        @JsonSerialize(converter = StrikeJson.Writer.class)
        @JsonDeserialize(converter = StrikeJson.Reader.class)
        @Nullable
        Strike struck,

        @Nullable Verdict verdict,
        Position after,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean late) {
    public Step {
        Objects.requireNonNull(move, "move");
        Objects.requireNonNull(after, "after");
        boolean shot = move instanceof Move.Shoot;
        if (shot != (struck != null) || shot != (verdict != null)) {
            throw new IllegalArgumentException("every shot, and no other move, has \"struck\" and \"verdict\"");
        }
    }

    public Step(Move move, @Nullable Strike struck, @Nullable Verdict verdict, Position after) {
        this(move, struck, verdict, after, false);
    }

    public Step madeByClock() {
        return new Step(move, struck, verdict, after, true);
    }
}
