package baize.hall.editor;

import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector2f;
import java.util.Optional;

/** The geometry of dragging. Each drag works from where it began, so that snapping never drifts. */
final class Drags {
    /** Gives the transform for where the pointer is now, or nothing if that means nothing, as above the horizon. */
    @FunctionalInterface
    interface Drag {
        Optional<Transform> to(Vector2f pointer, ScreenProjection lens, Snap snap);
    }

    /** Metres. Near the horizon a pixel is a long way, and nothing should be flung out of sight. */
    private static final double FURTHEST = 15;

    /** The sine of the flattest view of a plane in which it can still be dragged across. */
    private static final double GLANCING = 0.12;

    private static final double UNITS_TO_DOUBLE = 90;

    private Drags() {}

    /** Keeps the point {@code grabbed} under the pointer, at its own height. */
    static Drag slide(Transform start, Vec3 grabbed, ScreenProjection seen, Vector2f from) {
        boolean edgeOn = Math.abs(seen.ray(from).y()) < GLANCING;
        Vec3 normal = edgeOn ? new Vec3(seen.forward().x(), 0, seen.forward().z()).unit() : Vec3.UP;
        Vec3 origin = seen.onPlane(from, grabbed, normal).orElse(grabbed);
        return (pointer, lens, snap) -> lens.onPlane(pointer, origin, normal)
                .map(now -> now.minus(origin))
                .flatMap(by -> moved(start, new Vec3(by.x(), edgeOn ? by.y() : 0, by.z()), snap));
    }

    static Drag along(Transform start, Vec3 axis, ScreenProjection seen, Vector2f from) {
        Vec3 sight = seen.ray(from);
        Vec3 normal = sight.minus(axis.times(sight.dot(axis))).unit();
        Vec3 origin = seen.onPlane(from, start.position(), normal).orElse(start.position());
        return (pointer, lens, snap) -> lens.onPlane(pointer, origin, normal)
                .flatMap(now -> moved(start, axis.times(now.minus(origin).dot(axis)), snap));
    }

    /** Turns about a world axis. A ring that is seen from its edge is dragged like a wheel's rim. */
    static Drag turn(Transform start, Vec3 axis, ScreenProjection seen, Vector2f from, double ringUnits) {
        Vec3 pivot = start.position();
        Optional<Vec3> grabbed = seen.onPlane(from, pivot, axis).map(point -> point.minus(pivot));
        if (Math.abs(seen.ray(from).dot(axis)) < 2 * GLANCING || grabbed.isEmpty()) {
            Vec3 rim = seen.forward().cross(axis).unit();
            Vector2f way = new Vector2f((float) rim.dot(seen.right()), (float) rim.dot(seen.up()));
            return (pointer, lens, snap) ->
                    Optional.of(turned(start, axis, pointer.subtract(from).dot(way) / ringUnits, snap));
        }
        Vec3 before = grabbed.get();
        return (pointer, lens, snap) -> lens.onPlane(pointer, pivot, axis)
                .map(point -> point.minus(pivot))
                .map(now -> turned(start, axis, Math.atan2(before.cross(now).dot(axis), before.dot(now)), snap));
    }

    /** Stretches along one of the thing's own axes, in proportion to how far its handle is pulled from the pivot. */
    static Drag stretch(Transform start, Vec3 localAxis, ScreenProjection.Stroke handle, Vector2f from) {
        Vector2f arm = handle.to().subtract(handle.from());
        return (pointer, lens, snap) -> {
            double growth = snap.factor(1 + pointer.subtract(from).dot(arm) / arm.lengthSquared()) - 1;
            return Optional.of(start.scaled(Vec3.ONE.plus(localAxis.times(growth))));
        };
    }

    /** Right and up make it larger. */
    static Drag resize(Transform start, Vector2f from) {
        return (pointer, lens, snap) -> {
            double pull = pointer.x - from.x + pointer.y - from.y;
            return Optional.of(start.scaled(Vec3.ONE.times(snap.factor(Math.pow(2, pull / UNITS_TO_DOUBLE)))));
        };
    }

    /** Points a light at wherever the end of its beam, {@code tip}, is dragged. */
    static Drag aim(Thing light, Vec3 tip, ScreenProjection seen) {
        Transform start = light.transform();
        return (pointer, lens, snap) -> lens.onPlane(pointer, tip, seen.forward())
                .map(point -> point.minus(start.position()).unit())
                .filter(way -> way.length() > 0)
                .map(way -> light.shape() == null
                        ? tiltAndTurn(way)
                        : start.withDirection(way).rotation())
                .map(angles -> start.withRotation(angles.each(Snap.OFF::angle)));
    }

    /** The rotation of something that is fixed to a frame, once that has turned from one rotation to another. */
    static Vec3 turnedAlong(Vec3 own, Vec3 from, Vec3 to) {
        if (from.x() != to.x() || from.z() != to.z()) {
            return angles(quaternion(to).multLocal(quaternion(from).inverse()).multLocal(quaternion(own)));
        }
        double turn = Math.IEEEremainder(own.y() + to.y() - from.y(), 360);
        return from.y() == to.y() ? own : new Vec3(own.x(), Snap.OFF.angle(turn), own.z());
    }

    private static Vec3 tiltAndTurn(Vec3 way) {
        double tilt = Math.atan2(Math.hypot(way.x(), way.z()), -way.y());
        return new Vec3(Math.toDegrees(tilt), Math.toDegrees(Math.atan2(-way.x(), -way.z())), 0);
    }

    private static Optional<Transform> moved(Transform start, Vec3 by, Snap snap) {
        Vec3 at = start.position();
        Vec3 to = new Vec3(shifted(at.x(), by.x(), snap), shifted(at.y(), by.y(), snap), shifted(at.z(), by.z(), snap));
        boolean tooFar = by.length() > FURTHEST || to.length() > Transform.MAX_DISTANCE;
        return tooFar ? Optional.empty() : Optional.of(start.withPosition(to));
    }

    /** A coordinate that the drag does not change stays off the grid if it was. */
    private static double shifted(double value, double by, Snap snap) {
        return by == 0 ? value : snap.length(value + by);
    }

    private static Transform turned(Transform start, Vec3 axis, double radians, Snap snap) {
        Vec3 angles = start.rotation();
        if (axis.equals(Vec3.UP)) {
            double turn = Math.IEEEremainder(snap.angle(angles.y() + Math.toDegrees(radians)), 360);
            return start.withRotation(new Vec3(angles.x(), turn, angles.z()).each(Snap.OFF::angle));
        }
        float by = (float) Math.toRadians(snap.angle(Math.toDegrees(radians)));
        Quaternion turn = new Quaternion().fromAngleAxis(by, Vectors.toEngine(axis));
        return by == 0 ? start : start.withRotation(angles(turn.multLocal(quaternion(angles))));
    }

    private static Quaternion quaternion(Vec3 angles) {
        return new Quaternion()
                .fromAngles(
                        Vectors.toEngine(angles).multLocal(FastMath.DEG_TO_RAD).toArray(null));
    }

    private static Vec3 angles(Quaternion turn) {
        return Vec3.of(turn.toAngles(null), 0).times(FastMath.RAD_TO_DEG).each(Snap.OFF::angle);
    }
}
