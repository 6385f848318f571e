package baize.pool.games;

import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import java.util.List;

/** The outline of a rack of fifteen: the centres of its corner balls, and how near to it another ball may stand. */
record Triangle(List<Point> corners, double reach) {
    /** {@code gap} is between racked balls, in metres. A ball strays from its place by less than that. */
    static Triangle on(TableSpec table, double gap) {
        List<Point> places = RackShape.FIFTEEN.places(table, gap);
        return new Triangle(
                List.of(places.get(RackShape.APEX), places.get(RackShape.BACK_RIGHT), places.get(RackShape.BACK_LEFT)),
                2 * table.ballRadius() + gap);
    }

    Point centre() {
        return new Point(
                corners.get(0).x(), (corners.get(0).y() + 2 * corners.get(1).y()) / 3);
    }

    /** Whether a ball at {@code place} overlaps it. */
    boolean covers(Point place) {
        boolean inside = true;
        for (int i = 0; i < corners.size(); i++) {
            Point from = corners.get(i);
            Point to = corners.get((i + 1) % corners.size());
            if (new Segment(from, to).distanceTo(place.x(), place.y()) < reach) {
                return true;
            }
            inside &= (to.x() - from.x()) * (place.y() - from.y()) > (to.y() - from.y()) * (place.x() - from.x());
        }
        return inside;
    }
}
