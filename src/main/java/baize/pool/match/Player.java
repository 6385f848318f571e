package baize.pool.match;

import baize.pool.rules.GameTactics;
import baize.pool.rules.Named;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One side of a match. The name may be in any script and is kept as given.
 *
 * @param id a person's profile, or a computer's character
 * @param manner how that character plays
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Player(
        String name,
        Level level,
        @Nullable String id,
        @Nullable Manner manner) {
    /** In Unicode code points. */
    public static final int MAX_NAME_LENGTH = 1000;

    public Player {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(level, "level");
        if (name.codePointCount(0, name.length()) > MAX_NAME_LENGTH) {
            throw new IllegalArgumentException("a name may have at most " + MAX_NAME_LENGTH + " characters");
        }
        if (manner != null && level == Level.HUMAN) {
            throw new IllegalArgumentException("manner: only a computer has one");
        }
    }

    /** A guest, or a plain level. */
    public Player(String name, Level level) {
        this(name, level, null, null);
    }

    public static Player human(String name) {
        return new Player(name, Level.HUMAN);
    }

    /** A computer player, named after its level. */
    public static Player computer(Level level) {
        return new Player(Named.capitalised(level.id()), level);
    }

    public boolean computer() {
        return level != Level.HUMAN;
    }

    /** The spread of a computer's stroke. */
    public StrokeError errorIn(GameTactics game) {
        return manner == null ? level.errorIn(game) : level.errorIn(game).times(manner.errorScale());
    }

    public Style style() {
        return manner == null ? Style.ALL_ROUNDER : manner.style();
    }
}
