package baize.sound;

import java.util.Random;

/**
 * Builds a clip from the two things that a knock is made of: ringing modes and bursts of noise. Times are in seconds,
 * and a decay is the time in which the level falls by a factor of e.
 */
public final class Synth {
    private static final double FADE_SECONDS = 0.01;

    /** After this many decay times a partial is below the last bit of a sample. */
    private static final int AUDIBLE_DECAYS = 11;

    /** A mode swells for this part of a cycle; starting at once would add a click that the object does not make. */
    private static final double ATTACK_CYCLES = 0.25;

    private static final int ECHOES = 220;
    private static final double FIRST_ECHO_SECONDS = 0.006;
    private static final double ROOM_DECAY_SECONDS = 0.055;
    private static final double ECHO_CUTOFF_HZ = 3500;

    private final double[] wave;

    /** Seeded, so that a clip is the same at every start. */
    private final Random random = new Random(1);

    /** Silence of this length. */
    public Synth(double seconds) {
        wave = new double[samples(seconds)];
    }

    /** Adds a mode that rings at {@code hertz}. */
    public Synth ring(double start, double hertz, double decay, double level) {
        return glide(start, hertz, hertz, decay, level);
    }

    /** Adds a tone whose pitch slides from one frequency towards another as it dies away. */
    public Synth glide(double start, double fromHertz, double toHertz, double decay, double level) {
        int first = samples(start);
        int count = Math.min(wave.length - first, samples(AUDIBLE_DECAYS * decay));
        double phase = 0;
        for (int i = 0; i < count; i++) {
            double time = (double) i / Clip.RATE;
            double fading = Math.exp(-time / decay);
            double swell = Math.min(1, time * fromHertz / ATTACK_CYCLES);
            wave[first + i] += level * swell * fading * Math.sin(phase);
            phase += 2 * Math.PI * (toHertz + (fromHertz - toHertz) * fading) / Clip.RATE;
        }
        return this;
    }

    /** Adds noise in a band about an octave wide round {@code hertz}. An infinite decay holds it steady. */
    public Synth noise(double start, double hertz, double decay, double level) {
        int first = samples(start);
        double[] band = band(Math.min(wave.length - first, samples(AUDIBLE_DECAYS * decay)), hertz);
        for (int i = 0; i < band.length; i++) {
            wave[first + i] += level * band[i] * Math.exp(-i / (decay * Clip.RATE));
        }
        return this;
    }

    /** Adds the echoes of a furnished room to what is there so far. At 1 they hold as much energy as the sound. */
    public Synth room(double level) {
        double[] dull = wave.clone();
        double smoothing = 1 - Math.exp(-2 * Math.PI * ECHO_CUTOFF_HZ / Clip.RATE);
        for (int i = 1; i < dull.length; i++) {
            dull[i] = dull[i - 1] + smoothing * (dull[i] - dull[i - 1]);
        }
        double span = 5 * ROOM_DECAY_SECONDS;
        double strength = level / Math.sqrt(ECHOES * ROOM_DECAY_SECONDS / (2 * span));
        for (int echo = 0; echo < ECHOES; echo++) {
            double delay = span * (echo + random.nextDouble()) / ECHOES;
            double gain = (random.nextBoolean() ? strength : -strength) * Math.exp(-delay / ROOM_DECAY_SECONDS);
            int offset = samples(FIRST_ECHO_SECONDS + delay);
            for (int i = offset; i < wave.length; i++) {
                wave[i] += gain * dull[i - offset];
            }
        }
        return this;
    }

    /** The sound, faded at its end so that it stops without a click. */
    public Clip toClip() {
        double[] faded = wave.clone();
        int fade = Math.min(faded.length, samples(FADE_SECONDS));
        for (int i = 0; i < fade; i++) {
            faded[faded.length - 1 - i] *= (double) i / fade;
        }
        return new Clip(faded);
    }

    /** The sound as it is, for looping. Steady noise joins its own start without a seam. */
    public Clip toLoop() {
        return new Clip(wave);
    }

    /** Noise with an RMS of 1, filtered twice because one filter leaves a hiss above the band. */
    private double[] band(int count, double hertz) {
        double[] white = random.doubles(Math.max(0, count), -1, 1).toArray();
        double[] band = bandPass(bandPass(white, hertz), hertz);
        double energy = 0;
        for (double sample : band) {
            energy += sample * sample;
        }
        for (int i = 0; i < band.length; i++) {
            band[i] /= Math.sqrt(energy / band.length);
        }
        return band;
    }

    /** A trapezoidal state-variable filter. It goes round twice, so that the result's end leads into its start. */
    private static double[] bandPass(double[] input, double hertz) {
        double[] output = new double[input.length];
        double tuning = Math.tan(Math.PI * Math.min(0.45, hertz / Clip.RATE));
        double bandState = 0;
        double lowState = 0;
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < input.length; i++) {
                output[i] = (bandState + tuning * (input[i] - lowState)) / (1 + tuning * (tuning + 1));
                bandState = 2 * output[i] - bandState;
                lowState += 2 * tuning * output[i];
            }
        }
        return output;
    }

    private static int samples(double seconds) {
        return (int) (seconds * Clip.RATE);
    }
}
