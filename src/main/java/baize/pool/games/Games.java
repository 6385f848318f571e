package baize.pool.games;

import baize.pool.rules.Game;
import baize.pool.rules.Named;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The one list of games, from which the menus and commands are built. */
public final class Games {
    /** The table with no opponent and no rules. */
    public static final Game FREE_PLAY = new Practice();

    /** In the order of the menus. */
    public static final List<Game> ALL =
            List.of(new EightBall(), new NineBall(), new TenBall(), new StraightPool(), FREE_PLAY);

    /** What a new player is offered. */
    public static final Game STANDARD = ALL.get(0);

    private Games() {}

    /** The game with this id, in any letter case. */
    public static Optional<Game> find(String id) {
        return ALL.stream().filter(game -> game.id().equals(Named.folded(id))).findFirst();
    }

    /**
     * The same, for an id that must be known.
     *
     * @throws IllegalArgumentException that lists the ids
     */
    public static Game named(String id) {
        return find(id).orElseThrow(() -> new IllegalArgumentException("expected one of "
                + ALL.stream().map(Game::id).collect(Collectors.joining(", ")) + ", not \"" + id + "\""));
    }
}
