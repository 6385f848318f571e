package baize.pool.view.camera;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.view.table.TableSpace;
import baize.shell.OrbitCamera;
import baize.ui.Margins;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import java.util.List;

/** An operator at one table with the engine's own camera, whose projection says what is seen. */
final class Studio {
    /** A window in pixels, and what its panels take. */
    record Window(int width, int height, Margins panels) {}

    static final float FRAME_SECONDS = 1 / 30f;
    static final Window USUAL = new Window(1280, 720, new Margins(6, 70, 6, 50));
    static final Window WITH_A_CARD = new Window(1024, 640, new Margins(6, 130, 392, 80));
    static final Window TALL = new Window(480, 1000, new Margins(6, 100, 6, 66));
    static final List<Window> WINDOWS = List.of(
            USUAL,
            WITH_A_CARD,
            TALL,
            new Window(3440, 900, new Margins(8, 90, 8, 60)),
            new Window(800, 800, new Margins(6, 80, 6, 50)));

    final TableSpec table;
    final Window window;
    final Camera camera;
    final OrbitCamera orbit;
    final CameraOperator operator;

    Studio(TableSpec table, Window window, CameraState.Preset preset) {
        this.table = table;
        this.window = window;
        camera = new Camera(window.width, window.height);
        orbit = new OrbitCamera(camera, TableViews.solid(table), TableViews.HALL);
        orbit.setMargins(window.panels.left(), window.panels.bottom(), window.panels.right(), window.panels.top());
        operator = new CameraOperator(orbit, table, new OwnView());
        operator.choose(preset);
    }

    void frame(Subject subject, ShotCamera style) {
        operator.show(subject, style, FRAME_SECONDS);
        orbit.update(FRAME_SECONDS);
    }

    void settle(Subject subject) {
        frame(subject, ShotCamera.STAY);
        orbit.arrive();
    }

    /** Pixels from a point to the nearest panel or edge; negative if it is not seen. */
    double gap(Vector3f point) {
        if (point.subtract(camera.getLocation()).dot(camera.getDirection()) <= camera.getFrustumNear()) {
            return Double.NEGATIVE_INFINITY;
        }
        Vector3f pixel = camera.getScreenCoordinates(point);
        return Math.min(
                Math.min(pixel.x - window.panels.left(), window.width - window.panels.right() - pixel.x),
                Math.min(pixel.y - window.panels.bottom(), window.height - window.panels.top() - pixel.y));
    }

    /** Whether a ball there is seen from top to bottom. */
    boolean sees(Point ball) {
        return gap(TableSpace.toWorld(table, ball, 0)) > -1
                && gap(TableSpace.toWorld(table, ball, 2 * table.ballRadius())) > -1;
    }

    TableViews views() {
        return new TableViews(table, orbit.lens());
    }

    @Override
    public String toString() {
        return table.name() + " in " + window + " from " + orbit.viewpoint();
    }
}
