package baize.arcade.physics;

import java.util.List;

/** Measures of a closed polygon. */
final class Polygons {
    private Polygons() {}

    static double cross(Vec a, Vec b) {
        return a.x() * b.y() - a.y() * b.x();
    }

    /** Positive where the path from {@code a} through {@code b} to {@code c} turns left. */
    static double turn(Vec a, Vec b, Vec c) {
        return cross(b.minus(a), c.minus(b));
    }

    /** The unit normal on the right of the edge, which is the outside of an anticlockwise polygon. */
    static Vec normal(Vec from, Vec to) {
        Vec edge = to.minus(from);
        double length = edge.length();
        return new Vec(edge.y() / length, -edge.x() / length);
    }

    /** Positive for an anticlockwise polygon. */
    static double area(List<Vec> points) {
        double twice = 0;
        for (int i = 2; i < points.size(); i++) {
            twice += turn(points.get(0), points.get(i - 1), points.get(i));
        }
        return twice / 2;
    }

    static Vec centroid(List<Vec> points) {
        Vec moment = Vec.ZERO;
        Vec first = points.get(0);
        for (int i = 2; i < points.size(); i++) {
            Vec cornerSum = first.plus(points.get(i - 1)).plus(points.get(i));
            moment = moment.plus(cornerSum.times(turn(first, points.get(i - 1), points.get(i))));
        }
        double weight = 6 * area(points);
        return new Vec(moment.x() / weight, moment.y() / weight);
    }

    static double distanceToSegment(Vec point, Vec from, Vec to) {
        Vec edge = to.minus(from);
        Vec offset = point.minus(from);
        return offset.minus(edge.times(Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)))))
                .length();
    }
}
