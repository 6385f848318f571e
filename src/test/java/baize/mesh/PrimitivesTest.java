package baize.mesh;

import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PrimitivesTest {
    private static final double EXACT = 1e-4;
    private static final double FACETED = 0.2;

    record Solid(String name, MeshData mesh, double area, double volume, double percent) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Solid> solids() {
        return Stream.of(
                new Solid("cube", Primitives.cube(1, 2, 3), 22, 6, EXACT),
                new Solid("cube in cells", Primitives.cube(1, 2, 3, 0.3), 22, 6, EXACT),
                new Solid("sphere", Primitives.sphere(2, 128), 16 * PI, 32 * PI / 3, FACETED),
                new Solid("cylinder", Primitives.cylinder(2, 3, 128), 20 * PI, 12 * PI, FACETED),
                new Solid("cone", Primitives.cone(3, 4, 128), 24 * PI, 12 * PI, FACETED),
                frustum("3-prism", Primitives.prism(1, 2, 3), 1, 1, 2, 3),
                frustum("7-prism", Primitives.prism(0.5, 0.1, 7), 0.5, 0.5, 0.1, 7),
                frustum("4-frustum", Primitives.frustum(2, 1, 3, 4), 2, 1, 3, 4),
                frustum("5-frustum, wider on top", Primitives.frustum(0.2, 1, 0.5, 5), 0.2, 1, 0.5, 5),
                new Solid(
                        "mirrored cube",
                        Primitives.cube(1, 1, 1).scaled(-1, 2, 3).turned(10, 20, 30),
                        22,
                        6,
                        EXACT));
    }

    private static Solid frustum(String name, MeshData mesh, double r, double top, double h, int n) {
        double low = n * r * r * Math.sin(2 * PI / n) / 2;
        double high = low * top * top / (r * r);
        double sides = n * (r + top) * Math.sin(PI / n) * Math.hypot(h, (r - top) * Math.cos(PI / n));
        return new Solid(name, mesh, low + high + sides, h * (low + high + Math.sqrt(low * high)) / 3, EXACT);
    }

    @ParameterizedTest
    @MethodSource("solids")
    void hasItsAnalyticAreaAndVolume(Solid solid) {
        double area = 0;
        double volume = 0;
        for (int i = 0; i < solid.mesh.triangleCount(); i++) {
            area += facing(solid.mesh, i).length() / 2;
            volume += solid.mesh.corner(i, 0).dot(facing(solid.mesh, i)) / 6;
        }
        assertThat(area).isCloseTo(solid.area, withinPercentage(solid.percent));
        assertThat(volume).isCloseTo(solid.volume, withinPercentage(solid.percent));
    }

    @ParameterizedTest
    @MethodSource("solids")
    void isClosedWithEveryEdgeRunOnceEachWay(Solid solid) {
        List<String> edges = new ArrayList<>();
        List<String> reversed = new ArrayList<>();
        for (int i = 0; i < solid.mesh.triangleCount(); i++) {
            for (int k = 0; k < 3; k++) {
                String from = place(solid.mesh.corner(i, k));
                String to = place(solid.mesh.corner(i, (k + 1) % 3));
                edges.add(from + to);
                reversed.add(to + from);
            }
        }
        assertThat(edges.stream().distinct().sorted().toList())
                .isEqualTo(reversed.stream().sorted().toList());
    }

    @ParameterizedTest
    @MethodSource("solids")
    void facesOutwardWithUnitNormalsThatFollowTheSurface(Solid solid) {
        MeshData mesh = solid.mesh;
        double agreement = solid.percent == EXACT ? 0.999999 : 0.999;
        for (int corner = 0; corner < mesh.indices().length; corner++) {
            Vec3 facing = facing(mesh, corner / 3).unit();
            Vec3 normal = mesh.normal(mesh.indices()[corner]);
            assertThat(facing.dot(mesh.corner(corner / 3, 0))).isPositive();
            assertThat(normal.length()).isCloseTo(1, within(1e-6));
            assertThat(normal.dot(facing)).isGreaterThan(agreement);
        }
    }

    @ParameterizedTest
    @MethodSource("solids")
    void showsATextureUnmirroredOnEveryTriangle(Solid solid) {
        float[] uv = solid.mesh.uvs();
        int[] at = solid.mesh.indices();
        double handedness = solid.name.startsWith("mirrored") ? -1 : 1;
        for (int i = 0; i < at.length; i += 3) {
            int a = 2 * at[i];
            int b = 2 * at[i + 1];
            int c = 2 * at[i + 2];
            double area = (uv[b] - uv[a]) * (uv[c + 1] - uv[a + 1]) - (uv[c] - uv[a]) * (uv[b + 1] - uv[a + 1]);
            assertThat(area * handedness).isPositive();
        }
        for (float value : uv) {
            assertThat(value).isBetween(0f, 1f);
        }
    }

    @ParameterizedTest
    @MethodSource("solids")
    void isSolidUntilItLosesATriangleOrTurnsInsideOut(Solid solid) {
        MeshData mesh = solid.mesh;
        int[] all = mesh.indices();
        int[] backwards =
                IntStream.range(0, all.length).map(i -> all[all.length - 1 - i]).toArray();
        assertThat(mesh.isSolid()).isTrue();
        for (int[] indices : List.of(Arrays.copyOf(all, all.length - 3), backwards)) {
            assertThat(new MeshData(mesh.positions(), mesh.normals(), mesh.uvs(), null, indices).isSolid())
                    .isFalse();
        }
    }

    @Test
    void namesABadParameter() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Primitives.prism(1, 1, 2))
                .withMessageContaining("sides");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Primitives.cone(1, Double.NaN, 8))
                .withMessageContaining("height");
    }

    private static Vec3 facing(MeshData mesh, int triangle) {
        Vec3 a = mesh.corner(triangle, 0);
        return mesh.corner(triangle, 1).minus(a).cross(mesh.corner(triangle, 2).minus(a));
    }

    private static String place(Vec3 p) {
        return List.of(Math.round(p.x() * 1e4), Math.round(p.y() * 1e4), Math.round(p.z() * 1e4))
                .toString();
    }
}
