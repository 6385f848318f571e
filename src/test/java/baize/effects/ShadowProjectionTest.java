package baize.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.texture.image.ImageRaster;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShadowProjectionTest {
    private final Random random = new Random(7);

    @ParameterizedTest
    @ValueSource(floats = {0, 1})
    void aShadowLiesOnThePlaneAndOnTheLightsRayWithPositiveW(float w) {
        for (int i = 0; i < 500; i++) {
            Vector3f normal = anywhere().normalizeLocal();
            float offset = random.nextFloat(-2, 2);
            var plane = new Vector4f(normal.x, normal.y, normal.z, offset);
            Vector3f point = above(normal, offset, random.nextFloat(0.01f, 1));
            Vector3f light = above(normal, w * offset, random.nextFloat(1.5f, 4));
            var projection = new ShadowProjection(plane, new Vector4f(light.x, light.y, light.z, w));

            Vector3f shadow = projection.project(point).orElseThrow();

            Vector3f towardsLight = light.subtract(point.mult(w)).normalizeLocal();
            assertThat(normal.dot(shadow) + offset).isCloseTo(0, within(1e-4f));
            assertThat(point.subtract(shadow).cross(towardsLight).length()).isLessThan(1e-4f);
            assertThat(point.subtract(shadow).dot(towardsLight)).isPositive();
            assertThat(projection.matrix().mult(new Vector4f(point.x, point.y, point.z, 1)).w)
                    .isPositive();
        }
    }

    @Test
    void theMatrixForADirectionIsAsWrittenOut() {
        // N = (1, 2, 3, 4) and L = (5, 6, 7, 0), so N.L = 38. The third row ends in -D Lz.
        assertThat(new ShadowProjection(new Vector4f(1, 2, 3, 4), new Vector4f(5, 6, 7, 0)).matrix())
                .usingComparator((a, b) -> a.isSimilar(b, 0) ? 0 : 1)
                .isEqualTo(new Matrix4f(33, -10, -15, -20, -6, 26, -18, -24, -7, -14, 17, -28, 0, 0, 0, 38));
    }

    @Test
    void aLightAlongThePlaneOrBelowTheCasterCastsNothing() {
        var point = new Vector3f(0, 2, 0);
        for (Vector4f light : List.of(
                new Vector4f(1, 0, 0, 0),
                new Vector4f(0, -1, 0, 0),
                new Vector4f(1, 1.5f, 0, 1),
                new Vector4f(1, 2, 0, 1),
                new Vector4f(0, 0.5f, 0, 1))) {
            assertThat(ShadowProjection.ontoLevel(1, light).project(point)).isEmpty();
        }
    }

    @Test
    void theFloorIsShadedWhereTheMatrixSaysAndNeverTwice() {
        var shade = new FloorShade(10);
        ShadowProjection lamp = ShadowProjection.ontoLevel(0, new Vector4f(1, 2, 0, 1));
        // A slab 1 m up, halfway to the light, so its shadow runs from x = -2 to 0 and from z = -1 to 1.
        shade.addShadow(slab(), lamp);
        float edge = lightAt(shade, -2, 0);
        assertThat(edge).isBetween(0.35f, 0.65f);
        assertThat(List.of(lightAt(shade, -1.8f, 0.8f), lightAt(shade, -0.2f, -0.8f)))
                .containsOnly(0f);
        assertThat(List.of(lightAt(shade, -2.2f, 0), lightAt(shade, 0.2f, 0), lightAt(shade, -1, 1.2f)))
                .containsOnly(1f);

        shade.addShadow(slab(), lamp);
        assertThat(lightAt(shade, -2, 0)).isEqualTo(edge);

        shade.clear();
        shade.addShadow(slab(), ShadowProjection.ontoLevel(0, new Vector4f(0, 0.5f, 0, 1)));
        assertThat(lightAt(shade, 0, 0)).isEqualTo(1);
    }

    /** The share of the main light at a point of the floor, as the floor's shader reads it. */
    private static float lightAt(FloorShade shade, float x, float z) {
        shade.publish();
        ImageRaster picture = ImageRaster.create(shade.texture().getImage());
        int column = (int) ((x / shade.span() + 0.5) * picture.getWidth());
        int row = (int) ((z / shade.span() + 0.5) * picture.getHeight());
        return picture.getPixel(column, row).r;
    }

    private static List<Vector3f> slab() {
        List<Vector3f> corners = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            corners.add(new Vector3f((i & 1) - 0.5f, 1, (i >> 1) - 0.5f));
        }
        return corners;
    }

    private Vector3f above(Vector3f normal, float offset, float height) {
        Vector3f point = anywhere();
        return point.addLocal(normal.mult(height - offset - normal.dot(point)));
    }

    private Vector3f anywhere() {
        return new Vector3f(random.nextFloat(-2, 2), random.nextFloat(-2, 2), random.nextFloat(-2, 2));
    }
}
