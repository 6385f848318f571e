package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Holds the real model's pool and snooker figures to the experiments that they come from. */
class MeasurementsTest {
    private final Experiments pool = new Experiments(TableSpec.tournament());
    private final Experiments snooker = new Experiments(TableSpec.snooker());

    @Test
    void reboundSpeedsAreWithinFiveCentimetresASecond() {
        assertThat(snooker.rebounds()).hasSize(20);
        assertThat(Experiments.rms(snooker.rebounds())).isLessThan(0.05);
        assertThat(Experiments.rms(pool.rebounds())).isLessThan(0.05);
    }

    @Test
    void throwIsWithinHalfADegree() {
        assertThat(Experiments.rms(pool.throwAngles("throw"))).isLessThan(0.5);
    }

    @Test
    void squirtIsWithinAQuarterOfADegree() {
        assertThat(Experiments.rms(pool.squirts())).isLessThan(0.25);
    }

    @Test
    void banksAreWithinAFifthOfADiamond() {
        assertThat(Experiments.rms(pool.banks())).isLessThan(0.2);
    }

    /** No figure was fitted to these. */
    @Test
    void speedsAfterACollisionAreWithinSixCentimetresASecond() {
        assertThat(Experiments.rms(snooker.speedsAfterCollision(0))).isLessThan(0.06);
        assertThat(Experiments.rms(snooker.speedsAfterCollision(1))).isLessThan(0.06);
    }
}
