package baize.pool.fit;

import baize.pool.physics.Strike;

/**
 * The six unknowns of a shot, in a form that has no bounds, so that an optimiser may try any values. The tip's offset
 * folds back at the miscue limit, and the elevation at level and at vertical.
 */
record Guess(double logSpeed, double heading, double tilt, double tipAcross, double tipUp, double time) {
    static final int UNKNOWNS = 6;

    /** Leaves room for rounding when a strike is printed and read again. */
    private static final double FARTHEST_TIP = Strike.MISCUE_LIMIT - 1e-9;

    /** In m/s: faster than anyone plays. */
    private static final double FASTEST_CUE = 20;

    /** For each square radian of elevation. */
    private static final double HANDICAP = 0.25;

    static Guess of(double[] values) {
        return new Guess(values[0], values[1], values[2], values[3], values[4], values[5]);
    }

    double[] values() {
        return new double[] {logSpeed, heading, tilt, tipAcross, tipUp, time};
    }

    /**
     * What the search multiplies this guess's error by. A steep, hard strike can mimic a level one, and would be chosen
     * for any slight gain, so it has to be clearly better: by 15% at 45°.
     */
    double handicap() {
        return 1 + HANDICAP * elevation() * elevation();
    }

    private double elevation() {
        return Math.abs(Math.IEEEremainder(tilt, Math.PI));
    }

    Strike strike(int ball) {
        double reach = Math.sqrt(tipAcross * tipAcross + tipUp * tipUp);
        double scale = reach == 0 ? 0 : FARTHEST_TIP * StrictMath.sin(reach) / reach;
        return Strike.of(
                        Math.min(FASTEST_CUE, StrictMath.exp(logSpeed)),
                        heading - 2 * Math.PI * Math.floor(heading / (2 * Math.PI)))
                .withElevation(elevation())
                .withTip(scale * tipAcross, scale * tipUp)
                .onBall(ball);
    }
}
