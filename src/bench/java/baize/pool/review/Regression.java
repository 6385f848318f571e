package baize.pool.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Logistic regression by Newton's method, drawn towards prior weights. */
final class Regression {
    private static final int ITERATIONS = 16;

    /** No weight moves further than this in one iteration. */
    private static final double LONGEST_STEP = 0.5;

    record Sample(double[] features, boolean happened, double weight) {}

    private Regression() {}

    /** {@code pull} is one over the variance of each weight about its prior. Weights come to four decimals. */
    static List<Double> fit(List<Sample> samples, List<Double> prior, double pull) {
        int size = prior.size();
        List<Double> weights = new ArrayList<>(prior);
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            // The Hessian, with the gradient as its last column.
            double[][] system = new double[size][size + 1];
            for (int i = 0; i < size; i++) {
                system[i][i] = pull;
                system[i][size] = pull * (prior.get(i) - weights.get(i));
            }
            for (Sample sample : samples) {
                double chance = Logistic.chance(weights, sample.features);
                for (int i = 0; i < size; i++) {
                    double share = sample.weight * sample.features[i];
                    system[i][size] += share * ((sample.happened ? 1 : 0) - chance);
                    for (int j = 0; j < size; j++) {
                        system[i][j] += share * sample.features[j] * chance * (1 - chance);
                    }
                }
            }
            double[] step = solve(system);
            double longest = Arrays.stream(step).map(Math::abs).max().orElseThrow();
            for (int i = 0; i < size; i++) {
                weights.set(i, weights.get(i) + step[i] / Math.max(1, longest / LONGEST_STEP));
            }
        }
        return weights.stream().map(weight -> Math.round(weight * 1e4) / 1e4).toList();
    }

    /** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
    private static double[] solve(double[][] system) {
        int size = system.length;
        for (int pivot = 0; pivot < size; pivot++) {
            for (int row = 0; row < size; row++) {
                double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
                for (int column = pivot; column <= size; column++) {
                    system[row][column] -= factor * system[pivot][column];
                }
            }
        }
        return IntStream.range(0, size)
                .mapToDouble(i -> system[i][size] / system[i][i])
                .toArray();
    }
}
