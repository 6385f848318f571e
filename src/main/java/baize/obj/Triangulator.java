package baize.obj;

import java.util.ArrayDeque;
import java.util.Deque;
import org.locationtech.jts.geom.Coordinate;

/**
 * Cuts a face of n corners into n - 2 triangles that wind as it does.
 *
 * <p>A concave face is cut by clipping ears. General triangulators refuse or drop what modellers make: repeated and
 * collinear corners, holes joined to the outline by a doubled edge, outlines that cross themselves. Here every face
 * gives all its triangles, and they cover it exactly unless it crosses itself.
 */
final class Triangulator {
    /** Receives corner numbers within the face. */
    @FunctionalInterface
    interface Sink {
        void triangle(int a, int b, int c);
    }

    /** Clipping changes only the neighbours of a plain outline, so more passes than this mean a tangled one. */
    private static final int MOST_PASSES = 8;

    private static final int CLIPPED = -1;

    private final Sink sink;
    private final Coordinate[] points;
    private final CornerTree index;
    private final int[] previous;
    private final int[] next;
    private final int[] timesQueued;
    private final Deque<Integer> queue = new ArrayDeque<>();
    private int remaining;
    private int survivor;

    static void cut(FacePolygon face, Sink sink) {
        int n = face.size();
        if (n == 4) {
            boolean inside = face.turn(0, 1, 2) > 0 && face.turn(2, 3, 0) > 0;
            int from = inside || face.turn(1, 2, 3) <= 0 || face.turn(3, 0, 1) <= 0 ? 0 : 1;
            sink.triangle(from, from + 1, from + 2);
            sink.triangle(from, from + 2, (from + 3) % 4);
        } else if (isConvex(face)) {
            for (int i = 2; i < n; i++) {
                sink.triangle(0, i - 1, i);
            }
        } else {
            new Triangulator(face, sink).clipEars();
        }
    }

    private static boolean isConvex(FacePolygon face) {
        int n = face.size();
        for (int i = 0; i < n; i++) {
            if (face.turn(i, (i + 1) % n, (i + 2) % n) <= 0) {
                return false;
            }
        }
        return true;
    }

    private Triangulator(FacePolygon face, Sink sink) {
        this.sink = sink;
        remaining = face.size();
        points = new Coordinate[remaining];
        previous = new int[remaining];
        next = new int[remaining];
        timesQueued = new int[remaining];
        int facing = 0;
        for (int axis = 1; axis < 3; axis++) {
            facing = Math.abs(face.normal[axis]) > Math.abs(face.normal[facing]) ? axis : facing;
        }
        double mirror = face.normal[facing] < 0 ? -1 : 1;
        for (int i = 0; i < remaining; i++) {
            points[i] =
                    new Coordinate(face.coordinate(i, (facing + 1) % 3), mirror * face.coordinate(i, (facing + 2) % 3));
            previous[i] = (i + remaining - 1) % remaining;
            next[i] = (i + 1) % remaining;
        }
        index = new CornerTree(points);
    }

    private void clipEars() {
        int before = Integer.MAX_VALUE;
        for (int pass = 0; pass < MOST_PASSES && remaining > 3 && remaining < before; pass++) {
            before = remaining;
            for (int i = 0, corner = survivor; i < before; i++, corner = next[corner]) {
                enqueue(corner);
            }
            while (remaining > 3 && !queue.isEmpty()) {
                int corner = queue.removeFirst();
                // Only a corner's last turn in the queue counts, which spreads the cuts and keeps triangles small.
                if (--timesQueued[corner] == 0 && next[corner] != CLIPPED && isEar(corner)) {
                    clip(corner);
                }
            }
        }
        for (int corner = next[survivor]; next[corner] != survivor; corner = next[corner]) {
            sink.triangle(survivor, corner, next[corner]);
        }
    }

    /** A corner without width goes first: it hides which way the outline turns there. */
    private void enqueue(int corner) {
        timesQueued[corner]++;
        if (isSpike(corner)) {
            timesQueued[corner] = 1;
            queue.addFirst(corner);
        } else {
            queue.addLast(corner);
        }
    }

    private void clip(int corner) {
        int a = previous[corner];
        int c = next[corner];
        sink.triangle(a, corner, c);
        next[a] = c;
        previous[c] = a;
        next[corner] = CLIPPED;
        index.remove(corner);
        remaining--;
        survivor = a;
        enqueue(a);
        enqueue(c);
    }

    private boolean isSpike(int corner) {
        Coordinate a = points[previous[corner]];
        Coordinate b = points[corner];
        Coordinate c = points[next[corner]];
        return CornerTree.turn(a, b, c.x, c.y) == 0 && (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) <= 0;
    }

    private boolean isEar(int corner) {
        Coordinate a = points[previous[corner]];
        Coordinate b = points[corner];
        Coordinate c = points[next[corner]];
        return CornerTree.turn(a, b, c.x, c.y) > 0 ? !index.anyIn(a, b, c) : isSpike(corner);
    }
}
