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
}
