package baize.pool.physics;

import java.util.List;

/**
 * How a cushion returns a ball under the real model.
 *
 * @param restitutions the share of its closing speed that a ball gets back, at each of {@link #SPEEDS}
 * @param frictionAlong the coefficient of friction along the rail
 * @param frictionUp the same up and down, where the ball is bedded in the rubber and slips far less easily
 * @param springBack the share of a slip along the rail that rubber which grips the ball returns, reversed
 * @param twistFriction the torque against spin about the line of the impact, as a share of the force times the radius
 */
record CushionSpec(
        List<Double> restitutions, double frictionAlong, double frictionUp, double springBack, double twistFriction) {
    /** In m/s. Restitution runs in straight lines between these closing speeds, and stays level after the last. */
    static final List<Double> SPEEDS = List.of(0.0, 0.5, 1.0, 2.0, 4.0);

    /** Refuses a cushion that would give more than it gets. */
    CushionSpec {
        restitutions = List.copyOf(restitutions);
        if (restitutions.size() != SPEEDS.size()) {
            throw new IllegalArgumentException("a cushion needs a restitution for each of " + SPEEDS + " m/s");
        }
        restitutions.forEach(restitution -> Arguments.within("a cushion's restitution", restitution, 0.3, 0.99));
        Arguments.within("a cushion's friction along", frictionAlong, 0.01, 2);
        Arguments.within("a cushion's friction up", frictionUp, 0.01, 2);
        Arguments.within("a cushion's spring-back", springBack, 0, 1);
        Arguments.within("a cushion's twist friction", twistFriction, 0, 0.2);
    }

    double restitutionAt(double closingSpeed) {
        int upper = 1;
        while (upper < SPEEDS.size() - 1 && closingSpeed > SPEEDS.get(upper)) {
            upper++;
        }
        double from = SPEEDS.get(upper - 1);
        double share = Math.min(1, (closingSpeed - from) / (SPEEDS.get(upper) - from));
        return (1 - share) * restitutions.get(upper - 1) + share * restitutions.get(upper);
    }
}
