package baize.voxel.terrain;

/** The low, rolling hills of one seed. Immutable, and safe to share between threads. */
public final class Terrain {
    private static final double NOISE_UNITS_PER_BLOCK = 0.01;
    private static final double GREATEST_RELIEF = 32;

    private final SimplexNoise shape;
    private final SimplexNoise relief;

    /**
     * Makes the land of a seed.
     *
     * @param seed any number, zero and negative ones included; there are 233,280 different lands
     */
    public Terrain(long seed) {
        shape = new SimplexNoise(seed, 4, 0.5, 2);
        relief = new SimplexNoise(seed, 2, 0.9, 2);
    }

    /** The y of the surface block in column ({@code x}, {@code z}): from 0 to 32, and 8 at the origin. */
    public int height(long x, long z) {
        double u = (double) x * NOISE_UNITS_PER_BLOCK;
        double v = (double) z * NOISE_UNITS_PER_BLOCK;
        return (int) Math.max(0, shape.at(u, v) * (relief.at(-u, -v) * GREATEST_RELIEF));
    }
}
