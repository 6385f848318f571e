package baize.pool.match;

import java.util.Objects;

/** One side of a match. The name may be in any script and is kept as given. */
public record Player(String name, Level level) {
    /** In Unicode code points. */
    public static final int MAX_NAME_LENGTH = 1000;

    public Player {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(level, "level");
        if (name.codePointCount(0, name.length()) > MAX_NAME_LENGTH) {
            throw new IllegalArgumentException("a name may have at most " + MAX_NAME_LENGTH + " characters");
        }
    }

    public static Player human(String name) {
        return new Player(name, Level.HUMAN);
    }

    /** A computer player, named after its level. */
    public static Player computer(Level level) {
        return new Player(level.name().charAt(0) + level.id().substring(1), level);
    }

    public boolean computer() {
        return level != Level.HUMAN;
    }
}
