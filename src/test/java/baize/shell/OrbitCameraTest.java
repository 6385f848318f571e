package baize.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class OrbitCameraTest {
    private static final BoundingBox TABLE = new BoundingBox(new Vector3f(0, 0.42f, 0), 0.765f, 0.42f, 1.405f);
    private static final List<Vector3f> CORNERS = List.of(
            new Vector3f(-0.765f, 0.84f, -1.405f),
            new Vector3f(0.765f, 0.84f, -1.405f),
            new Vector3f(-0.765f, 0.84f, 1.405f),
            new Vector3f(0.765f, 0.84f, 1.405f));
    private static final Viewpoint START = new Viewpoint(new Vector3f(0, 0.8f, 0), 0, 0.5f, 3);

    @Test
    void fittingFillsTheSpaceBetweenTheMarginsAtAnyWindowShape() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Camera camera = new Camera(random.nextInt(500, 3000), random.nextInt(700, 2000));
            OrbitCamera orbit = new OrbitCamera(camera, TABLE, START);
            orbit.setMargins(10, 130, 50, 90);
            orbit.glideTo(orbit.fitting(CORNERS, random.nextFloat(6.3f), random.nextFloat(0.3f, FastMath.HALF_PI)));
            orbit.arrive();
            double leastGap = CORNERS.stream()
                    .map(camera::getScreenCoordinates)
                    .flatMapToDouble(p -> DoubleStream.of(
                            p.x - 10, p.y - 130, camera.getWidth() - 50 - p.x, camera.getHeight() - 90 - p.y))
                    .min()
                    .orElseThrow();
            assertThat(leastGap).isCloseTo(0, within(0.5));
            DoubleSummaryStatistics heights = CORNERS.stream()
                    .mapToDouble(corner -> camera.getScreenCoordinates(corner).y)
                    .summaryStatistics();
            assertThat(heights.getMin() - 130).isCloseTo(camera.getHeight() - 90 - heights.getMax(), within(1.0));
        }
    }

    @Test
    void theEyeNeverEntersTheTableOrTheFloor() {
        Random random = new Random(2);
        Camera camera = new Camera(1024, 768);
        OrbitCamera orbit = new OrbitCamera(camera, TABLE, START);
        for (int i = 0; i < 20_000; i++) {
            if (i % 20 == 0) {
                Vector3f target =
                        new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-0.5f, 1), random.nextFloat(-2, 2));
                orbit.glideTo(new Viewpoint(
                        target, random.nextFloat(6.3f), random.nextFloat(-1, 1), random.nextFloat(0.01f, 2)));
            }
            orbit.update(0.016f);
            assertThat(TABLE.distanceToEdge(camera.getLocation())).isGreaterThan(camera.getFrustumNear());
            assertThat(camera.getLocation().y).isPositive();
        }
    }

    @Test
    void aRayGoesThroughWhatIsSeenAtItsPixel() {
        Camera camera = new Camera(900, 1400);
        OrbitCamera orbit = new OrbitCamera(camera, TABLE, START);
        orbit.setMargins(300, 130, 0, 20);
        orbit.arrive();
        Vector3f pixel = camera.getScreenCoordinates(CORNERS.get(0));
        assertThat(orbit.ray(new Vector2f(pixel.x, pixel.y)).distanceSquared(CORNERS.get(0)))
                .isLessThan(1e-8f);
    }
}
