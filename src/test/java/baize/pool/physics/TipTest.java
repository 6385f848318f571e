package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TipTest {
    private static final Simulator REAL = new Simulator(TableSpec.tournament(), PhysicsModel.real());
    private static final double DIAMETER = 2 * REAL.table().ballRadius();
    private static final double AHEAD = Math.PI / 2;

    @ParameterizedTest
    @CsvSource({"PLAYING, 0.73, 0.567", "BREAK, 0.85, 0.567", "JUMP, 0.85, 0.28"})
    void eachCueGivesTheSpeedOfItsTipAndMass(Cue cue, double restitution, double mass) {
        Shot shot = REAL.simulate(pair(0.5), Strike.of(2, AHEAD).withCue(cue));
        assertThat(shot.ballAt(0, 0).vy()).isCloseTo(2 * (1 + restitution) / (1 + 0.170097 / mass), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 2, 7})
    void aFrozenCueBallFollowsThroughWithoutAFoul(double speed) {
        Shot shot = REAL.simulate(pair(0), Strike.of(speed, AHEAD));
        assertThat(shot.ballAt(0, 0.002).vy())
                .isGreaterThan(0.75 * shot.ballAt(1, 0.002).vy());
        assertThat(shot.firstContact()).hasValue(1);
        assertThat(shot.isDoubleHit()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0.0003, 2", "0.001, 2", "0.002, 0.7", "0.003, 2", "0.003, 7", "0.005, 1", "0.01, 3"})
    void aCueBallAFewMillimetresFromABallIsHitTwice(double gap, double speed) {
        Shot shot = REAL.simulate(pair(gap), Strike.of(speed, AHEAD));
        assertThat(shot.isDoubleHit()).isTrue();
        assertThat(shot.ballAt(0, 0.03).vy()).isGreaterThan(0.4 * speed);
    }

    @Test
    void withRoomToStopTheCueTheCueBallStuns() {
        Shot shot = REAL.simulate(pair(0.03), Strike.of(3, AHEAD));
        assertThat(shot.isDoubleHit()).isFalse();
        assertThat(shot.ballAt(0, 0.03).speed()).isLessThan(0.15);
    }

    @ParameterizedTest
    @CsvSource({"0.003, 20", "0.003, -90", "0, -90", "0.0003, 8"})
    void aThinCutOrAShotAwayIsNoDoubleHit(double gap, double degrees) {
        assertThat(REAL.outcome(pair(gap), Strike.of(2, Math.toRadians(degrees)))
                        .isDoubleHit())
                .isFalse();
    }

    @Test
    void theOtherModelsKnowNoDoubleHit() {
        Simulator spin = new Simulator(REAL.table(), PhysicsModel.spin());
        assertThat(spin.outcome(pair(0.003), Strike.of(2, AHEAD)).isDoubleHit()).isFalse();
    }

    private static List<Ball> pair(double gap) {
        return List.of(Ball.at(0, 0.6, 0.6), Ball.at(1, 0.6, 0.6 + DIAMETER + gap));
    }
}
