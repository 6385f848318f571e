package baize.pool.practice;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.match.Physics;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.CueClearance;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrillTest {
    private static final String DRILLS = "baize.pool.practice.Drill#all";
    private static final TableSpec TABLE = TableSpec.tournament();
    private static final Map<Physics, Simulator> SIMULATORS = new EnumMap<>(Physics.class);

    @Test
    void thereAreTwelveDifferentDrills() {
        assertThat(Drill.all()).extracting(Drill::title).hasSize(12).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource(DRILLS)
    void theDemonstrationIsAStrokeThatAPlayerCanMakeAndPasses(Drill drill) {
        Strike strike = drill.demonstration();
        assertThat(CueClearance.raised(TABLE, drill.layout().balls(), strike)).isEqualTo(strike);
        assertThat(strike.speed()).isLessThan(simulator(drill).model().fullPowerSpeed());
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
                simulator(bank).simulate(straight, Strike.of(2, Math.PI).withTip(0, -0.2)));
        assertThat(attempt.passed()).isFalse();
        assertThat(attempt.feedback()).startsWith("Potted, but the ball must come off a cushion");
    }

    @Test
    void onlyTheJumpAndTheSwerveNeedTheRealModel() {
        assertThat(Drill.all())
                .filteredOn(drill -> drill.physics() != Physics.SPIN)
                .extracting(Drill::id)
                .containsExactly("swerve", "jump");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Swerve", "Jump"})
    void aRaisedCueIsAllowedAPersonsError(String title) {
        Drill drill = drill(title);
        for (int sign : new int[] {-1, 1}) {
            assertThat(play(drill, varied(drill, 1 + 0.1 * sign, 0)).passed()).isTrue();
            assertThat(play(drill, varied(drill, 1, 0.8 * sign)).passed()).isTrue();
        }
    }

    @Test
    void aSwerveIsNoJump() {
        Drill swerve = drill("Swerve");
        Shot round = simulator(swerve).simulate(swerve.layout().balls(), swerve.demonstration());
        assertThat(follows(Route.SWERVE, round)).isTrue();
        assertThat(follows(Route.JUMP, round)).isFalse();
    }

    @Test
    void aJumpIsNoSwerveEvenIfItCurves() {
        Drill jump = drill("Jump");
        Strike curving = varied(jump, 1.1, 0).withTip(0.1, 0);
        List<Ball> balls = List.of(Ball.at(0, 0.95, 1.3), Ball.at(1, 1.07, 2.1), Ball.at(8, 0.998, 1.525));
        Shot over = simulator(jump).simulate(balls, curving);
        assertThat(over.firstContact()).hasValue(1);
        assertThat(follows(Route.JUMP, over)).isTrue();
        assertThat(follows(Route.SWERVE, over)).isFalse();
    }

    @Test
    void aStraightShotOrAKickIsNoSwerve() {
        Simulator real = simulator(drill("Swerve"));
        List<Ball> balls = List.of(Ball.at(0, 0.3, 0.5), Ball.at(1, 0.3, 1.1));
        for (double degrees : new double[] {90, 132}) {
            Shot shot = real.simulate(balls, Strike.of(1.5, Math.toRadians(degrees)));
            assertThat(shot.firstContact()).hasValue(1);
            assertThat(follows(Route.SWERVE, shot)).isFalse();
        }
    }

    @Test
    void aJumpThatFailsIsExplained() {
        Drill jump = drill("Jump");
        assertThat(play(jump, varied(jump, 0.6, 0)).feedback())
                .startsWith("The cue ball hit the 8 first.")
                .contains("jump cue");
        assertThat(play(jump, varied(jump, 2, 0)).feedback()).startsWith("A ball left the table.");
    }

    private static boolean follows(Route route, Shot shot) {
        return route.isFollowedBy(
                shot, 1, TABLE.pocket(Pocket.FOOT_LEFT).mouth().middle(), TABLE.ballRadius());
    }

    private static Simulator simulator(Drill drill) {
        return SIMULATORS.computeIfAbsent(
                drill.physics(),
                physics -> new Referee(Setup.of(Games.FREE_PLAY)
                                .physics(physics)
                                .table(Drill.TABLE)
                                .build())
                        .simulator());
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
                .withTip(strike.side(), strike.height())
                .withCue(strike.cue());
    }

    private static Attempt play(Drill drill, Strike strike) {
        List<Ball> balls = drill.layout().balls();
        return drill.score(simulator(drill).simulate(balls, CueClearance.raised(TABLE, balls, strike)));
    }
}
