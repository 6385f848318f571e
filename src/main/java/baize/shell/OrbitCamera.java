package baize.shell;

import baize.ui.Margins;
import com.jme3.bounding.BoundingBox;
import com.jme3.math.FastMath;
import com.jme3.math.Ray;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import java.util.List;

/** A camera that glides round a target, stays out of one solid box and above the floor, and can frame a set of points. */
public final class OrbitCamera {
    private static final float NEAR_METRES = 0.04f;
    private static final float FAR_METRES = 80;

    private static final float MAX_DISTANCE = 16;
    private static final float MIN_PITCH = 2 * FastMath.DEG_TO_RAD;
    private static final float LOWEST_EYE = 0.15f;
    /** How far the target may be panned from the hall's centre, in metres. */
    private static final float REACH = 6;
    /** The eye rises over the solid box along this slope, so that it never jumps. */
    private static final float RAMP = 1.5f;

    private static final float GLIDE_SECONDS = 0.11f;

    private final Camera camera;
    private final BoundingBox solid;
    private Margins margins = new Margins(0, 0, 0, 0);
    /** Glides to the lens's, so that the picture does not jump when a panel comes. */
    private Vector2f shift = new Vector2f();

    private Viewpoint now;
    private Viewpoint goal;

    public OrbitCamera(Camera camera, BoundingBox solid, Viewpoint start) {
        this.camera = camera;
        this.solid = solid;
        now = start;
        goal = start;
    }

    /** Where the camera is heading. */
    public Viewpoint viewpoint() {
        return goal;
    }

    public void glideTo(Viewpoint viewpoint) {
        Vector3f target = viewpoint.target();
        goal = new Viewpoint(
                new Vector3f(
                        FastMath.clamp(target.x, -REACH, REACH),
                        FastMath.clamp(target.y, 0, REACH),
                        FastMath.clamp(target.z, -REACH, REACH)),
                viewpoint.yaw(),
                FastMath.clamp(viewpoint.pitch(), MIN_PITCH, FastMath.HALF_PI),
                FastMath.clamp(viewpoint.distance(), Lens.MIN_DISTANCE, MAX_DISTANCE));
    }

    /** Ends the glide at once. */
    public void arrive() {
        now = goal;
        shift = lens().shift();
        update(0);
    }

    /** From the eye to where it is heading. */
    public float metresToGo() {
        return now.eye().distance(goal.eye());
    }

    public boolean isSettled() {
        return metresToGo() + now.up().distance(goal.up()) + now.target().distance(goal.target()) < 2e-4f
                && shift.distance(lens().shift()) < 0.1f;
    }

    /** The pixels along each edge that panels take; the target appears in the middle of the rest, and fitting keeps to it. */
    public void setMargins(float left, float bottom, float right, float top) {
        margins = new Margins(left, bottom, right, top);
    }

    public Lens lens() {
        return new Lens(camera.getWidth(), camera.getHeight(), margins);
    }

    public void orbit(float yawRadians, float pitchRadians) {
        glideTo(new Viewpoint(goal.target(), goal.yaw() + yawRadians, goal.pitch() + pitchRadians, goal.distance()));
    }

    /** A factor under 1 comes nearer. */
    public void zoom(float factor) {
        glideTo(goal.at(goal.target(), goal.distance() * factor));
    }

    /** Slides the camera over the floor by what these many pixels span at the target. */
    public void pan(float rightPixels, float upPixels) {
        float metres = goal.distance() * tangentPerPixel();
        Vector3f ahead = Vector3f.UNIT_Y.cross(goal.right());
        float foreshortening = Math.max(0.35f, FastMath.sin(goal.pitch()));
        Vector3f slide = goal.right()
                .multLocal(rightPixels * metres)
                .addLocal(ahead.multLocal(upPixels * metres / foreshortening));
        glideTo(goal.at(goal.target().add(slide), goal.distance()));
    }

    /** The nearest viewpoint, from this direction, that shows every point inside the margins, centred. */
    public Viewpoint fitting(List<Vector3f> points, float yaw, float pitch) {
        return lens().fitting(points, yaw, pitch);
    }

    /** The ray from the eye through a pixel. */
    public Ray ray(Vector2f pixel) {
        float right = (pixel.x - centreX()) * tangentPerPixel();
        float up = (pixel.y - centreY()) * tangentPerPixel();
        Vector3f direction = camera.getDirection()
                .addLocal(camera.getLeft().multLocal(-right))
                .addLocal(camera.getUp().multLocal(up));
        return new Ray(camera.getLocation().clone(), direction.normalizeLocal());
    }

    public void update(float tpf) {
        float part = 1 - FastMath.exp(-tpf / GLIDE_SECONDS);
        boolean settled = isSettled();
        now = settled ? goal : now.towards(goal, part);
        shift.interpolateLocal(lens().shift(), settled ? 1 : part);
        float unit = NEAR_METRES * tangentPerPixel();
        camera.setParallelProjection(false);
        camera.setFrustum(
                NEAR_METRES,
                FAR_METRES,
                -centreX() * unit,
                (camera.getWidth() - centreX()) * unit,
                (camera.getHeight() - centreY()) * unit,
                -centreY() * unit);
        Vector3f eye = now.eye();
        eye.y = Math.max(eye.y, lowestEye(eye));
        camera.setLocation(eye);
        camera.setAxes(now.right().negateLocal(), now.up(), now.backward().negateLocal());
    }

    private float lowestEye(Vector3f eye) {
        float clearance = 2 * NEAR_METRES;
        Vector3f centre = solid.getCenter();
        float outside = Math.max(
                Math.abs(eye.x - centre.x) - solid.getXExtent(), Math.abs(eye.z - centre.z) - solid.getZExtent());
        return Math.max(
                LOWEST_EYE, centre.y + solid.getYExtent() + clearance - RAMP * Math.max(0, outside - clearance));
    }

    private float tangentPerPixel() {
        return lens().tangentPerPixel();
    }

    private float centreX() {
        return camera.getWidth() / 2f + shift.x;
    }

    private float centreY() {
        return camera.getHeight() / 2f + shift.y;
    }
}
