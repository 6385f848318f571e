package baize.pool.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import baize.pool.physics.Ball;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The planner's estimates must follow the simulator when a cue's figures change. */
class CueResponseTest {
    private static final TableSpec TABLE = TableSpec.tournament();

    static List<PhysicsModel> models() {
        return List.of(PhysicsModel.classic(), PhysicsModel.spin(), PhysicsModel.real());
    }

    @ParameterizedTest
    @MethodSource("models")
    void theEstimatesAreThoseOfTheSimulator(PhysicsModel model) {
        CueResponse response = CueResponse.of(model);
        assertThat(response.gain()).isCloseTo(struck(model, 0).speed(), withinPercentage(3));
        assertThat(response.squirtPerRadius()).isCloseTo(squirt(model, 0.3) / 0.3, withinPercentage(8));
        assertThat(response.squirtPerMetre())
                .isCloseTo(squirt(model, 0.02) / (0.02 * TABLE.ballRadius()), withinPercentage(3));
    }

    private static double squirt(PhysicsModel model, double side) {
        Ball ball = struck(model, side);
        return Math.abs(Math.atan2(ball.vy(), ball.vx()));
    }

    private static Ball struck(PhysicsModel model, double side) {
        return new Simulator(TABLE, model)
                .simulate(List.of(Ball.at(Ball.CUE, 0.3, 1)), Strike.of(1, 0).withTip(side, 0))
                .ballAt(Ball.CUE, 0);
    }
}
