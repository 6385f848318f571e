package baize.pool.practice;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.physics.Ball;
import baize.pool.physics.CueClearance;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DrillTest {
    private static final String DRILLS = "baize.pool.practice.Drill#all";
    private static final TableSpec TABLE = Drill.SIMULATOR.table();

    @Test
    void thereAreTenDifferentDrills() {
        assertThat(Drill.all()).extracting(Drill::title).hasSize(10).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource(DRILLS)
    void theDemonstrationIsAStrokeThatAPlayerCanMakeAndPasses(Drill drill) {
        Strike strike = drill.demonstration();
        assertThat(CueClearance.raised(TABLE, drill.layout().balls(), strike)).isEqualTo(strike);
        assertThat(strike.speed()).isLessThan(Drill.SIMULATOR.model().fullPowerSpeed());
        assertThat(play(drill, strike).points()).isGreaterThanOrEqualTo(90);
    }

    @ParameterizedTest
    @MethodSource(DRILLS)
    void aSmallErrorStillPasses(Drill drill) {
        for (int sign : new int[] {-1, 1}) {
            assertThat(play(drill, varied(drill, 1 + 0.02 * sign, 0)).passed()).isTrue();
            assertThat(play(drill, varied(drill, 1, 0.04 * sign)).passed()).isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource(DRILLS)
    void aCentreHitFullAtTheBallFailsAtEverySpeed(Drill drill) {
        Point from = drill.layout().cueBall();
        Point to = drill.layout().at(1);
        for (int step = 1; step <= 140; step++) {
            Strike plain = Strike.of(0.05 * step, Math.atan2(to.y() - from.y(), to.x() - from.x()));
            assertThat(play(drill, plain).passed()).as("%s", plain).isFalse();
        }
    }

    @Test
    void theFeedbackSaysWhatWentWrong() {
        Drill follow = drill("Follow");
        assertThat(play(follow, varied(follow, 1, 180)).feedback()).startsWith("The cue ball hit nothing.");
        assertThat(play(follow, varied(follow, 1, 4)).feedback()).isEqualTo("The 1 stayed up. Make the pot first.");
        assertThat(play(follow, varied(follow, 2, 0)).feedback()).startsWith("The cue ball went down.");
        assertThat(play(follow, varied(follow, 1.16, 0)).feedback()).containsPattern("stopped \\d+ cm past the circle");
        assertThat(play(follow, varied(follow, 0.7, 0)).feedback()).containsPattern("stopped \\d+ cm from the circle");
        assertThat(play(drill("Massé"), Strike.of(1, Math.PI / 4)).feedback())
                .startsWith("The cue ball hit the 8 first.");
    }

    @Test
    void aNearerMissScoresMore() {
        Drill draw = drill("Draw");
        Attempt near = play(draw, varied(draw, 0.85, 0));
        assertThat(near.passed()).isFalse();
        assertThat(near.points()).isGreaterThan(play(draw, varied(draw, 0.7, 0)).points());
    }

    @Test
    void aDirectPotIsNoBank() {
        Drill bank = drill("Bank");
        List<Ball> straight = List.of(Ball.at(0, 0.8, 1.27), Ball.at(1, 0.4, 1.27));
        Attempt attempt = bank.score(
                Drill.SIMULATOR.simulate(straight, Strike.of(2, Math.PI).withTip(0, -0.2)));
        assertThat(attempt.passed()).isFalse();
        assertThat(attempt.feedback()).startsWith("Potted, but the ball must come off a cushion");
    }

    private static Drill drill(String title) {
        return Drill.all().stream()
                .filter(drill -> drill.title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private static Strike varied(Drill drill, double speedFactor, double degrees) {
        Strike strike = drill.demonstration();
        return Strike.of(strike.speed() * speedFactor, strike.heading() + Math.toRadians(degrees))
                .withElevation(strike.elevation())
                .withTip(strike.side(), strike.height());
    }

    private static Attempt play(Drill drill, Strike strike) {
        List<Ball> balls = drill.layout().balls();
        return drill.score(Drill.SIMULATOR.simulate(balls, CueClearance.raised(TABLE, balls, strike)));
    }
}
