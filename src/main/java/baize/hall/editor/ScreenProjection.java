package baize.hall.editor;

import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import com.jme3.math.Vector2f;
import com.jme3.renderer.Camera;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The camera at one moment, as a map between the hall and the screen's UI units.
 *
 * @param centre where the camera's axis meets the screen
 * @param focalLength in UI units
 */
record ScreenProjection(Vec3 eye, Vec3 right, Vec3 up, Vec3 forward, Vector2f centre, double focalLength) {
    /** A line on the screen. */
    record Stroke(Vector2f from, Vector2f to) {
        float distanceTo(Vector2f point) {
            Vector2f along = to.subtract(from);
            float share = along.lengthSquared() == 0 ? 0 : point.subtract(from).dot(along) / along.lengthSquared();
            return point.distance(from.add(along.multLocal(Math.max(0, Math.min(1, share)))));
        }
    }

    private static final double NEAREST_METRES = 0.1;

    static ScreenProjection of(Camera camera, float pixelsPerUnit) {
        float unitsPerMetre = camera.getWidth() / pixelsPerUnit / (camera.getFrustumRight() - camera.getFrustumLeft());
        return new ScreenProjection(
                Vectors.fromEngine(camera.getLocation()),
                Vectors.fromEngine(camera.getLeft()).times(-1),
                Vectors.fromEngine(camera.getUp()),
                Vectors.fromEngine(camera.getDirection()),
                new Vector2f(-camera.getFrustumLeft(), -camera.getFrustumBottom()).multLocal(unitsPerMetre),
                camera.getFrustumNear() * unitsPerMetre);
    }

    /** Empty behind the camera. */
    Optional<Vector2f> toScreen(Vec3 point) {
        return depth(point) < NEAREST_METRES ? Optional.empty() : Optional.of(project(point));
    }

    /** The part of a path that is in front of the camera. */
    List<Stroke> toScreen(List<Vec3> path) {
        List<Stroke> strokes = new ArrayList<>();
        for (int i = 1; i < path.size(); i++) {
            Vec3 a = path.get(i - 1);
            Vec3 b = path.get(i);
            if (Math.max(depth(a), depth(b)) > NEAREST_METRES) {
                strokes.add(new Stroke(project(clipped(a, b)), project(clipped(b, a))));
            }
        }
        return strokes;
    }

    /** The unit direction from the eye through a point of the screen. */
    Vec3 ray(Vector2f point) {
        return forward.times(focalLength)
                .plus(right.times(point.x - centre.x))
                .plus(up.times(point.y - centre.y))
                .unit();
    }

    /** Where the ray through {@code point} meets a plane, if it does in front of the camera. */
    Optional<Vec3> onPlane(Vector2f point, Vec3 origin, Vec3 normal) {
        Vec3 ray = ray(point);
        double distance = origin.minus(eye).dot(normal) / ray.dot(normal);
        return distance > 0 && Double.isFinite(distance)
                ? Optional.of(eye.plus(ray.times(distance)))
                : Optional.empty();
    }

    /** What one UI unit spans at a point's depth. */
    double metresPerUnit(Vec3 point) {
        return Math.max(NEAREST_METRES, depth(point)) / focalLength;
    }

    private double depth(Vec3 point) {
        return point.minus(eye).dot(forward);
    }

    private Vec3 clipped(Vec3 end, Vec3 other) {
        double shortfall = NEAREST_METRES - depth(end);
        return shortfall <= 0 ? end : end.towards(other, shortfall / (depth(other) - depth(end)));
    }

    private Vector2f project(Vec3 point) {
        Vec3 offset = point.minus(eye).times(focalLength / depth(point));
        return new Vector2f((float) offset.dot(right), (float) offset.dot(up)).addLocal(centre);
    }
}
