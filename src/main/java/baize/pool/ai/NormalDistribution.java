package baize.pool.ai;

/** The standard normal distribution, by arithmetic alone, so that every JVM agrees. */
final class NormalDistribution {
    private NormalDistribution() {}

    /** The chance of falling within {@code z} deviations of the mean (Abramowitz and Stegun, formula 7.1.27). */
    static double within(double z) {
        double x = z * Math.sqrt(0.5);
        double sum = 1 + x * (0.278393 + x * (0.230389 + x * (0.000972 + x * 0.078108)));
        double square = sum * sum;
        return 1 - 1 / (square * square);
    }

    /** The {@code z} at which {@link #within} is {@code chance}. */
    static double bound(double chance) {
        double low = 0;
        double high = 8;
        while (high - low > 1e-6) {
            double middle = (low + high) / 2;
            if (within(middle) < chance) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
