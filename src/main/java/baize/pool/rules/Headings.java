package baize.pool.rules;

import baize.pool.physics.Point;

/** Directions on the cloth, in radians anticlockwise from +x. */
public final class Headings {
    private Headings() {}

    public static double of(Point from, Point to) {
        return StrictMath.atan2(to.y() - from.y(), to.x() - from.x());
    }

    /** The shorter way round from one to the other; positive to the left. */
    public static double turn(double from, double to) {
        return Math.IEEEremainder(to - from, 2 * Math.PI);
    }
}
