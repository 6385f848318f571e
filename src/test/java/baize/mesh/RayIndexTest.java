package baize.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class RayIndexTest {
    @Test
    void meetsASphereWhereTheFormulaSays() {
        var index = new RayIndex(Primitives.sphere(1, 200));
        var random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Vec3 direction = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
            double offset = random.nextDouble(0.9);
            Vec3 origin = direction.times(-3).plus(direction.perpendicular().times(offset));
            assertThat(index.distance(origin, direction)).isCloseTo(3 - Math.sqrt(1 - offset * offset), within(1e-3));
            assertThat(index.distance(origin, direction.times(-1))).isInfinite();
        }
    }

    @Test
    void takesRaysAlongAnAxisAndEmptyMeshes() {
        assertThat(new RayIndex(Primitives.cube(2, 2, 2)).distance(new Vec3(0.5, 4, 0), Vec3.DOWN))
                .isEqualTo(3);
        assertThat(new RayIndex(new MeshBuilder().build()).distance(Vec3.ZERO, Vec3.UP))
                .isInfinite();
    }
}
