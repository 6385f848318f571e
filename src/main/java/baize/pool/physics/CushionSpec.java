package baize.pool.physics;

/**
 * How a cushion returns a ball under the real model.
 *
 * @param restitution of a gentle impact
 * @param restitutionLoss how much less it is for each m/s of the impact
 * @param friction between the ball and the cushion's cloth
 */
public record CushionSpec(double restitution, double restitutionLoss, double friction) {
    /** Refuses a cushion that would give more than it gets. */
    public CushionSpec {
        Arguments.within("a cushion's restitution", restitution, 0.3, 1);
        Arguments.within("a cushion's loss of restitution", restitutionLoss, 0, 1);
        Arguments.within("a cushion's friction", friction, 0, 1);
    }

    double restitutionAt(double closingSpeed) {
        return Math.max(0.55, restitution - restitutionLoss * closingSpeed);
    }
}
