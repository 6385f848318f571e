package baize.pool.physics;

/** A straight edge of a table. A table's segments run anticlockwise round the cloth, which lies on their left. */
public record Segment(Point from, Point to) {
    /** The distance between the ends. */
    public double length() {
        return from.distanceTo(to);
    }

    /** The point halfway between the ends. */
    public Point middle() {
        return new Point((from.x() + to.x()) / 2, (from.y() + to.y()) / 2);
    }

    /** The distance from (x, y) to the nearest point of the segment, its ends included. */
    public double distanceTo(double x, double y) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double along = (x - from.x()) * dx + (y - from.y()) * dy;
        double share = along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
        double offX = x - from.x() - share * dx;
        double offY = y - from.y() - share * dy;
        return Math.sqrt(offX * offX + offY * offY);
    }

    /** The point that is {@code along} from the start, and {@code depth} behind the segment: away from the cloth. */
    Point beside(double along, double depth) {
        double alongX = (to.x() - from.x()) / length();
        double alongY = (to.y() - from.y()) / length();
        return new Point(from.x() + along * alongX + depth * alongY, from.y() + along * alongY - depth * alongX);
    }

    /** How far a point lies behind the segment's line. */
    double depthOf(Point point) {
        return ((point.x() - from.x()) * (to.y() - from.y()) - (point.y() - from.y()) * (to.x() - from.x())) / length();
    }
}
