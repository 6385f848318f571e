package baize.pool.match;

import java.util.Random;

/** Independent streams of chance from one seed, the same on every JVM. */
public final class Seeds {
    private Seeds() {}

    /** Mixes numbers into one seed, with the finalizer of Steele, Lea and Flood's SplitMix64. */
    public static long mix(long... parts) {
        long state = 0;
        for (long part : parts) {
            state += part + 0x9E3779B97F4A7C15L;
            state = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
            state = (state ^ (state >>> 27)) * 0x94D049BB133111EBL;
            state ^= state >>> 31;
        }
        return state;
    }

    /** {@link Random} is the one generator whose algorithms, the Gaussian too, are part of Java's specification. */
    public static Random random(long... parts) {
        return new Random(mix(parts));
    }
}
