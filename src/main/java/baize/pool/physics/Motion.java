package baize.pool.physics;

/** A ball's state at the time {@link #start}, and the constant acceleration that it keeps for {@link #span} seconds. */
class Motion {
    double start;
    double span = Double.POSITIVE_INFINITY;
    double x;
    double y;

    /** The gap under the ball. */
    double z;

    double vx;
    double vy;
    double vz;
    double ax;
    double ay;
    double wx;
    double wy;
    double wz;
    Phase phase = Phase.STANDING;

    /** A standing ball may still spin about the vertical. */
    enum Phase {
        FLYING,
        SLIDING,
        ROLLING,
        STANDING
    }

    static Motion of(Ball ball) {
        Motion motion = new Motion();
        motion.set(ball);
        return motion;
    }

    final void set(Motion other) {
        start = other.start;
        span = other.span;
        x = other.x;
        y = other.y;
        z = other.z;
        vx = other.vx;
        vy = other.vy;
        vz = other.vz;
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
        z = ball.height();
        vx = ball.vx();
        vy = ball.vy();
        vz = ball.vz();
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
        return new Ball(id, this, null, false);
    }

    final double az() {
        return phase == Phase.FLYING ? -Cloth.GRAVITY : 0;
    }

    final double speed() {
        return Math.sqrt(vx * vx + vy * vy + vz * vz);
    }

    final double zAfter(double seconds) {
        return z + (vz + 0.5 * az() * seconds) * seconds;
    }

    final double xAfter(double seconds) {
        return x + (vx + 0.5 * ax * seconds) * seconds;
    }

    final double yAfter(double seconds) {
        return y + (vy + 0.5 * ay * seconds) * seconds;
    }
}
