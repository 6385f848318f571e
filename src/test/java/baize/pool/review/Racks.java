package baize.pool.review;

import baize.pool.ai.Planner;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.physics.Strike;
import baize.pool.rules.Table;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Quickly played racks to review, for the tests and the benchmarks. */
public final class Racks {
    /** Simulations a shot. The review's weights are fitted to play at these. */
    private static final Map<Level, Integer> BUDGETS =
            Map.of(Level.BEGINNER, 150, Level.CLUB, 300, Level.PRO, 600, Level.CHAMPION, 1200);

    private Racks() {}

    /** 8-ball under the spin model. */
    public static Setup.Builder eightBall() {
        return Setup.of(Games.STANDARD).physics(Physics.SPIN).table(Table.TOURNAMENT);
    }

    public static Setup between(Setup.Builder setup, Level first, Level second, long seed) {
        return setup.players(Player.computer(first), Player.computer(second))
                .seed(seed)
                .build();
    }

    /** Plays to the end of the first rack, or for {@code mostShots}. A person plays as {@code personsLevel} would. */
    public static Match play(Setup setup, Planner planner, Level personsLevel, int mostShots) {
        Match match = Match.start(setup);
        Random hand = new Random(setup.seed());
        while (!match.position().rackOver() && match.position().shots() < mostShots) {
            Player player = match.playerToMove();
            Level level = player.computer() ? player.level() : personsLevel;
            for (Move move :
                    planner.plan(match.position(), level, BUDGETS.get(level)).moves()) {
                match = match.play(
                        move instanceof Move.Shoot shot && !player.computer()
                                ? byHand(match, shot, personsLevel, hand)
                                : move);
            }
        }
        return match;
    }

    /** The same, with a planner of its own. */
    public static Match play(Setup setup, Level personsLevel, int mostShots) {
        return play(setup, new Planner(new Referee(setup)), personsLevel, mostShots);
    }

    /** Those of a match between computers. */
    static List<PersonalError> errors(Match match) {
        return List.of(
                PersonalError.exactly(match.setup().errorOf(0)),
                PersonalError.exactly(match.setup().errorOf(1)));
    }

    /** A person's error is in the aim that they give, where the match cannot see it. */
    private static Move byHand(Match match, Move.Shoot shot, Level level, Random hand) {
        double stray = Math.toRadians(level.error().in(match.setup().game()).headingDegrees()) * hand.nextGaussian();
        Strike aimed = shot.strike().withHeading(shot.strike().heading() + stray);
        return new Move.Shoot(
                match.referee().simulator().model().hasSpin()
                        ? match.referee().cleared(match.position(), aimed)
                        : aimed,
                shot.declared());
    }
}
