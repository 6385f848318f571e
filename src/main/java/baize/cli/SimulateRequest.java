package baize.cli;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import baize.pool.match.GameRequest;
import baize.pool.match.Physics;
import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Table;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.Arrays;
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
        @Nullable List<@Nullable Double> at,
        @Nullable GameRequest game) {
    static final int MAX_TIMES = 100_000;

    record BallFields(
            @Nullable Integer id,
            @Nullable List<@Nullable Double> r,
            @Nullable List<@Nullable Double> v,
            @Nullable List<@Nullable Double> w) {
        Ball toBall(PhysicsModel model) {
            double[] place = withOptionalThird("r", required("r", r), "gap", model);
            double[] velocity = v == null ? new double[3] : withOptionalThird("v", v, "z", model);
            double[] spin = w == null ? new double[3] : vector("w", w, "x", "y", "z");
            return Ball.at(required("id", id), place[0], place[1])
                    .withHeight(place[2])
                    .withVelocity(velocity[0], velocity[1], velocity[2])
                    .withSpin(spin[0], spin[1], spin[2]);
        }
    }

    /** Angles are in degrees. */
    @JsonInclude(NON_NULL)
    record StrikeFields(
            @Nullable Double speed,
            @Nullable Double heading,
            double elevation,
            double side,
            double height,
            int ball,
            @Nullable Cue cue) {
        static StrikeFields of(Strike strike) {
            return new StrikeFields(
                    strike.speed(),
                    Math.toDegrees(strike.heading()),
                    Math.toDegrees(strike.elevation()),
                    strike.side(),
                    strike.height(),
                    strike.ball(),
                    strike.cue() == Cue.PLAYING ? null : strike.cue());
        }

        Strike toStrike() {
            double degrees = finite("heading", required("heading", heading));
            if (!(elevation >= 0 && elevation <= 90)) {
                throw new IllegalArgumentException("elevation must be from 0 to 90 degrees, not " + elevation);
            }
            return Strike.of(required("speed", speed), Math.toRadians(degrees % 360))
                    .withElevation(Math.toRadians(elevation))
                    .withTip(side, height)
                    .onBall(ball)
                    .withCue(Objects.requireNonNullElse(cue, Cue.PLAYING));
        }
    }

    Simulator simulator() {
        // Every setting is checked, also one that the chosen model or table has no use for.
        PhysicsModel classic = deceleration == null ? PhysicsModel.classic() : PhysicsModel.classic(deceleration);
        PhysicsModel spin = clothSpeed == null ? PhysicsModel.spin() : PhysicsModel.spin(clothSpeed);
        PhysicsModel real = clothSpeed == null ? PhysicsModel.real() : PhysicsModel.real(clothSpeed);
        double mouth = Objects.requireNonNullElse(pocketSize, TableSpec.STANDARD_POCKET_SIZE);
        TableSpec.tournament(mouth);
        TableSpec spec = chosenTable().spec(mouth);
        PhysicsModel model = switch (chosenPhysics()) {
            case CLASSIC -> classic;
            case SPIN -> spin;
            case REAL -> real;
        };
        return new Simulator(Boolean.FALSE.equals(pockets) ? spec.withoutPockets() : spec, model);
    }

    /** The times at which frames are wanted, if any are. */
    @Nullable
    List<Double> frameTimes() {
        if (at == null) {
            return null;
        }
        List<Double> times = new ArrayList<>();
        for (Double given : at) {
            String name = "at[" + times.size() + "]";
            double time = finite(name, given);
            if (time < 0) {
                throw new IllegalArgumentException(name + " must be 0 or more seconds, not " + time);
            }
            times.add(time);
        }
        return times;
    }

    int struckBall() {
        return strike == null ? Ball.CUE : strike.ball();
    }

    Shot playOn(Simulator simulator) {
        List<Ball> start = new ArrayList<>();
        for (BallFields fields : required("balls", balls)) {
            String name = "balls[" + start.size() + "]";
            BallFields given = required(name, fields);
            start.add(within(name, () -> given.toBall(simulator.model())));
        }
        return strike == null
                ? simulator.simulate(start)
                : simulator.simulate(start, within("strike", strike::toStrike));
    }

    /** A sentence for each setting that has no effect in this request. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (deceleration != null && chosenPhysics() != Physics.CLASSIC) {
            warnings.add("deceleration is ignored: it belongs to the classic model");
        }
        if (clothSpeed != null && chosenPhysics() == Physics.CLASSIC) {
            warnings.add("clothSpeed is ignored: it belongs to the spin model and the real model");
        }
        if (strike != null && strike.cue() != null && chosenPhysics() != Physics.REAL) {
            warnings.add("strike.cue is ignored: it belongs to the real model");
        }
        if (pocketSize != null && !chosenTable().isAdjustable()) {
            warnings.add("pocketSize is ignored: it cannot be set on the " + chosenTable() + " table");
        }
        return warnings;
    }

    private Physics chosenPhysics() {
        // Of the tables, only the one with a smaller cue ball leaves no choice.
        boolean needsReal = chosenTable() == Table.BLACKBALL
                || (game != null && !game.rules().tables().get(0).isAmerican());
        return Objects.requireNonNullElse(physics, needsReal ? Physics.REAL : Physics.CLASSIC);
    }

    private Table chosenTable() {
        return Objects.requireNonNullElse(
                table, game == null ? Table.CLASSIC : game.rules().tables().get(0));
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

    private static double[] withOptionalThird(
            String field, List<@Nullable Double> numbers, String third, PhysicsModel model) {
        if (numbers.size() == 3 && !model.hasFlight()) {
            throw new IllegalArgumentException(
                    field + " needs 2 numbers, [x, y], but has 3: only the real model has heights");
        }
        return numbers.size() >= 3 && model.hasFlight()
                ? vector(field, numbers, "x", "y", third)
                : Arrays.copyOf(vector(field, numbers, "x", "y"), 3);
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
