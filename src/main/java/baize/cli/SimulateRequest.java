package baize.cli;

import baize.pool.match.GameRequest;
import baize.pool.match.Physics;
import baize.pool.physics.Ball;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One request of {@code simulate}, as it was written. Its methods turn it into the simulator's terms, or throw an
 * {@link IllegalArgumentException} that names the field at fault.
 */
record SimulateRequest(
        @Nullable Physics physics,
        @Nullable Table table,
        @Nullable List<@Nullable BallFields> balls,
        @Nullable StrikeFields strike,
        @Nullable Boolean pockets,
        @Nullable Double deceleration,
        @Nullable Double clothSpeed,
        @Nullable Double pocketSize,
        @Nullable GameRequest game) {

    record BallFields(
            @Nullable Integer id,
            @Nullable List<@Nullable Double> r,
            @Nullable List<@Nullable Double> v,
            @Nullable List<@Nullable Double> w) {
        Ball toBall() {
            double[] place = vector("r", required("r", r), "x", "y");
            double[] velocity = v == null ? new double[2] : vector("v", v, "x", "y");
            double[] spin = w == null ? new double[3] : vector("w", w, "x", "y", "z");
            return Ball.at(required("id", id), place[0], place[1])
                    .withVelocity(velocity[0], velocity[1])
                    .withSpin(spin[0], spin[1], spin[2]);
        }
    }

    /** Angles are in degrees. */
    record StrikeFields(
            @Nullable Double speed, @Nullable Double heading, double elevation, double side, double height) {
        Strike toStrike() {
            double degrees = finite("heading", required("heading", heading));
            if (!(elevation >= 0 && elevation <= 90)) {
                throw new IllegalArgumentException("elevation must be from 0 to 90 degrees, not " + elevation);
            }
            return Strike.of(required("speed", speed), Math.toRadians(degrees % 360))
                    .withElevation(Math.toRadians(elevation))
                    .withTip(side, height);
        }
    }

    Simulator simulator() {
        // Every setting is checked, also one that the chosen model or table has no use for.
        PhysicsModel classic = deceleration == null ? PhysicsModel.classic() : PhysicsModel.classic(deceleration);
        PhysicsModel spin = clothSpeed == null ? PhysicsModel.spin() : PhysicsModel.spin(clothSpeed);
        double mouth = Objects.requireNonNullElse(pocketSize, TableSpec.STANDARD_POCKET_SIZE);
        TableSpec.tournament(mouth);
        TableSpec spec = Objects.requireNonNullElse(table, Table.CLASSIC).spec(mouth);
        return new Simulator(
                Boolean.FALSE.equals(pockets) ? spec.withoutPockets() : spec, physics == Physics.SPIN ? spin : classic);
    }

    Shot playOn(Simulator simulator) {
        List<Ball> start = new ArrayList<>();
        for (BallFields fields : required("balls", balls)) {
            String name = "balls[" + start.size() + "]";
            start.add(within(name, required(name, fields)::toBall));
        }
        return strike == null
                ? simulator.simulate(start)
                : simulator.simulate(start, within("strike", strike::toStrike));
    }

    /** A sentence for each setting that has no effect in this request. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (deceleration != null && physics == Physics.SPIN) {
            warnings.add("deceleration is ignored: it belongs to the classic model");
        }
        if (clothSpeed != null && physics != Physics.SPIN) {
            warnings.add("clothSpeed is ignored: it belongs to the spin model");
        }
        if (pocketSize != null && (table == null || !table.isAdjustable())) {
            warnings.add("pocketSize is ignored: the classic table's pockets have one size");
        }
        return warnings;
    }

    private static <T> T within(String field, Supplier<T> conversion) {
        try {
            return conversion.get();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(field + ": " + e.getMessage(), e);
        }
    }

    private static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw new IllegalArgumentException(field + " is missing");
        }
        return value;
    }

    private static double finite(String field, @Nullable Double value) {
        if (value == null || !Double.isFinite(value)) {
            throw new IllegalArgumentException(field + " must be a finite number, not " + value);
        }
        return value;
    }

    private static double[] vector(String field, List<@Nullable Double> numbers, String... axes) {
        if (numbers.size() != axes.length) {
            throw new IllegalArgumentException(
                    field + " needs " + axes.length + " numbers, " + List.of(axes) + ", but has " + numbers.size());
        }
        double[] vector = new double[axes.length];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = finite(field + "[" + i + "]", numbers.get(i));
        }
        return vector;
    }
}
