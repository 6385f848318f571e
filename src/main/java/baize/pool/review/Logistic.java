package baize.pool.review;

import java.util.List;

/** Chances and their log odds, with the same bits on every machine. */
final class Logistic {
    private static final double LEAST_CHANCE = 1e-12;

    private Logistic() {}

    static double chance(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    /** The chance that a regression with these weights gives. */
    static double chance(List<Double> weights, double[] features) {
        double sum = 0;
        for (int i = 0; i < features.length; i++) {
            sum += weights.get(i) * features[i];
        }
        return chance(sum);
    }

    static double logOdds(double chance) {
        return StrictMath.log(Math.max(LEAST_CHANCE, chance) / Math.max(LEAST_CHANCE, 1 - chance));
    }
}
