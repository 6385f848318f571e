package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShotTest {
    private static final Simulator SPIN = new Simulator(TableSpec.tournament(), PhysicsModel.spin());
    private static final double R = SPIN.table().ballRadius();

    @Test
    void theDurationIncludesSpinningOnTheSpot() {
        Shot shot = SPIN.simulate(List.of(Ball.at(0, 0.6, 0.6).withSpin(0, 0, -21.8)));
        assertThat(shot.duration()).isCloseTo(2, within(1e-9));
        assertThat(shot.ballAt(0, 1).wz()).isCloseTo(-10.9, within(1e-9));
        assertThat(shot.ball(0)).isEqualTo(Ball.at(0, 0.6, 0.6));
    }

    @Test
    void aFasterClothRollsTheBallFarther() {
        List<Ball> rolling = List.of(Ball.at(0, 0.6, 0.2).withVelocity(0, 0.3).withSpin(-0.3 / R, 0, 0));
        Outcome outcome = new Simulator(SPIN.table(), PhysicsModel.spin(150)).outcome(rolling);
        assertThat(outcome.ball(0).y()).isCloseTo(0.2 + 0.09 * 150 / (2 * 9.81), within(1e-9));
    }

    @Test
    void aPocketedBallMovesUntilItDropsAndThenTakesNoPart() {
        Shot shot = SPIN.simulate(
                List.of(Ball.at(0, 0.6, 0.6), Ball.at(5, 0.3, 1.27).withVelocity(-1, 0)));
        double drop = shot.events().get(0).time();
        assertThat(shot.ballAt(5, Math.nextDown(drop)).speed())
                .isCloseTo(shot.events().get(0).speed(), within(1e-9));
        assertThat(shot.ballAt(5, drop).pocket()).isEqualTo(Pocket.SIDE_LEFT);
        Shot next = SPIN.simulate(shot.balls(), Strike.of(1, 0));
        assertThat(next.ballAt(5, 0)).isEqualTo(shot.ball(5));
        assertThat(next.path(5, 0, 9)).containsExactly(shot.ball(5).position());
    }

    @Test
    void aPathFollowsACurveToATenthOfAMillimetre() {
        Shot shot = SPIN.simulate(
                List.of(Ball.at(0, 0.6, 0.6)), Strike.of(4, 1).withElevation(1).withTip(0.4, 0));
        List<Point> path = shot.path(0, 0, Double.POSITIVE_INFINITY);
        assertThat(path).startsWith(new Point(0.6, 0.6)).endsWith(shot.ball(0).position());
        for (int step = 0; step < 500; step++) {
            Ball ball = shot.ballAt(0, step * shot.duration() / 500);
            assertThat(IntStream.range(1, path.size())
                            .mapToDouble(i -> new Segment(path.get(i - 1), path.get(i)).distanceTo(ball.x(), ball.y()))
                            .min()
                            .orElseThrow())
                    .isLessThan(1e-4);
        }
    }

    @Test
    void onlyTheCueBallsTravelBeforeItsFirstContactLeavesTheKitchen() {
        List<Ball> direct = List.of(Ball.at(0, 0.6, 0.2), Ball.at(1, 0.6, 0.5));
        Outcome through = SPIN.outcome(direct, Strike.of(2, Math.PI / 2).withTip(0, 0.4));
        assertThat(through.leftKitchenBeforeContact()).isFalse();
        List<Ball> behind = List.of(Ball.at(0, 0.6, 0.5), Ball.at(1, 0.6, 0.2));
        Outcome upAndDown = SPIN.outcome(behind, Strike.of(2, Math.PI / 2));
        assertThat(upAndDown.firstContact()).hasValue(1);
        assertThat(upAndDown.leftKitchenBeforeContact()).isTrue();
    }

    @Test
    void aFrozenBallThatLeavesItsCushionIsNotFrozenWhenItReturns() {
        List<ShotEvent> events = SPIN.outcome(List.of(Ball.at(0, 0.0286, 0.6).withVelocity(-4, 0)))
                .events();
        assertThat(events.subList(0, 3))
                .extracting(ShotEvent::wasFrozenToCushion)
                .containsExactly(true, false, false);
        assertThat(events.get(2).cushion()).isEqualTo(events.get(0).cushion());
    }

    @Test
    void badArgumentsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ball.at(0, Double.NaN, 0))
                .withMessageStartingWith("x");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PhysicsModel.spin(0))
                .withMessageContaining("cloth");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SPIN.outcome(List.of()).ball(3))
                .withMessageContaining("ball 3");
    }

    @Test
    void theInterpreterGivesTheSameBitsAsCompiledCode() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process interpreter = new ProcessBuilder(java, "-Xint", "-cp", classes, ShotSweep.class.getName(), "spin", "50")
                .redirectErrorStream(true)
                .start();
        ShotSweep.run(PhysicsModel.spin(), 0, 1000);
        assertThat(new String(interpreter.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(ShotSweep.run(PhysicsModel.spin(), 0, 50).toString());
    }

    @Test
    void anyBallCanBeStruck() {
        Simulator simulator = new Simulator(TableSpec.sevenFoot(), PhysicsModel.spin());
        List<Ball> balls = List.of(Ball.at(0, 0.5, 0.4), Ball.at(2, 0.5, 0.2));
        Shot shot = simulator.simulate(balls, Strike.of(1, Math.PI / 2).onBall(2));
        assertThat(shot.ballAt(0, 0).isMoving()).isFalse();
        assertThat(shot.firstContact()).hasValue(0);
        assertThat(shot.leftKitchenBeforeContact()).isFalse();
    }
}
