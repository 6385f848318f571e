package baize.obj;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import baize.store.Warnings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.PolygonHoleJoiner;

class TriangulatorTest {
    private static ObjMesh cut(List<Coordinate> outline) throws IOException {
        StringBuilder text = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        for (int i = 0; i < outline.size(); i++) {
            text.append("v " + outline.get(i).x + " " + outline.get(i).y + " 0\n");
            face.append(" " + (i + 1));
        }
        Resource file =
                new MemoryResource("face.obj", text.append(face).toString().getBytes(UTF_8));
        ObjMesh mesh = ObjParser.read(file, new MaterialLibrary(file, new Warnings()), fraction -> true, new Warnings())
                .meshes()
                .get(0);
        assertThat(mesh.triangleCount()).isEqualTo(outline.size() - 2);
        return mesh;
    }

    /** Triangles that all wind as the face does and sum to its area cover it exactly. */
    private static void assertCovered(List<Coordinate> outline) throws IOException {
        double area = 0;
        for (int i = 0; i < outline.size(); i++) {
            Coordinate a = outline.get(i);
            Coordinate b = outline.get((i + 1) % outline.size());
            area += (a.x * b.y - a.y * b.x) / 2;
        }
        assertThat(Arrays.stream(Models.signedAreas(cut(outline)))
                        .map(Math::abs)
                        .sum())
                .as(() -> outline.toString())
                .isCloseTo(Math.abs(area), withinPercentage(1e-3));
    }

    @Test
    void coversRandomStarsOfEitherWinding() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            int n = 4 + round % 40;
            List<Coordinate> star = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                double angle = 2 * Math.PI * (i + 0.9 * random.nextDouble()) / n;
                double radius = 0.05 + random.nextDouble();
                star.add(new Coordinate(radius * Math.cos(angle), radius * Math.sin(angle)));
            }
            assertCovered(star);
            Collections.reverse(star);
            assertCovered(star);
        }
    }

    @Test
    void coversWallsWithCollinearCornersRepeatedCornersAndBridgedWindows() throws IOException {
        Random random = new Random(2);
        GeometryFactory shapes = new GeometryFactory();
        for (int round = 0; round < 200; round++) {
            Geometry wall = shapes.toGeometry(new Envelope(0, 13, 0, 13));
            for (int i = 0; i < 12; i++) {
                int x = random.nextInt(13);
                int y = random.nextInt(13);
                wall = wall.difference(shapes.toGeometry(new Envelope(x, x + 1 + random.nextInt(2), y, y + 1)));
            }
            List<Coordinate> outline = new ArrayList<>(
                    List.of(PolygonHoleJoiner.join((org.locationtech.jts.geom.Polygon) wall.getGeometryN(0))));
            Collections.rotate(outline, round);
            assertCovered(outline);
        }
    }

    @Test
    void coversACombWithAsManyCornersAsAreAllowed() throws IOException {
        List<Coordinate> comb = new ArrayList<>(List.of(new Coordinate(0, -1)));
        for (int i = 0; i < Limits.FACE_CORNERS - 2; i++) {
            comb.add(new Coordinate(i, 10 * (i % 2)));
        }
        comb.add(new Coordinate(Limits.FACE_CORNERS, -1));
        assertCovered(comb);
    }

    @Test
    void aTangledOrFlatFaceStillGivesAllItsTriangles() throws IOException {
        Random random = new Random(3);
        for (int n = 4; n < 200; n++) {
            List<Coordinate> tangle = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                tangle.add(new Coordinate(random.nextInt(9), random.nextInt(1 + n % 5)));
            }
            assertThat(cut(tangle).normals()).doesNotContain(Float.NaN);
        }
    }
}
