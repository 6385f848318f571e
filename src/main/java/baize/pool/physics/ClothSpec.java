package baize.pool.physics;

/**
 * How a cloth slows a ball under the real model. The other models have figures of their own.
 *
 * @param slidingFriction the coefficient of friction under a ball that slips
 * @param rollingFriction a slowly rolling ball's deceleration, as a share of gravity
 * @param rollingDrag how much more it slows for each m/s of its speed, in m/s²
 * @param spinDecay how fast slow spin about the vertical dies, in rad/s². A sliding ball keeps its spin.
 * @param spinDrag how much faster it dies for each rad/s of it, in rad/s²
 */
record ClothSpec(
        double slidingFriction, double rollingFriction, double rollingDrag, double spinDecay, double spinDrag) {
    /** Refuses a cloth on which a shot would hardly end. */
    ClothSpec {
        Arguments.within("sliding friction", slidingFriction, 0.05, 1);
        Arguments.within("rolling friction", rollingFriction, 0.001, 0.05);
        Arguments.within("rolling drag", rollingDrag, 0, 1);
        Arguments.within("spin decay", spinDecay, 0.5, 100);
        Arguments.within("spin drag", spinDrag, 0, 1);
    }
}
