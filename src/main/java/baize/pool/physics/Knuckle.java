package baize.pool.physics;

import java.util.ArrayList;
import java.util.List;

/** Where a rail turns into a facing: an arc from {@code start} to {@code end}, or a sharp tip if its radius is zero. */
record Knuckle(Point centre, double radius, Point start, Point end) {
    /** This many sides keep an outline within half a millimetre of its arc. */
    private static final int SIDES = 8;

    static Knuckle sharp(Point tip) {
        return new Knuckle(tip, 0, tip, tip);
    }

    /** The arc that rounds the corner between two edges, which turn right by {@code turn} radians at its tip. */
    static Knuckle rounding(Segment before, Segment after, double turn, double radius) {
        double setBack = setBack(turn, radius);
        return new Knuckle(
                after.beside(setBack, radius),
                radius,
                before.beside(before.length() - setBack, 0),
                after.beside(setBack, 0));
    }

    /** How far from the tip such an arc begins. */
    static double setBack(double turn, double radius) {
        return radius * StrictMath.tan(turn / 2);
    }

    double distanceTo(double x, double y) {
        return centre.distanceTo(new Point(x, y)) - radius;
    }

    /** Points from start to end, whose edges touch the arc from outside. */
    List<Point> outline() {
        if (radius == 0) {
            return List.of(centre);
        }
        double first = StrictMath.atan2(start.y() - centre.y(), start.x() - centre.x());
        double step = 2 * StrictMath.asin(start.distanceTo(end) / (2 * radius)) / SIDES;
        double reach = radius / StrictMath.cos(step / 2);
        List<Point> points = new ArrayList<>(List.of(start));
        for (int side = 0; side < SIDES; side++) {
            double angle = first - (side + 0.5) * step;
            points.add(
                    new Point(centre.x() + reach * StrictMath.cos(angle), centre.y() + reach * StrictMath.sin(angle)));
        }
        points.add(end);
        return List.copyOf(points);
    }
}
