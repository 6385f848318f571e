package baize.pool.practice;

import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import java.util.List;

/** Ways to set up a free table. */
public final class Racks {
    private Racks() {}

    /** The games that have a rack, in the order of the menus. */
    public static List<Game> games() {
        return Games.ALL.stream().filter(game -> !game.isFreePlay()).toList();
    }

    /** The balls as {@code game} opens, on the table of {@code practice}, which must be one of that game's. */
    public static Move of(Game game, Match practice) {
        Setup free = practice.setup();
        Setup setup = Setup.of(game)
                .table(free.table())
                .physics(free.physics())
                .pocketSize(free.pocketSize())
                .seed(free.seed()
                        + practice.position().shots()
                        + practice.steps().size())
                .build();
        return new Move.Arrange(Match.start(setup).position().layout());
    }

    /** Takes off every ball but the cue ball. */
    public static Move cleared(Layout layout) {
        return new Move.Arrange(Layout.of(List.of()).with(Ball.CUE, layout.cueBall()));
    }
}
