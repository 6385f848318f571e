package baize.pool.games;

import baize.pool.rules.Game;
import baize.pool.rules.Named;
import baize.pool.rules.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one list of games, from which the menus and commands are built. */
public final class Games {
    private static final NamedGame EIGHT_BALL = new EightBall();
    private static final NamedGame BLACKBALL = new Blackball();
    private static final NamedGame SNOOKER = Snooker.full();
    private static final NamedGame THREE_CUSHION = Carom.threeCushion();

    /** An American table with no opponent and no rules. */
    public static final Game FREE_PLAY = new Practice("practice", EIGHT_BALL);

    /** In the order of the menus. */
    public static final List<Game> ALL = List.of(
            EIGHT_BALL,
            new NineBall(),
            new TenBall(),
            new StraightPool(),
            BLACKBALL,
            SNOOKER,
            Snooker.sixRed(),
            THREE_CUSHION,
            Carom.oneCushion(),
            Carom.straightRail(),
            FREE_PLAY);

    /** What a new player is offered. */
    public static final Game STANDARD = ALL.get(0);

    /** Free play on each kind of table. Commands ask for all but the first by their table. */
    public static final List<Game> FREE_PLAYS = List.of(
            FREE_PLAY,
            new Practice("blackball-practice", BLACKBALL),
            new Practice("snooker-practice", SNOOKER),
            new Practice("carom-practice", THREE_CUSHION));

    private static final List<Game> KNOWN =
            Stream.concat(ALL.stream(), FREE_PLAYS.stream()).toList();

    private Games() {}

    /** Free play on a table. */
    public static Game freePlayOn(Table table) {
        return FREE_PLAYS.stream()
                .filter(game -> game.tables().contains(table))
                .findFirst()
                .orElseThrow();
    }

    /** The game with this id, listed or not, in any letter case. */
    public static Optional<Game> find(String id) {
        return KNOWN.stream().filter(game -> game.id().equals(Named.folded(id))).findFirst();
    }

    /**
     * The game, listed or not, with an id that must be known.
     *
     * @throws IllegalArgumentException that lists the ids
     */
    public static Game named(String id) {
        return find(id).orElseThrow(() -> unknown(id, ALL));
    }

    /** The refusal of an id that is not among those {@code expected}. */
    public static IllegalArgumentException unknown(String id, List<Game> expected) {
        return new IllegalArgumentException("expected one of "
                + expected.stream().map(game -> '"' + game.id() + '"').collect(Collectors.joining(", ")) + ", not \""
                + id + "\"");
    }
}
