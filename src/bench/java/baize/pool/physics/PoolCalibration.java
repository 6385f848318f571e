package baize.pool.physics;

import baize.pool.physics.Experiments.Comparison;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;

/** Fits the pool table's figures to the small measured tables, then lists the built-in figures' results beside them. */
public final class PoolCalibration {
    private static final TableSpec POOL = TableSpec.tournament();
    private static final CushionSpec RUBBER = POOL.cushion();

    private PoolCalibration() {}

    public static void main(String[] args) {
        fit(
                "restitutions",
                new double[] {0.9, 0.9, 0.9, 0.9, 0.9},
                new double[] {0.5, 0.5, 0.5, 0.5, 0.5},
                new double[] {0.99, 0.99, 0.99, 0.99, 0.99},
                f -> withCushion(Arrays.stream(f).boxed().toList(), RUBBER.frictionAlong(), RUBBER.springBack()),
                tests -> Experiments.rms(tests.rebounds()));
        fit(
                "friction along and spring-back",
                new double[] {0.25, 0.25},
                new double[] {0.1, 0},
                new double[] {0.6, 0.6},
                f -> withCushion(RUBBER.restitutions(), f[0], f[1]),
                tests -> Experiments.rms(tests.banks()));
        fit(
                "slow friction, fast friction and decay",
                new double[] {0.12, 0.02, 1},
                new double[] {0.05, 0, 0.1},
                new double[] {0.3, 0.1, 3},
                f -> POOL.toBuilder()
                        .ballSurface(new BallSurface(POOL.ballSurface().restitution(), f[0], f[1], f[2]))
                        .build(),
                tests -> Experiments.rms(tests.throwAngles("throw")));
        Experiments pool = new Experiments(POOL);
        Experiments snooker = new Experiments(TableSpec.snooker());
        list("rebound", snooker.rebounds());
        list("throw (Alciatore)", pool.throwAngles("throw"));
        list("throw (Colenso)", pool.throwAngles("throwColenso"));
        list("squirt", pool.squirts());
        list("banks", pool.banks());
        list("cue ball after a collision", snooker.speedsAfterCollision(0));
        list("object ball after a collision", snooker.speedsAfterCollision(1));
    }

    private static TableSpec withCushion(List<Double> restitutions, double frictionAlong, double springBack) {
        return POOL.toBuilder()
                .cushion(new CushionSpec(
                        restitutions, frictionAlong, RUBBER.frictionUp(), springBack, RUBBER.twistFriction()))
                .build();
    }

    private static void fit(
            String title,
            double[] start,
            double[] least,
            double[] most,
            Function<double[], TableSpec> table,
            ToDoubleFunction<Experiments> error) {
        double[] best = new BOBYQAOptimizer(2 * start.length + 1, 0.02, 1e-5)
                .optimize(
                        new ObjectiveFunction(figures -> error.applyAsDouble(new Experiments(table.apply(figures)))),
                        GoalType.MINIMIZE,
                        new InitialGuess(start),
                        new SimpleBounds(least, most),
                        new MaxEval(20_000))
                .getPoint();
        System.out.println(title + ": " + Arrays.toString(best));
    }

    private static void list(String title, List<Comparison> rows) {
        System.out.printf("%s: RMS error %.3f%n", title, Experiments.rms(rows));
        for (Comparison row : rows) {
            System.out.printf("  %s: measured %.2f, simulated %.2f%n", row.setting(), row.measured(), row.simulated());
        }
    }
}
