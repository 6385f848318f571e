package baize.obj;

import java.util.Arrays;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * Finds whether any corner of an outline lies in a triangle. Runs of neighbouring corners share a box, and boxes are
 * tested against the triangle's own edges, since the box round a long sliver would take in most of the outline.
 */
final class CornerTree {
    private final Coordinate[] points;
    private final int firstLeaf;

    /** A binary tree in an array: node i has the children 2i and 2i + 1. */
    private final Envelope[] boxes;

    CornerTree(Coordinate[] points) {
        this.points = points;
        firstLeaf = Integer.highestOneBit(2 * points.length - 1);
        boxes = new Envelope[2 * firstLeaf];
        Arrays.setAll(boxes, node -> new Envelope());
        for (int i = 0; i < points.length; i++) {
            boxes[firstLeaf + i].init(points[i]);
        }
        for (int node = firstLeaf - 1; node > 0; node--) {
            refit(node);
        }
    }

    /** Positive if going from a by b to (x, y) turns left. */
    static double turn(Coordinate a, Coordinate b, double x, double y) {
        return (b.x - a.x) * (y - b.y) - (b.y - a.y) * (x - b.x);
    }

    void remove(int corner) {
        boxes[firstLeaf + corner].setToNull();
        for (int node = (firstLeaf + corner) / 2; node > 0; node /= 2) {
            refit(node);
        }
    }

    /** Whether a corner lies in or on the anticlockwise triangle, other than at one of its own corners. */
    boolean anyIn(Coordinate a, Coordinate b, Coordinate c) {
        Envelope bounds = new Envelope(a, b);
        bounds.expandToInclude(c);
        return anyIn(1, bounds, a, b, c);
    }

    private boolean anyIn(int node, Envelope bounds, Coordinate a, Coordinate b, Coordinate c) {
        Envelope box = boxes[node];
        if (!box.intersects(bounds) || isRightOf(a, b, box) || isRightOf(b, c, box) || isRightOf(c, a, box)) {
            return false;
        }
        if (node < firstLeaf) {
            return anyIn(2 * node, bounds, a, b, c) || anyIn(2 * node + 1, bounds, a, b, c);
        }
        Coordinate point = points[node - firstLeaf];
        return !point.equals2D(a) && !point.equals2D(b) && !point.equals2D(c);
    }

    private static boolean isRightOf(Coordinate a, Coordinate b, Envelope box) {
        return turn(a, b, b.y > a.y ? box.getMinX() : box.getMaxX(), b.x > a.x ? box.getMaxY() : box.getMinY()) < 0;
    }

    private void refit(int node) {
        boxes[node].init(boxes[2 * node]);
        boxes[node].expandToInclude(boxes[2 * node + 1]);
    }
}
