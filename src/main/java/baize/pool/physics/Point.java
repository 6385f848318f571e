package baize.pool.physics;

/** A place in the plane of the cloth, in metres. */
public record Point(double x, double y) {
    /** The distance to {@code other}. */
    public double distanceTo(Point other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
