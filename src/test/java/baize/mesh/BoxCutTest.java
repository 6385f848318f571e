package baize.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoxCutTest {
    private static final MeshData SHEET = new MeshBuilder()
            .rectangle(Vec3.ZERO, new Vec3(4, 0, 0), new Vec3(0, 2, 0), 0.7)
            .build()
            .mapped((point, normal) -> point);

    @Test
    void theTwoSidesShareTheAreaAndKeepTheirWindingAndTexture() {
        var box = new Bounds(new Vec3(-0.3, -0.45, -1), new Vec3(0.9, 5, 1));
        MeshData inside = BoxCut.inside(SHEET, box);
        MeshData outside = BoxCut.outside(SHEET, box);
        assertThat(areaFacingZ(inside)).isCloseTo(1.2 * 1.45, within(1e-5));
        assertThat(areaFacingZ(outside)).isCloseTo(8 - 1.2 * 1.45, within(1e-5));
        for (int vertex = 0; vertex < outside.vertexCount(); vertex++) {
            assertThat(outside.uvs()[2 * vertex]).isCloseTo(outside.positions()[3 * vertex], within(1e-5f));
        }
        assertThat(BoxCut.inside(SHEET, box.moved(new Vec3(0, 0, 3))).triangleCount())
                .isZero();
    }

    private static double areaFacingZ(MeshData mesh) {
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(i -> mesh.areaOf(i).z())
                .sum();
    }
}
