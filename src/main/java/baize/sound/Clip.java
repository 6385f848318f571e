package baize.sound;

import java.nio.ByteBuffer;

/** A mono sound, scaled so that its peak is just under full level. */
public final class Clip {
    /** Samples a second. */
    public static final int RATE = 44_100;

    private static final double PEAK = 0.9 * Short.MAX_VALUE;

    private final short[] samples;

    /** From samples at {@link #RATE}, on any scale. */
    public Clip(double[] wave) {
        double peak = 0;
        for (double sample : wave) {
            peak = Math.max(peak, Math.abs(sample));
        }
        if (peak == 0 || !Double.isFinite(peak)) {
            throw new IllegalArgumentException("a clip needs finite samples that are not all zero");
        }
        samples = new short[wave.length];
        for (int i = 0; i < wave.length; i++) {
            samples[i] = (short) Math.round(wave[i] * PEAK / peak);
        }
    }

    /** The number of samples. */
    public int length() {
        return samples.length;
    }

    /** One sample, from -1 to 1. */
    public double sample(int index) {
        return samples[index] / (double) Short.MAX_VALUE;
    }

    /** Copies the samples into {@code bytes} as 16-bit PCM, in that buffer's byte order. */
    void copyTo(ByteBuffer bytes) {
        bytes.asShortBuffer().put(samples);
    }
}
