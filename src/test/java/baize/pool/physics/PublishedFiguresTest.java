package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of thumb that players know, with figures computed from Alciatore's technical proofs A.14 and B.13. */
class PublishedFiguresTest {
    private static final Simulator SPIN = new Simulator(TableSpec.tournament(), PhysicsModel.spin());
    private static final double R = SPIN.table().ballRadius();
    private static final double MEDIUM_SPEED = 1.341;

    @Test
    void aStunnedBallRollsAtFiveSeventhsOfItsSpeed() {
        Shot shot = SPIN.simulate(List.of(Ball.at(0, 0.6, 0.3).withVelocity(0, 1.4)));
        Ball rolling = shot.ballAt(0, 2 * 1.4 / (7 * 0.2 * 9.81));
        assertThat(rolling.vy()).isCloseTo(1, within(1e-12));
        assertThat(-rolling.wx() * R).isCloseTo(1, within(1e-12));
    }

    @Test
    void stunnedBallsPartAtNinetyDegreesLessWhatFrictionAndRestitutionTake() {
        assertThat(partingAngle(new Simulator(SPIN.table(), PhysicsModel.classic())))
                .isCloseTo(90, within(1e-9));
        assertThat(partingAngle(SPIN)).isCloseTo(83.8, within(0.15));
    }

    @ParameterizedTest
    @CsvSource({"14.478, 27.626", "30, 33.67", "48.59, 27.267"})
    void aRollingCueBallDeflectsByAboutThirtyDegrees(double cut, double deflection) {
        Shot shot = cut(SPIN, MEDIUM_SPEED, cut, MEDIUM_SPEED / R);
        assertThat(-bearing(shot.ballAt(0, 0.3))).isCloseTo(deflection, within(0.4));
    }

    @ParameterizedTest
    @CsvSource({
        "0.447, 5.3, 1.443, 2.976, 4.715, 4.945, 4.621",
        "1.341, 3.874, 1.443, 2.976, 3.549, 2.773, 2.318",
        "3.129, 2.693, 1.443, 2.5, 1.698, 1.127, 0.895"
    })
    void aStunShotThrowsTheObjectBall(
            double speed, double largest, double at10, double at20, double at30, double at45, double at60) {
        double[] throwAngles = IntStream.of(10, 20, 30, 45, 60)
                .mapToDouble(cut -> throwAngle(speed, cut))
                .toArray();
        assertThat(throwAngles).containsExactly(new double[] {at10, at20, at30, at45, at60}, within(0.13));
        double most = IntStream.range(100, 450)
                .mapToDouble(tenths -> throwAngle(speed, tenths / 10.0))
                .max()
                .orElseThrow();
        assertThat(most).isCloseTo(largest, within(0.06));
    }

    /** Marlow measured these at a cut of 45 degrees. */
    @ParameterizedTest
    @CsvSource({"0.1, 0.11", "1, 0.06", "10, 0.01"})
    void frictionBetweenBallsFitsMarlow(double speed, double friction) {
        assertThat(SpinImpacts.friction(speed * Math.sqrt(0.5))).isCloseTo(friction, within(1e-3));
    }

    private static double partingAngle(Simulator simulator) {
        Shot shot = cut(simulator, MEDIUM_SPEED, 30, 0);
        return bearing(shot.ballAt(1, 0)) - bearing(shot.ballAt(0, 0));
    }

    private static double throwAngle(double speed, double cut) {
        return cut - bearing(cut(SPIN, speed, cut, 0).ballAt(1, 0));
    }

    /** The cue ball travels along +y and is already touching an object ball {@code degrees} to its right. */
    private static Shot cut(Simulator simulator, double speed, double degrees, double topspin) {
        double angle = Math.toRadians(degrees);
        return simulator.simulate(List.of(
                Ball.at(0, 0.6, 0.8).withVelocity(0, speed).withSpin(-topspin, 0, 0),
                Ball.at(1, 0.6 + 2 * R * Math.sin(angle), 0.8 + 2 * R * Math.cos(angle))));
    }

    private static double bearing(Ball ball) {
        return Math.toDegrees(Math.atan2(ball.vx(), ball.vy()));
    }
}
