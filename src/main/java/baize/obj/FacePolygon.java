package baize.obj;

/** One face's corners in space. An instance is reused from face to face. */
final class FacePolygon {
    private final IntList positions;
    private double[] points = new double[3 * 16];
    private int size;

    /** Newell's normal: along the face's normal, and as long as twice its area. */
    final double[] normal = new double[3];

    FacePolygon(VertexAttribute positions) {
        this.positions = positions.values;
    }

    /** Takes the face of {@code part} that starts at {@code firstCorner}. */
    void set(FaceGroup part, int firstCorner, int corners) {
        size = corners;
        if (points.length < 3 * corners) {
            points = new double[3 * corners];
        }
        // Measured from the first corner, a small face far from the origin keeps its precision.
        int origin = 3 * part.position(firstCorner);
        for (int i = 0; i < corners; i++) {
            int at = 3 * part.position(firstCorner + i);
            for (int axis = 0; axis < 3; axis++) {
                points[3 * i + axis] = (double) positions.getFloat(at + axis) - positions.getFloat(origin + axis);
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            int u = (axis + 1) % 3;
            int v = (axis + 2) % 3;
            normal[axis] = 0;
            for (int i = 1; i + 1 < corners; i++) {
                normal[axis] += coordinate(i, u) * coordinate(i + 1, v) - coordinate(i, v) * coordinate(i + 1, u);
            }
        }
    }

    int size() {
        return size;
    }

    double coordinate(int corner, int axis) {
        return points[3 * corner + axis];
    }

    /** Positive if going from a by b to c turns the way that the face winds. */
    double turn(int a, int b, int c) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            int u = (axis + 1) % 3;
            int v = (axis + 2) % 3;
            sum += normal[axis]
                    * ((coordinate(b, u) - coordinate(a, u)) * (coordinate(c, v) - coordinate(b, v))
                            - (coordinate(b, v) - coordinate(a, v)) * (coordinate(c, u) - coordinate(b, u)));
        }
        return sum;
    }

    /** The inside angle at a corner, in radians. */
    double angle(int corner) {
        int before = (corner + size - 1) % size;
        int after = (corner + 1) % size;
        double dot = 0;
        double backSquared = 0;
        double onSquared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double back = coordinate(before, axis) - coordinate(corner, axis);
            double on = coordinate(after, axis) - coordinate(corner, axis);
            dot += back * on;
            backSquared += back * back;
            onSquared += on * on;
        }
        double lengths = Math.sqrt(backSquared * onSquared);
        double angle = lengths == 0 ? 0 : Math.acos(Math.max(-1, Math.min(1, dot / lengths)));
        return size > 3 && turn(before, corner, after) < 0 ? 2 * Math.PI - angle : angle;
    }
}
