package baize.pool.physics;

/**
 * A polynomial of degree four at most, solved by bracketing. It is slow but needs no leading term and no threshold on
 * imaginary parts, so it settles the grazes and resting touches that {@link Contacts} cannot.
 */
record Quartic(double c0, double c1, double c2, double c3, double c4) {
    /** In m². A gap polynomial that dips by less is not a contact. */
    private static final double SHALLOW = 1e-13;

    private static final int BISECTIONS = 64;

    /** The first time up to {@code limit} at which the value is falling and at or through zero. */
    double firstClosing(double limit) {
        Quartic slope = derivative();
        for (double from = 0; from < limit; ) {
            double to = slope.nextSignChange(from, limit);
            double first = at(from);
            if (at(to) < Math.min(first, 0) - SHALLOW) {
                return first <= 0 ? from : Math.nextDown(crossing(from, to));
            }
            from = to;
        }
        return Contacts.NEVER;
    }

    double at(double t) {
        return c0 + (c1 + (c2 + (c3 + c4 * t) * t) * t) * t;
    }

    private Quartic derivative() {
        return new Quartic(c1, 2 * c2, 3 * c3, 4 * c4, 0);
    }

    /** A time just past the first change of sign after {@code start}, or {@code limit} if there is none. */
    private double nextSignChange(double start, double limit) {
        if (c1 == 0 && c2 == 0 && c3 == 0 && c4 == 0) {
            return limit;
        }
        Quartic slope = derivative();
        for (double from = start; from < limit; ) {
            double to = slope.nextSignChange(from, limit);
            if ((at(from) > 0) != (at(to) > 0)) {
                return crossing(from, to);
            }
            from = to;
        }
        return limit;
    }

    /** The far side of the one change of sign between {@code from} and {@code to}. */
    private double crossing(double from, double to) {
        boolean positive = at(from) > 0;
        double near = from;
        double far = to;
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = 0.5 * (near + far);
            if (middle <= near || middle >= far) {
                break;
            }
            if ((at(middle) > 0) == positive) {
                near = middle;
            } else {
                far = middle;
            }
        }
        return far;
    }
}
