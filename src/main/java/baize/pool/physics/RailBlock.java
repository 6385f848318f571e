package baize.pool.physics;

import java.util.List;

/** A convex piece of a cushion or of the wood behind it, with upright walls and a plane top, as a flying ball finds it. */
final class RailBlock {
    /** In m/s. A ball that touches and closes more slowly is only passing along. */
    private static final double ROUNDING_SPEED = 1e-12;

    /** The place in {@link TableSpec#cushions()} that an impact is reported for. */
    final int cushion;

    final boolean rubber;

    /** Whether this is a wall of a pocket's well. */
    final boolean linesPocket;

    final long box;

    /** The corners of the top, clockwise from above. */
    private final Vector[] corners;

    private final Vector up;

    RailBlock(List<Vector> corners, Vector up, int cushion, boolean rubber, boolean linesPocket) {
        this.corners = corners.toArray(Vector[]::new);
        this.up = up;
        this.cushion = cushion;
        this.rubber = rubber;
        this.linesPocket = linesPocket;
        box = Boxes.around(corners.stream()
                .map(corner -> new Point(corner.x(), corner.y()))
                .toList());
    }

    /** The point of the block that is nearest to {@code point}, which is that point itself if it lies inside. */
    Vector nearest(Vector point) {
        double aboveTop = point.minus(corners[0]).dot(up);
        Vector onTop = aboveTop > 0 ? point.plus(-aboveTop, up) : point;
        if (covers(onTop)) {
            return onTop;
        }
        Vector best = point;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners.length; i++) {
            Vector candidate = nearestOnWall(corners[i], corners[(i + 1) % corners.length], point);
            Vector apart = candidate.minus(point);
            if (apart.dot(apart) < least) {
                least = apart.dot(apart);
                best = candidate;
            }
        }
        return best;
    }

    /** The first time that a centre on this path comes within {@code radius}, by the method of {@link Contacts#withSphere}. */
    double contactTime(Parabola path, double radius, double limit) {
        for (double time = 0; time <= limit; ) {
            Vector centre = new Vector(path.x(time), path.y(time), path.z(time));
            Vector apart = centre.minus(nearest(centre));
            Vector away = apart.unit();
            double gap = apart.length() - radius;
            double rate = path.rateAlong(away.x(), away.y(), away.z(), time);
            double bend = path.bendAlong(away.x(), away.y(), away.z());
            if (gap <= Contacts.TOUCH) {
                if (rate < (bend < 0 ? Contacts.CLEAR_SPEED : -ROUNDING_SPEED)) {
                    return time;
                }
                gap = 0;
                rate = Math.max(0, rate);
            }
            if (Contacts.lowest(gap, rate, bend, limit - time) >= 0) {
                break;
            }
            time += Contacts.untilClosed(gap, rate, bend);
        }
        return Contacts.NEVER;
    }

    private boolean covers(Vector point) {
        for (int i = 0; i < corners.length; i++) {
            Vector edge = corners[(i + 1) % corners.length].minus(corners[i]);
            Vector offset = point.minus(corners[i]);
            if (edge.x() * offset.y() > edge.y() * offset.x()) {
                return false;
            }
        }
        return true;
    }

    private static Vector nearestOnWall(Vector from, Vector to, Vector point) {
        Vector edge = to.minus(from);
        Vector offset = point.minus(from);
        Vector level = new Vector(edge.x(), edge.y(), 0);
        Vector beside = from.plus(share(offset, level), edge);
        return point.z() <= beside.z()
                ? new Vector(beside.x(), beside.y(), point.z())
                : from.plus(share(offset, edge), edge);
    }

    private static double share(Vector offset, Vector edge) {
        return Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)));
    }
}
