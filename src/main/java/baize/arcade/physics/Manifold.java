package baize.arcade.physics;

/** Where two pieces meet: a normal from the first to the second, and one or two points. Reused for every test. */
final class Manifold {
    double nx;
    double ny;
    int count;

    /** Points on the first piece's surface, in order along the tangent (-ny, nx). */
    final double[] x = new double[2];

    final double[] y = new double[2];

    /** From each point to the second piece along the normal; negative where they overlap. */
    final double[] gap = new double[2];

    void begin(double normalX, double normalY) {
        nx = normalX;
        ny = normalY;
        count = 0;
    }

    void add(double pointX, double pointY, double pointGap) {
        x[count] = pointX;
        y[count] = pointY;
        gap[count++] = pointGap;
    }

    int deepest() {
        return count == 2 && gap[1] < gap[0] ? 1 : 0;
    }
}
