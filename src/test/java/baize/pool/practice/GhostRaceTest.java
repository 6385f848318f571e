package baize.pool.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Tally;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GhostRaceTest {
    private final GhostRace race = new GhostRace(3, 1);

    @ParameterizedTest
    @ValueSource(ints = {3, 6, 9})
    void theRackIsTightWithTheOneInFront(int size) {
        for (int seed = 0; seed < 20; seed++) {
            Match match = new GhostRace(size, seed).start();
            Layout rack = match.position().layout();
            TableSpec table = match.referee().table();

            assertThat(rack.objectBalls()).isEqualTo(BallSet.range(1, size));
            assertThat(rack.at(1).distanceTo(table.footSpot())).isLessThan(0.001);
            assertThat(IntStream.rangeClosed(1, size)
                            .mapToDouble(ball -> rack.at(ball).x())
                            .average()
                            .orElseThrow())
                    .isCloseTo(table.width() / 2, within(0.001));
            assertThat(IntStream.rangeClosed(1, size))
                    .allMatch(ball -> rack.overlaps(table, ball, rack.at(ball), -0.001));
        }
    }

    @Test
    void aRunOutWinsARackAndAMissLosesOneUntilSomeoneHasFive() {
        Match match = race.start();
        for (int rack = 0; rack < 7; rack++) {
            assertThat(race.result()).isEmpty();
            match = breakOff(match);
            if (rack < 2) {
                match = Lessons.play(race, match, Strike.of(0.01, 0));
            }
            while (!race.isRackOver()) {
                match = pot(match, match.position().layout().objectBalls().lowest());
                assertThat(race.inHand()).isEqualTo(InHand.NONE);
            }
            match = race.isOver() ? match : match.play(race.nextRack());
        }

        assertThat(race.verdict()).isEqualTo("Run out. You take the race: 5–2.");
        assertThat(GhostRace.racksOf(race.result().orElseThrow())).isEqualTo(new Tally(5, 2));
    }

    @Test
    void pottingOutOfOrderLosesTheRackOnce() {
        Match match = pot(breakOff(race.start()), 3);
        race.judge(match, match.lastShot().orElseThrow());

        assertThat(race.verdict()).isEqualTo("The cue ball did not hit the 1 first. The ghost takes the rack: 0–1.");
        assertThat(race.racks()).isEqualTo(new Tally(0, 1));
    }

    private Match breakOff(Match match) {
        assertThat(race.inHand()).isEqualTo(InHand.KITCHEN);
        Layout rack = match.position().layout();
        Match broken = Lessons.play(race, match, Strike.of(1, Lessons.heading(rack.cueBall(), rack.at(1))));
        assertThat(race.inHand()).isEqualTo(InHand.ANYWHERE);
        return broken;
    }

    /** Sets the ball and the cue ball straight before a side pocket, and the others out of the way. */
    private Match pot(Match match, int ball) {
        Layout balls = match.position().layout();
        for (int other : balls.objectBalls().ids()) {
            balls = balls.with(other, new Point(0.2 * other, 2));
        }
        balls = balls.with(ball, new Point(1, 1.27)).with(Ball.CUE, new Point(0.7, 1.27));
        return Lessons.play(
                race, match.play(new Move.Arrange(balls)), Strike.of(1.5, 0).withTip(0, -0.3));
    }
}
