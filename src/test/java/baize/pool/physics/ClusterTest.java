package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClusterTest {
    private static final Simulator REAL = new Simulator(TableSpec.tournament(), PhysicsModel.real());
    private static final double DIAMETER = 2 * REAL.table().ballRadius();

    /** The reference is the same law of force, integrated by another program in steps of 0.1 µs. */
    @Test
    void clustersPartWithinThreePercentOfAFineIntegration() {
        assertThat(ReferenceData.cases("clusters")).hasSize(5).allSatisfy(expected -> {
            List<Ball> balls = new ArrayList<>();
            expected.get("before").forEach(state -> balls.add(ReferenceData.ball(balls.size(), state)));
            List<Ball> after =
                    REAL.simulate(balls).ballsAt(expected.get("seconds").asDouble());
            for (Ball ball : after) {
                JsonNode velocity = expected.get("after").get(ball.id());
                double error = Math.hypot(
                        ball.vx() - velocity.get(0).asDouble(),
                        ball.vy() - velocity.get(1).asDouble());
                assertThat(error / balls.get(0).speed())
                        .as("ball %d of %s", ball.id(), expected.get("name"))
                        .isLessThan(0.03);
            }
        });
    }

    @Test
    void aClusterTurnsIntoTwoLoneImpactsWithoutAStep() {
        double previous = speedOfThirdInLine(0);
        for (double gap = 5e-6; gap < 6e-4; gap += 5e-6) {
            double speed = speedOfThirdInLine(gap);
            assertThat(speed).as("at a gap of %s m", gap).isCloseTo(previous, within(0.015));
            previous = speed;
        }
        assertThat(previous).isCloseTo(2 * 0.975 * 0.975, within(0.003));
    }

    @Test
    void aClusterKeepsMomentumAndReportsItsContactsInOrder() {
        Shot shot = REAL.simulate(inLine(0));
        double time = shot.events().get(0).time();
        assertThat(shot.events().subList(0, 2)).extracting(ShotEvent::otherBall).containsExactly(1, 2);
        assertThat(shot.events().get(1).speed()).isCloseTo(2, within(0.1));
        assertThat(shot.ballsAt(time).stream().mapToDouble(Ball::vy).sum()).isCloseTo(2, within(1e-9));
    }

    @Test
    void aLightCueBallComesBackFromAHeavierBall() {
        Simulator pub = new Simulator(RandomShot.smallCueBall(), PhysicsModel.real());
        Shot shot = pub.simulate(List.of(Ball.at(0, 0.4, 0.5).withVelocity(0, 1), Ball.at(1, 0.4, 0.5492)));
        Ball cueBall = shot.ballAt(0, shot.events().get(0).time());
        assertThat(cueBall.vy()).isCloseTo(1 - 1.95 * 116 / (116 + 94), within(0.02));
    }

    private static double speedOfThirdInLine(double gap) {
        return REAL.simulate(inLine(gap)).ballAt(2, 0.001).vy();
    }

    private static List<Ball> inLine(double gap) {
        return List.of(
                Ball.at(0, 0.6, 1 - DIAMETER).withVelocity(0, 2),
                Ball.at(1, 0.6, 1),
                Ball.at(2, 0.6, 1 + DIAMETER + gap));
    }
}
