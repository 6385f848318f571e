package baize.pool.match;

import baize.pool.rules.Named;
import java.util.Objects;

/**
 * One use of help in a match. Undo does not take it back.
 *
 * @param rack the rack in which it was used, as the position counts them
 * @param shots the shots that had been played
 */
public record Help(Kind kind, int player, int rack, int shots) {
    /** What the player asked for. */
    public enum Kind implements Named {
        HINT,
        UNDO
    }

    public Help {
        Objects.requireNonNull(kind, "kind");
        if (player != 0 && player != 1) {
            throw new IllegalArgumentException("player: expected 0 or 1, not " + player);
        }
    }
}
