package baize.sound;

import java.nio.ShortBuffer;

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

    /** The samples as 16-bit PCM, for reading only. */
    public ShortBuffer pcm() {
        return ShortBuffer.wrap(samples).asReadOnlyBuffer();
    }
}
