package baize.pool.ai;

import baize.pool.match.StrokeError;
import baize.pool.physics.Strike;
import java.util.Arrays;
import java.util.Random;

/**
 * The stroke errors that every candidate is tried under. Sharing them makes comparisons fair, and spreading them
 * evenly (a Halton sequence, in mirrored pairs) lets a few stand for many. They have nothing to do with a match's draw.
 */
final class ErrorSamples {
    static final int COUNT = 512;

    /** Misses come from the tails of heading and speed, so these are drawn too wide and weighted back. */
    private static final double[] WIDENING = {1.5, 1.5, 1.2, 1, 1};

    private static final int[] BASES = {2, 3, 5, 7, 11};
    private static final double[][] DEVIATIONS = new double[COUNT][StrokeError.DIMENSIONS];
    private static final double[] WEIGHTS = new double[COUNT];

    static {
        for (int pair = 0; pair < COUNT / 2; pair++) {
            double weight = 1;
            for (int axis = 0; axis < BASES.length; axis++) {
                double share = halton(pair + 1, BASES[axis]);
                // The mirror image covers the other sign of the heading.
                double z = axis == 0
                        ? NormalDistribution.bound(1 - share)
                        : Math.copySign(NormalDistribution.bound(Math.abs(2 * share - 1)), share - 0.5);
                DEVIATIONS[2 * pair][axis] = WIDENING[axis] * z;
                DEVIATIONS[2 * pair + 1][axis] = -WIDENING[axis] * z;
                weight *= StrictMath.exp(-0.5 * z * z * (WIDENING[axis] * WIDENING[axis] - 1));
            }
            Arrays.fill(WEIGHTS, 2 * pair, 2 * pair + 2, weight);
        }
    }

    private ErrorSamples() {}

    static Strike apply(int draw, StrokeError error, Strike meant, double ballRadius) {
        return error.apply(meant, ballRadius, DEVIATIONS[draw]);
    }

    static double weight(int draw) {
        return WEIGHTS[draw];
    }

    /** A random number between -1 and 1, most often near 0. */
    static double peaked(Random random) {
        double up = random.nextDouble();
        return up - random.nextDouble();
    }

    private static double halton(int index, int base) {
        double share = 0;
        double digit = 1;
        for (int rest = index; rest > 0; rest /= base) {
            digit /= base;
            share += digit * (rest % base);
        }
        return share;
    }
}
