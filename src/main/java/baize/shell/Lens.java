package baize.shell;

import baize.ui.Margins;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.util.List;

/** How a {@link Viewpoint} falls on a window of so many pixels, with its target in the middle of what the margins leave. */
public record Lens(int width, int height, Margins margins) {
    static final float MIN_DISTANCE = 0.22f;

    private static final int HALVINGS = 12;

    /** Tangent of half the view's angle across the window's shorter side. */
    private static final float HALF_VIEW = FastMath.tan(21 * FastMath.DEG_TO_RAD);

    /** The nearest viewpoint, from this direction, that shows every point inside the margins, centred. */
    public Viewpoint fitting(List<Vector3f> points, float yaw, float pitch) {
        Viewpoint axes = new Viewpoint(Vector3f.ZERO, yaw, pitch, 1);
        float across = tightest(points, axes.right(), axes.backward(), halfWidth()).y;
        float upward = tightest(points, axes.up(), axes.backward(), halfHeight()).y;
        float eyeDepth = Math.max(across, upward);
        Vector3f eye = axes.right()
                .multLocal(centred(points, axes.right(), axes.backward(), halfWidth(), eyeDepth))
                .addLocal(axes.up().multLocal(centred(points, axes.up(), axes.backward(), halfHeight(), eyeDepth)))
                .addLocal(axes.backward().multLocal(eyeDepth));
        double middleDepth =
                points.stream().mapToDouble(axes.backward()::dot).average().orElse(0);
        float distance = Math.max(MIN_DISTANCE, eyeDepth - (float) middleDepth);
        return axes.at(eye.subtractLocal(axes.backward().multLocal(distance)), distance);
    }

    /** The same view from as much further back as it takes to bring every point inside the margins. */
    public Viewpoint backedOff(Viewpoint view, List<Vector3f> points) {
        float distance = view.distance();
        for (Vector3f point : points) {
            Vector3f offset = point.subtract(view.target());
            float depth = Math.max(
                    Math.abs(offset.dot(view.right())) / halfWidth(), Math.abs(offset.dot(view.up())) / halfHeight());
            distance = Math.max(distance, depth + offset.dot(view.backward()));
        }
        return view.at(view.target(), distance);
    }

    /** Whether every point is inside the margins. */
    public boolean shows(Viewpoint view, List<Vector3f> points) {
        return backedOff(view, points).distance() == view.distance();
    }

    /** Whether a point is in the window, if only behind a panel. */
    public boolean isInWindow(Viewpoint view, Vector3f point) {
        Vector3f offset = point.subtract(view.eye());
        float pixel = -offset.dot(view.backward()) * tangentPerPixel();
        Vector2f fromMiddle = shift().addLocal(offset.dot(view.right()) / pixel, offset.dot(view.up()) / pixel);
        return pixel > 0 && 2 * Math.abs(fromMiddle.x) <= width && 2 * Math.abs(fromMiddle.y) <= height;
    }

    /** Whether what the margins leave is higher than it is wide. */
    public boolean isTall() {
        return halfHeight() > halfWidth();
    }

    float tangentPerPixel() {
        return 2 * HALF_VIEW / Math.max(1, Math.min(width, height));
    }

    /** From the window's middle to the target, in pixels. */
    Vector2f shift() {
        return new Vector2f(margins.left() - margins.right(), margins.bottom() - margins.top()).divideLocal(2);
    }

    private float halfWidth() {
        return Math.max(1, width - margins.left() - margins.right()) / 2 * tangentPerPixel();
    }

    private float halfHeight() {
        return Math.max(1, height - margins.bottom() - margins.top()) / 2 * tangentPerPixel();
    }

    /** The eye's place along {@code side} (x) and {@code backward} (y) where the view's two opposite edges both touch a point. */
    private static Vector2f tightest(List<Vector3f> points, Vector3f side, Vector3f backward, float halfView) {
        float high = Float.NEGATIVE_INFINITY;
        float low = Float.POSITIVE_INFINITY;
        for (Vector3f point : points) {
            high = Math.max(high, point.dot(side) + halfView * point.dot(backward));
            low = Math.min(low, point.dot(side) - halfView * point.dot(backward));
        }
        return new Vector2f((high + low) / 2, (high - low) / (2 * halfView));
    }

    /** The eye's place along {@code side} that leaves equal room at both edges, found by narrowing the view until it has none. */
    private static float centred(
            List<Vector3f> points, Vector3f side, Vector3f backward, float halfView, float eyeDepth) {
        float narrowest = halfView;
        float step = halfView;
        for (int i = 0; i < HALVINGS; i++) {
            step /= 2;
            if (tightest(points, side, backward, narrowest - step).y <= eyeDepth) {
                narrowest -= step;
            }
        }
        return tightest(points, side, backward, narrowest).x;
    }
}
