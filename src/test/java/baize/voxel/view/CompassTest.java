package baize.voxel.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.mesh.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompassTest {
    @ParameterizedTest
    @CsvSource({"0, 40, 0, 0, 40 m", "0, 1500, 90, -90, 1.5 km", "-1000000, 0, 0, 90, 1000 km", "30, -30, 180, 45, 42 m"
    })
    void theNeedlePointsHome(double east, double south, double heading, double needle, String distance) {
        var way = new Vec3(-east, -5, -south);
        assertThat(Math.toDegrees(Compass.bearingOf(way, Math.toRadians(heading))))
                .isCloseTo(needle, within(1e-9));
        assertThat(WalkHud.distanceOf(way)).isEqualTo(distance);
    }
}
