package baize.voxel.terrain;

import java.util.function.DoubleUnaryOperator;

/**
 * Seeded simplex noise in two and three dimensions, summed over octaves. Immutable, and safe to share between threads.
 *
 * <p>Values lie between 0 and 1, around 0.5. The first octave's features are about one unit across.
 */
public final class SimplexNoise {
    private final SimplexOctave octave;
    private final int octaves;
    private final double persistence;
    private final double lacunarity;

    /**
     * Makes a noise source.
     *
     * @param seed any number; there are 233,280 different noises, so some seeds share one
     * @param octaves how many layers to sum; fewer than one counts as one
     * @param persistence each layer's weight relative to the layer before
     * @param lacunarity each layer's frequency relative to the layer before
     * @throws IllegalArgumentException if {@code persistence} or {@code lacunarity} is negative or not finite
     */
    public SimplexNoise(long seed, int octaves, double persistence, double lacunarity) {
        this.octave = new SimplexOctave(seed);
        this.octaves = Math.max(1, octaves);
        this.persistence = requireRatio("persistence", persistence);
        this.lacunarity = requireRatio("lacunarity", lacunarity);
    }

    /**
     * The noise at a point of the plane.
     *
     * @throws IllegalArgumentException if a coordinate is not finite
     */
    public double at(double x, double y) {
        requireFinite("x", x);
        requireFinite("y", y);
        return sumOfOctaves(frequency -> octave.at(x * frequency, y * frequency));
    }

    /**
     * The noise at a point of space. It is a different function from the plane's, also where {@code z} is 0.
     *
     * @throws IllegalArgumentException if a coordinate is not finite
     */
    public double at(double x, double y, double z) {
        requireFinite("x", x);
        requireFinite("y", y);
        requireFinite("z", z);
        return sumOfOctaves(frequency -> octave.at(x * frequency, y * frequency, z * frequency));
    }

    private double sumOfOctaves(DoubleUnaryOperator octaveAtFrequency) {
        double sum = 0;
        double totalWeight = 0;
        double frequency = 1;
        double weight = 1;
        for (int octave = 0; octave < octaves; octave++) {
            sum += octaveAtFrequency.applyAsDouble(frequency) * weight;
            totalWeight += weight;
            frequency *= lacunarity;
            weight *= persistence;
        }
        return (1 + sum / totalWeight) / 2;
    }

    private static double requireRatio(String name, double value) {
        requireFinite(name, value);
        if (value < 0) {
            throw new IllegalArgumentException(name + " must not be negative, but is " + value);
        }
        return value;
    }

    private static void requireFinite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be finite, but is " + value);
        }
    }
}
