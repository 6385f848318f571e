package baize.pool.fit;

import baize.pool.fit.Descent.Result;
import baize.pool.physics.CaromFigures;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Simulator;
import baize.pool.physics.TableSpec;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/**
 * Fits the carom table's figures to a tracks file, and prints them. Every fourth shot is held out, and is used only for
 * the last line of the report. With {@code check} after the file's name, it only reports on the built-in figures.
 *
 * <p>Each step is one of Gauss and Newton on the figures, with each shot's own unknowns eliminated. Shots are weighted so
 * that the sum of the logarithms of their errors falls, which keeps a few lost shots from ruling the rest.
 */
public final class CaromCalibration {
    private static final int ROUNDS = 6;
    private static final int STEPS_A_ROUND = 4;
    private static final int SAMPLES = 90;
    private static final int DESCENT_STEPS = 10;
    private static final double DIFFERENCE_STEP = 1e-5;
    private static final double DAMPING = 0.5;

    /** In metres: a shot's weight stops growing at about this error. */
    private static final double GOOD_ENOUGH = 0.012;

    /** In metres: a shot with a larger error is searched afresh, every other round. */
    private static final double SUSPECT = 0.04;

    /** No shot weighs more than this in a step. Thin hits would, and slopes that straddle a kiss are ignored outright. */
    private static final double MOST_CURVATURE = 15.0 * CaromFigures.COUNT;

    private static final double STRADDLING = 3e4;

    private final List<TrackedShot> shots;
    private final Result[] fits;
    private RealVector figures = new ArrayRealVector(CaromFigures.COUNT);
    private Simulator simulator = CaromFigures.simulator(figures.toArray());

    /** One shot's share of the normal equations, and how its unknowns follow the figures. */
    private record Share(RealMatrix curvature, RealVector gradient, RealMatrix following) {}

    private CaromCalibration(List<TrackedShot> shots) {
        this.shots = shots;
        fits = new Result[shots.size()];
    }

    public static void main(String[] args) {
        List<TrackedShot> all = TrackFile.read(Path.of(args[0])).shots();
        Simulator simulator = new Simulator(TableSpec.carom(), PhysicsModel.real());
        if (args.length == 1) {
            simulator = new CaromCalibration(part(all, false)).calibrate();
        }
        TableSpec table = simulator.table();
        System.out.println(CaromFigures.describe(table));
        Simulator chosen = simulator;
        report(
                "held out",
                part(all, true).stream()
                        .mapToDouble(shot -> StrikeSearch.fit(chosen, shot).rms())
                        .toArray());
    }

    private static List<TrackedShot> part(List<TrackedShot> all, boolean heldOut) {
        return IntStream.range(0, all.size())
                .filter(i -> (i % 4 == 3) == heldOut)
                .mapToObj(all::get)
                .toList();
    }

    private static void report(String title, double[] errors) {
        double[] cm = Arrays.stream(errors).sorted().map(metres -> 100 * metres).toArray();
        int count = cm.length;
        System.out.printf(
                "%s: %d shots, median %.2f cm, quartiles %.2f and %.2f, nine in ten under %.2f, worst %.1f%n",
                title, count, cm[count / 2], cm[count / 4], cm[3 * count / 4], cm[9 * count / 10], cm[count - 1]);
    }

    private Simulator calibrate() {
        Arrays.setAll(
                fits,
                i -> descend(
                        i, new StrikeSearch(simulator, shots.get(i), 0).search().guess()));
        for (int round = 1; round <= ROUNDS; round++) {
            for (int step = 0; step < STEPS_A_ROUND; step++) {
                step();
            }
            for (int i = 0; i < fits.length; i++) {
                StrikeSearch search = new StrikeSearch(simulator, shots.get(i), round);
                boolean afresh = round % 2 == 0 && fits[i].rms() > SUSPECT;
                Result found = descend(
                        i,
                        afresh
                                ? search.search().guess()
                                : search.improve(List.of(fits[i].guess()), Double.POSITIVE_INFINITY)
                                        .get(0));
                fits[i] = found.rms() < fits[i].rms() ? found : fits[i];
            }
            report(
                    "round " + round,
                    Arrays.stream(fits).mapToDouble(Result::rms).toArray());
        }
        return simulator;
    }

    private void step() {
        List<Simulator> varied = IntStream.range(0, CaromFigures.COUNT)
                .mapToObj(k -> {
                    RealVector moved = figures.copy();
                    moved.addToEntry(k, DIFFERENCE_STEP);
                    return CaromFigures.simulator(moved.toArray());
                })
                .toList();
        List<Share> shares =
                IntStream.range(0, fits.length).mapToObj(i -> share(i, varied)).toList();
        RealMatrix curvature = shares.stream()
                .map(Share::curvature)
                .reduce(
                        MatrixUtils.createRealIdentityMatrix(CaromFigures.COUNT).scalarMultiply(DAMPING),
                        RealMatrix::add);
        RealVector gradient =
                shares.stream().map(Share::gradient).reduce(RealVector::add).orElseThrow();
        RealVector change =
                new QRDecomposition(curvature).getSolver().solve(gradient).mapMultiply(-1);
        figures = figures.add(change);
        simulator = CaromFigures.simulator(figures.toArray());
        for (int i = 0; i < fits.length; i++) {
            RealVector before = new ArrayRealVector(fits[i].guess().values());
            Result followed = descend(
                    i,
                    Guess.of(before.subtract(shares.get(i).following().operate(change))
                            .toArray()));
            Result stayed = descend(i, fits[i].guess());
            fits[i] = followed.rms() < stayed.rms() ? followed : stayed;
        }
    }

    private Share share(int shot, List<Simulator> varied) {
        Guess guess = fits[shot].guess();
        double squaredError = fits[shot].rms() * fits[shot].rms();
        Misfit misfit = misfit(simulator, shot);
        double[] values = misfit.residuals(guess);
        RealVector residuals = new ArrayRealVector(values);
        RealMatrix own = new Array2DRowRealMatrix(misfit.slopes(guess, values), false);
        RealMatrix shared = new Array2DRowRealMatrix(values.length, CaromFigures.COUNT);
        for (int k = 0; k < CaromFigures.COUNT; k++) {
            RealVector moved = new ArrayRealVector(misfit(varied.get(k), shot).residuals(guess));
            shared.setColumnVector(k, moved.subtract(residuals).mapDivide(DIFFERENCE_STEP));
        }
        RealMatrix tether = MatrixUtils.createRealIdentityMatrix(Guess.UNKNOWNS).scalarMultiply(squaredError);
        RealMatrix coupling = own.transposeMultiply(shared);
        RealMatrix following = new QRDecomposition(own.transposeMultiply(own).add(tether))
                .getSolver()
                .solve(coupling);
        RealMatrix curvature = shared.transposeMultiply(shared).subtract(coupling.transposeMultiply(following));
        RealVector gradient = shared.preMultiply(residuals).subtract(following.preMultiply(own.preMultiply(residuals)));
        double weight = 1 / (squaredError + GOOD_ENOUGH * GOOD_ENOUGH);
        double size = weight * curvature.getTrace();
        weight *= size > 0 && size < STRADDLING ? Math.min(1, MOST_CURVATURE / size) : 0;
        return new Share(curvature.scalarMultiply(weight), gradient.mapMultiply(weight), following);
    }

    private Result descend(int shot, Guess from) {
        return new Descent(misfit(simulator, shot), from, DESCENT_STEPS).result();
    }

    private Misfit misfit(Simulator on, int shot) {
        return new Misfit(on, shots.get(shot), Double.POSITIVE_INFINITY, SAMPLES);
    }
}
