package baize.hall.editor;

import baize.hall.view.Vectors;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.shell.OrbitCamera;
import baize.shell.Viewpoint;
import baize.ui.Screen;
import baize.ui.Theme;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.util.function.Supplier;

/** Points the camera so that things appear in the part of the window that the panels leave free. */
final class Framing {
    static final Viewpoint WHOLE_ROOM = new Viewpoint(new Vector3f(0, 0.9f, -0.3f), 0.5f, 0.5f, 11);

    /** UI units that the panels take at each side. */
    static final float TOP = 53;

    static final float BOTTOM = 3 * Theme.MARGIN;
    static final float LEFT = Sidebar.WIDTH + 3 * Theme.MARGIN;
    static final float RIGHT = FormControls.WIDTH + 3 * Theme.MARGIN;

    /** UI units of room for the handles round something that has been brought into sight. */
    private static final float INSET = 90;

    /** New things arrive this share of the camera's distance in front of its target. */
    private static final double TOWARDS_CAMERA = 0.17;

    /** Radians to the side of a thing's front, and above it, from which it is still seen well. */
    private static final float MOST_ASKEW = 0.35f;

    private final OrbitCamera camera;
    private final Screen screen;
    private final Supplier<ScreenProjection> lens;

    Framing(OrbitCamera camera, Screen screen, Supplier<ScreenProjection> lens) {
        this.camera = camera;
        this.screen = screen;
        this.lens = lens;
    }

    void update() {
        float scale = screen.scale();
        camera.setMargins(LEFT * scale, BOTTOM * scale, RIGHT * scale, TOP * scale);
    }

    void fitRoom() {
        camera.glideTo(WHOLE_ROOM);
    }

    /** {@code front} is as {@link Front} gives it. */
    void fit(Bounds bounds, Vec3 front) {
        Viewpoint from = facing(camera.viewpoint(), front);
        camera.glideTo(
                camera.fitting(bounds.corners().stream().map(Vectors::toEngine).toList(), from.yaw(), from.pitch()));
    }

    /** {@code now}, turned no further than it must be to look at a front. One that faces up or down turns nothing. */
    static Viewpoint facing(Viewpoint now, Vec3 front) {
        if (Math.hypot(front.x(), front.z()) < 0.5) {
            return now;
        }
        Viewpoint squareOn = new Viewpoint(now.target(), (float) Math.atan2(front.x(), front.z()), 0, now.distance());
        float aside = FastMath.clamp(squareOn.turnTo(now), -MOST_ASKEW, MOST_ASKEW);
        return new Viewpoint(now.target(), squareOn.yaw() + aside, Math.min(now.pitch(), MOST_ASKEW), now.distance());
    }

    /** Slides the camera over the floor, no further than it must, if {@code point} is out of sight. */
    void reveal(Vec3 point) {
        ScreenProjection seen = lens.get();
        Vector2f at = seen.toScreen(point).orElse(null);
        if (at != null && clamped(at, 0).equals(at)) {
            return;
        }
        Viewpoint now = camera.viewpoint();
        Vec3 target = point;
        if (at != null && camera.isSettled()) {
            target = seen.onPlane(clamped(at, INSET), point, Vec3.UP)
                    .map(visible -> Vectors.fromEngine(now.target()).plus(point.minus(visible)))
                    .orElse(point);
        }
        camera.glideTo(now.at(Vectors.toEngine(target), now.distance()));
    }

    Sight sight() {
        Viewpoint now = camera.viewpoint();
        ScreenProjection seen = lens.get();
        return new Sight(
                seen.eye(),
                Vectors.fromEngine(now.target()).towards(Vectors.fromEngine(now.eye()), TOWARDS_CAMERA),
                point -> seen.toScreen(point)
                        .filter(at -> clamped(at, INSET / 2).equals(at))
                        .isPresent());
    }

    private Vector2f clamped(Vector2f at, float inset) {
        return new Vector2f(
                FastMath.clamp(at.x, LEFT + inset, screen.width() - RIGHT - inset),
                FastMath.clamp(at.y, BOTTOM + inset, screen.height() - TOP - inset));
    }
}
