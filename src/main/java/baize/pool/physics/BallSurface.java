package baize.pool.physics;

/**
 * How two balls bounce and rub. Friction falls from {@code slowFriction} towards {@code fastFriction} as the surfaces
 * slip faster, which is why a soft shot throws more.
 *
 * @param frictionDecay in s/m: the difference between the two frictions shrinks as exp(-frictionDecay × slip)
 */
record BallSurface(double restitution, double slowFriction, double fastFriction, double frictionDecay) {
    /** Refuses balls that would give more than they get. */
    BallSurface {
        Arguments.within("the balls' restitution", restitution, 0.5, 0.99);
        Arguments.within("the balls' slow friction", slowFriction, 0, 1);
        Arguments.within("the balls' fast friction", fastFriction, 0, 1);
        Arguments.within("the decay of the balls' friction", frictionDecay, 0, 100);
    }

    /** A cluster asks thousands of times, so the exponential is a short series, good to 0.5% of the difference. */
    double frictionAt(double slip) {
        double x = frictionDecay * slip;
        double growth = 1 + x * (1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24 + x * (1.0 / 120)))));
        return fastFriction + (slowFriction - fastFriction) / growth;
    }
}
