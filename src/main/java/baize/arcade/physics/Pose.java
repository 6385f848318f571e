package baize.arcade.physics;

/** Where a centre of mass is, in pixels, and which way its body faces. Mutable, so that a step allocates little. */
final class Pose {
    /** Radians. Below this the series in {@link #setMoved} is good to 1e-13. */
    private static final double SMALL_TURN = 0.125;

    double x;
    double y;
    double cos = 1;
    double sin;

    void set(Pose other) {
        x = other.x;
        y = other.y;
        cos = other.cos;
        sin = other.sin;
    }

    /** Becomes {@code from}, shifted and turned. Gives the same bits on every JVM, and avoids a native call. */
    void setMoved(Pose from, double dx, double dy, double turn) {
        double c;
        double s;
        if (Math.abs(turn) < SMALL_TURN) {
            double square = turn * turn;
            c = 1 - square * (1.0 / 2 - square * (1.0 / 24 - square * (1.0 / 720 - square * (1.0 / 40_320))));
            s = turn * (1 - square * (1.0 / 6 - square * (1.0 / 120 - square * (1.0 / 5040))));
        } else {
            c = StrictMath.cos(turn);
            s = StrictMath.sin(turn);
        }
        double turnedCos = from.cos * c - from.sin * s;
        double turnedSin = from.sin * c + from.cos * s;
        // One Newton step back to unit length, so that rounding never builds up.
        double unit = 1.5 - 0.5 * (turnedCos * turnedCos + turnedSin * turnedSin);
        x = from.x + dx;
        y = from.y + dy;
        cos = turnedCos * unit;
        sin = turnedSin * unit;
    }

    double worldX(double localX, double localY) {
        return x + cos * localX - sin * localY;
    }

    double worldY(double localX, double localY) {
        return y + sin * localX + cos * localY;
    }

    double localX(double worldX, double worldY) {
        return cos * (worldX - x) + sin * (worldY - y);
    }

    double localY(double worldX, double worldY) {
        return cos * (worldY - y) - sin * (worldX - x);
    }
}
