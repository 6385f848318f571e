package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Saved matches replay through the models, so no bit of a result may change, on any JVM or in any release. */
class SameBitsTest {
    private static final int SHOTS = 3000;

    @Test
    void theClassicModelPlaysAsItWasReleased() {
        assertThat(ShotDigest.of(PhysicsModel.classic(), SHOTS)).isEqualTo(8876374279613259675L);
    }

    @Test
    void theSpinModelPlaysAsItWasReleased() {
        assertThat(ShotDigest.of(PhysicsModel.spin(), SHOTS)).isEqualTo(-6392797151948428197L);
    }

    @Test
    void theRealModelPlaysAsItWasReleased() {
        assertThat(ShotDigest.of(PhysicsModel.real(), SHOTS)).isEqualTo(-4229340791027925572L);
    }
}
