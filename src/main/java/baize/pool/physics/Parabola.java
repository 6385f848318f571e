package baize.pool.physics;

/** The path {@code p + v t + h t²} of one point, seen from another. */
record Parabola(double px, double py, double pz, double vx, double vy, double vz, double hx, double hy, double hz) {
    double x(double time) {
        return px + (vx + hx * time) * time;
    }

    double y(double time) {
        return py + (vy + hy * time) * time;
    }

    double z(double time) {
        return pz + (vz + hz * time) * time;
    }

    /** The dot product of (x, y, z) and the velocity at {@code time}. */
    double rateAlong(double x, double y, double z, double time) {
        return x * (vx + 2 * hx * time) + y * (vy + 2 * hy * time) + z * (vz + 2 * hz * time);
    }

    /** The dot product of (x, y, z) and half the acceleration. */
    double bendAlong(double x, double y, double z) {
        return x * hx + y * hy + z * hz;
    }

    /** The squared distance from the origin, less the squared {@code reach}. */
    Quartic gapTo(double reach) {
        return new Quartic(
                px * px + py * py + pz * pz - reach * reach,
                2 * (px * vx + py * vy + pz * vz),
                vx * vx + vy * vy + vz * vz + 2 * bendAlong(px, py, pz),
                2 * bendAlong(vx, vy, vz),
                bendAlong(hx, hy, hz));
    }
}
