package baize.voxel.world;

/** Repeatable chance for a place: a SplitMix64 stream, started from a seed and a column. */
public final class ColumnRandom {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public ColumnRandom(long seed, int x, int z) {
        state = mix(mix(mix(seed + GOLDEN_GAMMA) + x) + z);
    }

    /** The next value in [0, 1). */
    public double next() {
        state += GOLDEN_GAMMA;
        return (double) (mix(state) >>> 11) * 0x1p-53;
    }

    /** The next whole number from {@code low} to {@code high}, inclusive. */
    public int between(int low, int high) {
        return low + (int) (next() * (high - low + 1));
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
