package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClassicModelTest {
    private static final TableSpec TABLE = TableSpec.classic();
    private static final Simulator CLASSIC = new Simulator(TABLE, PhysicsModel.classic());
    private static final double R = 0.02625;
    private static final double D = 0.6;
    private static final Offset<Double> EXACT = within(1e-10);

    @Test
    void aBallStopsAfterItsSpeedSquaredOverTwiceTheDeceleration() {
        Shot shot = CLASSIC.simulate(List.of(Ball.at(0, 0.2, 0.3).withVelocity(0.6, 0.8)));
        assertThat(shot.events()).isEmpty();
        assertThat(shot.duration()).isCloseTo(1 / D, EXACT);
        assertAt(shot.ball(0), 0.2 + 0.6 / (2 * D), 0.3 + 0.8 / (2 * D));
        assertAt(shot.ballAt(0, 1), 0.2 + 0.6 * (1 - D / 2), 0.3 + 0.8 * (1 - D / 2));
    }

    @Test
    void theDecelerationCanBeSet() {
        Simulator slow = new Simulator(TABLE, PhysicsModel.classic(2));
        assertAt(slow.outcome(List.of(Ball.at(0, 0.5, 0.5).withVelocity(0, 2))).ball(0), 0.5, 1.5);
    }

    @Test
    void theDrawnBallRollsWithoutSlippingWhateverSpinItWasGiven() {
        Shot shot = CLASSIC.simulate(List.of(
                Ball.at(0, 0.2, 0.3).withVelocity(0.6, 0.8).withSpin(90, 90, 900),
                Ball.at(1, 1, 2).withSpin(50, 0, 50)));
        Ball ball = shot.ballAt(0, 0.5);
        assertThat(new double[] {ball.wx() * R, ball.wy() * R, ball.wz()})
                .containsExactly(new double[] {-ball.vy(), ball.vx(), 0}, EXACT);
        assertThat(shot.duration()).isCloseTo(1 / D, EXACT);
        assertThat(shot.ballAt(1, 0.5)).isEqualTo(Ball.at(1, 1, 2));
    }

    @Test
    void theCueIgnoresTipAndElevationAndFullPowerRunsTenSeconds() {
        Strike strike = Strike.of(CLASSIC.model().fullPowerSpeed(), Math.PI / 2);
        Shot shot = CLASSIC.simulate(
                List.of(Ball.at(0, 0.6, 0.6)), strike.withTip(0.3, -0.3).withElevation(1));
        assertThat(shot.ballAt(0, 0).vy()).isCloseTo(8 / (1 + 0.17 / 0.567), EXACT);
        assertThat(shot.duration()).isCloseTo(10.26, within(0.01));
    }

    @Test
    void aFullHitStopsTheCueBallDead() {
        Outcome outcome = CLASSIC.outcome(List.of(Ball.at(0, 0.6, 0.5).withVelocity(0, 1), Ball.at(1, 0.6, 0.9)));
        double speed = Math.sqrt(1 - 2 * D * (0.4 - 2 * R));
        assertThat(outcome.events()).singleElement().satisfies(event -> {
            assertThat(event.time()).isCloseTo((1 - speed) / D, EXACT);
            assertThat(event.speed()).isCloseTo(speed, EXACT);
            assertThat(event.position().y()).isCloseTo(0.9 - R, EXACT);
        });
        assertAt(outcome.ball(0), 0.6, 0.9 - 2 * R);
        assertAt(outcome.ball(1), 0.6, 0.9 + speed * speed / (2 * D));
    }

    @Test
    void aHalfBallHitSharesTheSpeedByTheCosineAndSine() {
        Shot shot = CLASSIC.simulate(List.of(Ball.at(0, 0.6, 0.5).withVelocity(0, 1), Ball.at(1, 0.6 + R, 0.9)));
        double time = shot.events().get(0).time();
        double speed = 1 - D * time;
        assertThat(shot.ballAt(0, time).speed()).isCloseTo(speed / 2, EXACT);
        assertThat(shot.ballAt(1, time).speed()).isCloseTo(speed * Math.sqrt(0.75), EXACT);
    }

    @Test
    void aCushionMirrorsThePath() {
        Outcome outcome = CLASSIC.outcome(List.of(Ball.at(0, 0.3, 0.3).withVelocity(-0.6, 0.8)));
        assertThat(outcome.events())
                .singleElement()
                .extracting(ShotEvent::cushion)
                .isEqualTo(TABLE.rails().get(5));
        assertAt(outcome.ball(0), 2 * R - (0.3 - 0.6 / (2 * D)), 0.3 + 0.8 / (2 * D));
    }

    @Test
    void theTipOfAJawSendsAFullHitStraightBack() {
        double tipY = 1.27 + 0.0425;
        Outcome outcome = CLASSIC.outcome(List.of(Ball.at(0, 0.16, tipY - 0.12).withVelocity(-0.56, 0.42)));
        double back = 0.49 / (2 * D) - (0.2 - R) + R;
        assertThat(outcome.events()).hasSize(1);
        assertAt(outcome.ball(0), 0.8 * back, tipY - 0.6 * back);
    }

    @ParameterizedTest
    @EnumSource(Pocket.class)
    void aBallDropsWhereItsCentreCrossesTheGate(Pocket pocket) {
        Point mouth = TABLE.pocket(pocket).mouth().middle();
        Point gate = TABLE.pocket(pocket).gate().middle();
        double dx = (gate.x() - mouth.x()) / mouth.distanceTo(gate);
        double dy = (gate.y() - mouth.y()) / mouth.distanceTo(gate);
        Outcome outcome = CLASSIC.outcome(
                List.of(Ball.at(3, gate.x() - 0.3 * dx, gate.y() - 0.3 * dy).withVelocity(dx, dy)));
        assertThat(outcome.events()).extracting(ShotEvent::pocket).containsExactly(pocket);
        assertThat(outcome.ball(3).pocket()).isEqualTo(pocket);
        assertAt(outcome.ball(3), gate.x(), gate.y());
        assertThat(outcome.duration()).isCloseTo((1 - Math.sqrt(1 - 2 * D * 0.3)) / D, EXACT);
    }

    private static void assertAt(Ball ball, double x, double y) {
        assertThat(new double[] {ball.x(), ball.y()}).containsExactly(new double[] {x, y}, EXACT);
    }
}
