package baize.voxel.terrain;

/** The linear congruential generator that fills a noise's lookup table. Its period is 233,280. */
final class LinearCongruentialRandom {
    private static final long SEED_MODULUS = 999_999_999;
    private static final long MULTIPLIER = 9301;
    private static final long INCREMENT = 49_297;
    private static final long MODULUS = 233_280;

    private long state;

    LinearCongruentialRandom(long seed) {
        long start = seed % SEED_MODULUS;
        // From -6 down, the first draw would be negative, where the original generator fails. Only those are wrapped.
        state = MULTIPLIER * start + INCREMENT < 0 ? start + SEED_MODULUS : start;
    }

    /** The next value in [0, 1). */
    double next() {
        state = (MULTIPLIER * state + INCREMENT) % MODULUS;
        return state / (double) MODULUS;
    }

    int nextBelow(int bound) {
        return (int) (next() * bound);
    }
}
