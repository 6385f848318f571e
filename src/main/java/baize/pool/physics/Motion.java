package baize.pool.physics;

/** A ball's state at the time {@link #start}, and the constant acceleration that it keeps for {@link #span} seconds. */
class Motion {
    double start;
    double span = Double.POSITIVE_INFINITY;
    double x;
    double y;
    double vx;
    double vy;
    double ax;
    double ay;
    double wx;
    double wy;
    double wz;
    Phase phase = Phase.STANDING;

    /** A standing ball may still spin about the vertical. */
    enum Phase {
        SLIDING,
        ROLLING,
        STANDING
    }

    final void set(Motion other) {
        start = other.start;
        span = other.span;
        x = other.x;
        y = other.y;
        vx = other.vx;
        vy = other.vy;
        ax = other.ax;
        ay = other.ay;
        wx = other.wx;
        wy = other.wy;
        wz = other.wz;
        phase = other.phase;
    }

    final void set(Ball ball) {
        x = ball.x();
        y = ball.y();
        vx = ball.vx();
        vy = ball.vy();
        wx = ball.wx();
        wy = ball.wy();
        wz = ball.wz();
    }

    final Motion copy() {
        Motion copy = new Motion();
        copy.set(this);
        return copy;
    }

    final Ball toBall(int id) {
        return new Ball(id, x, y, vx, vy, wx, wy, wz, null);
    }

    final double xAfter(double seconds) {
        return x + (vx + 0.5 * ax * seconds) * seconds;
    }

    final double yAfter(double seconds) {
        return y + (vy + 0.5 * ay * seconds) * seconds;
    }
}
