package baize.pool.physics;

/**
 * How a cloth slows a ball under the real model. The other models have figures of their own.
 *
 * @param slidingFriction the coefficient of friction under a ball that slips
 * @param rollingFriction a rolling ball's deceleration, as a share of gravity
 * @param spinDecay how fast spin about the vertical dies, in rad/s²
 */
public record ClothSpec(double slidingFriction, double rollingFriction, double spinDecay) {
    /** Refuses a cloth on which a shot would hardly end. */
    public ClothSpec {
        Arguments.within("sliding friction", slidingFriction, 0.05, 1);
        Arguments.within("rolling friction", rollingFriction, 0.001, 0.05);
        Arguments.within("spin decay", spinDecay, 0.5, 100);
    }
}
