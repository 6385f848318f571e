package baize.obj;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.ImageIO;

/** Small models and images, and ways to compare them. */
final class Models {
    static final String SQUARE = "v 0 0 0\nv 3 0 0\nv 3 2 0\nv 0 2 0\n";
    static final String SQUARE_UVS = "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";

    private Models() {}

    static ObjMesh triangle(String name) {
        return ObjMesh.of(
                        name,
                        new float[] {0.25f, 0, 0, 1200.75f, 0, 0, 0, 1e-7f, 0},
                        new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1},
                        new int[] {0, 1, 2})
                .withTexCoords(new float[] {0, 0, 1, 0, 0, 1});
    }

    static byte[] png(int width, int height, int rgb) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, rgb);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /** An attribute's values at each corner of each triangle, which do not depend on how vertices are numbered. */
    static float[] byCorner(ObjMesh mesh, float[] values) {
        int width = values.length / mesh.vertexCount();
        float[] corners = new float[width * mesh.indices().length];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = values[width * mesh.indices()[i / width] + i % width];
        }
        return corners;
    }

    /** Each triangle's area seen from +z: negative if it winds clockwise. */
    static double[] signedAreas(ObjMesh mesh) {
        float[] p = byCorner(mesh, mesh.positions());
        double[] areas = new double[mesh.triangleCount()];
        for (int t = 0, i = 0; t < areas.length; t++, i += 9) {
            areas[t] = (((double) p[i + 3] - p[i]) * ((double) p[i + 7] - p[i + 1])
                            - ((double) p[i + 4] - p[i + 1]) * ((double) p[i + 6] - p[i]))
                    / 2;
        }
        return areas;
    }

    static void assertSame(ObjModel actual, ObjModel expected) throws IOException {
        assertThat(actual.meshes()).hasSameSizeAs(expected.meshes());
        for (int i = 0; i < expected.meshes().size(); i++) {
            ObjMesh a = actual.meshes().get(i);
            ObjMesh e = expected.meshes().get(i);
            assertThat(a.objectName()).isEqualTo(e.objectName());
            assertThat(byCorner(a, a.positions())).isEqualTo(byCorner(e, e.positions()));
            assertThat(byCorner(a, a.normals())).isEqualTo(byCorner(e, e.normals()));
            assertThat(byCorner(a, a.texCoords())).isEqualTo(byCorner(e, e.texCoords()));
            assertThat(byCorner(a, a.colours())).isEqualTo(byCorner(e, e.colours()));
            assertThat(a.material().isPresent()).isEqualTo(e.material().isPresent());
            if (e.material().isPresent()) {
                assertSame(a.material().get(), e.material().get());
            }
        }
    }

    private static void assertSame(ObjMaterial actual, ObjMaterial expected) throws IOException {
        assertThat(actual)
                .usingRecursiveComparison()
                .ignoringFields("values.maps")
                .isEqualTo(expected);
        for (ObjMaterial.Slot slot : ObjMaterial.Slot.values()) {
            Optional<ObjTexture> map = expected.map(slot);
            assertThat(actual.map(slot).map(ObjTexture::options)).isEqualTo(map.map(ObjTexture::options));
            if (map.filter(ObjTexture::hasImage).isPresent()) {
                assertThat(actual.map(slot).orElseThrow().readImage())
                        .isEqualTo(map.get().readImage());
            }
        }
    }
}
