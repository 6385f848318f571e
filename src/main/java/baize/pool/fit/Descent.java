package baize.pool.fit;

import java.util.Arrays;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LeastSquaresBuilder;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LevenbergMarquardtOptimizer;
import org.hipparchus.optim.nonlinear.vector.leastsquares.ValueAndJacobianFunction;
import org.hipparchus.util.Pair;

/** One run of Levenberg and Marquardt's method, from a guess down to the best one near it. */
final class Descent implements ValueAndJacobianFunction {
    /** A step that gains less than this share of the squared error ends the run. */
    private static final double LEAST_GAIN = 2e-3;

    /** Metres of error for each unit that an unknown strays. It holds still those that the samples do not decide. */
    private static final double TETHER = 1e-4;

    private static final LevenbergMarquardtOptimizer OPTIMIZER = new LevenbergMarquardtOptimizer()
            .withCostRelativeTolerance(LEAST_GAIN)
            .withInitialStepBoundFactor(1);

    private final Misfit misfit;
    private final double[] origin;
    private Result best;
    private double[] lastOffset = {};
    private double[] lastResiduals = {};

    /** The best guess that was seen, with its RMS error in metres, times its handicap. */
    record Result(Guess guess, double rms) {}

    /** Tries at most {@code steps} steps. */
    Descent(Misfit misfit, Guess start, int steps) {
        this.misfit = misfit;
        origin = start.values();
        best = new Result(start, Double.POSITIVE_INFINITY);
        try {
            OPTIMIZER.optimize(new LeastSquaresBuilder()
                    .model(this)
                    .start(new double[Guess.UNKNOWNS])
                    .target(new double[2 * misfit.samples() + Guess.UNKNOWNS])
                    .lazyEvaluation(true)
                    .maxEvaluations(steps + 1)
                    .maxIterations(steps + 1)
                    .build());
        } catch (MathIllegalStateException outOfSteps) {
            // Most runs end so, and the best guess so far is all that is wanted of them.
        }
    }

    Result result() {
        return best;
    }

    @Override
    public Pair<RealVector, RealMatrix> value(RealVector offset) {
        return new Pair<>(computeValue(offset.toArray()), computeJacobian(offset.toArray()));
    }

    @Override
    public RealVector computeValue(double[] offset) {
        double[] residuals = residualsAt(offset);
        double[] all = Arrays.copyOf(residuals, residuals.length + Guess.UNKNOWNS);
        for (int i = 0; i < Guess.UNKNOWNS; i++) {
            all[residuals.length + i] = TETHER * offset[i];
        }
        return new ArrayRealVector(all, false);
    }

    @Override
    public RealMatrix computeJacobian(double[] offset) {
        double[][] slopes = misfit.slopes(guessAt(offset), residualsAt(offset));
        double[][] all = Arrays.copyOf(slopes, slopes.length + Guess.UNKNOWNS);
        for (int i = 0; i < Guess.UNKNOWNS; i++) {
            all[slopes.length + i] = new double[Guess.UNKNOWNS];
            all[slopes.length + i][i] = TETHER;
        }
        return new Array2DRowRealMatrix(all, false);
    }

    private double[] residualsAt(double[] offset) {
        if (!Arrays.equals(offset, lastOffset)) {
            Guess guess = guessAt(offset);
            lastOffset = offset.clone();
            lastResiduals = misfit.residuals(guess);
            double rms = new ArrayRealVector(lastResiduals, false).getNorm();
            best = rms < best.rms() ? new Result(guess, rms) : best;
        }
        return lastResiduals;
    }

    private Guess guessAt(double[] offset) {
        double[] values = origin.clone();
        Arrays.setAll(values, i -> origin[i] + offset[i]);
        return Guess.of(values);
    }
}
