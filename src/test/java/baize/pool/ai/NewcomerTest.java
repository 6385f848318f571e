package baize.pool.ai;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.match.StrokeError;
import baize.pool.physics.Strike;
import baize.pool.rules.Table;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewcomerTest {
    /** A mouse that is a few pixels off, in degrees, and a guess at the power, in m/s. */
    private static final StrokeError CARELESS = new StrokeError(0.75, 0, 0.2, 0);

    @Test
    void aCarelessPersonWithNoPlanBeatsTheBeginner() {
        assertNewcomerWins("eight-ball", Physics.SPIN, Table.TOURNAMENT, 15);
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "blackball,REAL,BLACKBALL,15",
        "six-red,REAL,SNOOKER,5",
        "three-cushion,REAL,CAROM,40",
        "straight-rail,REAL,CAROM,25"
    })
    void andOnTheOtherTablesToo(String game, Physics physics, Table table, int target) {
        assertNewcomerWins(game, physics, table, target);
    }

    /** The newcomer picks shots as the beginner does: no spin, no position and no thought of safety. */
    private static void assertNewcomerWins(String game, Physics physics, Table table, int target) {
        Setup.Builder setup = Setup.of(Games.named(game))
                .physics(physics)
                .table(table)
                .players(Player.human("Newcomer"), Player.computer(Level.BEGINNER))
                .target(target);
        Match match = Match.start(setup.build());
        Planner planner = new Planner(match.referee());
        Random hand = new Random(1);
        while (match.position().matchWinner().isEmpty()) {
            boolean person = !match.playerToMove().computer();
            for (Move move : planner.plan(match.position(), Level.BEGINNER).moves()) {
                match = match.play(person && move instanceof Move.Shoot shoot ? carelessly(match, shoot, hand) : move);
            }
        }
        assertThat(match.position().matchWinner())
                .as("score %s", match.position().score())
                .hasValue(0);
    }

    private static Move carelessly(Match match, Move.Shoot meant, Random hand) {
        Referee referee = match.referee();
        Strike set = CARELESS.draw(meant.strike(), referee.table().ballRadius(), hand);
        double speed = Math.max(0.1, Math.min(referee.simulator().model().fullPowerSpeed(), set.speed()));
        return new Move.Shoot(referee.cleared(match.position(), Strike.of(speed, set.heading())), meant.declared());
    }
}
