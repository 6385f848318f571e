package baize.examples;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.physics.Pocket;
import baize.pool.physics.Shot;
import org.junit.jupiter.api.Test;

class DrawShotTest {
    @Test
    void theExamplePotsItsBallAndDrawsBack() {
        Shot shot = DrawShot.play();
        assertThat(shot.ball(1).pocket()).isEqualTo(Pocket.SIDE_RIGHT);
        assertThat(shot.ball(0).x()).isBetween(0.05, 0.5);
    }
}
