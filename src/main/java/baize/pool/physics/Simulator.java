package baize.pool.physics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays shots on one table under one model. A shot is a pure function of its balls and its strike, solved from event to
 * event. One simulator serves any number of threads.
 *
 * <pre>{@code
 * Simulator simulator = new Simulator(TableSpec.tournament(), PhysicsModel.spin());
 * Shot shot = simulator.simulate(List.of(Ball.at(0, 0.6, 0.6), Ball.at(1, 0.6, 1.2)), Strike.of(2, Math.PI / 2));
 * }</pre>
 *
 * <p>Every method refuses balls that overlap by more than 1e-9 m, lie off the table, share an id or exceed the limits
 * below. Balls that are already pocketed or off the table take no part and come back as they are.
 */
public final class Simulator {
    /** The most balls in one shot. */
    public static final int MAX_BALLS = Long.SIZE;

    /** The fastest that a ball may be given, in m/s. */
    public static final double MAX_SPEED = 50;

    /** The fastest spin that a ball may be given, in rad/s. */
    public static final double MAX_SPIN = 2000;

    /** A shot with more events than this is cut off, and {@linkplain Outcome#isCapped() says so}. */
    public static final int MAX_EVENTS = 200_000;

    /** Lets a speed that was scaled to its limit pass despite rounding. */
    private static final double ROUNDING = 1 + 1e-12;

    private final TableSpec table;
    private final PhysicsModel model;
    private final BallKind ballZero;
    private final BallKind otherBalls;
    private final Impacts impacts;
    private final RailBlocks blocks;

    /** A simulator for this table and model. */
    public Simulator(TableSpec table, PhysicsModel model) {
        this.table = Objects.requireNonNull(table, "table");
        this.model = Objects.requireNonNull(model, "model");
        if (table.hasOddCueBall() && !model.hasFlight()) {
            throw new IllegalArgumentException("the " + model + " needs a cue ball like the other balls");
        }
        otherBalls = BallKind.of(table.ball(1), table, model);
        ballZero = table.hasOddCueBall() ? BallKind.of(table.ball(Ball.CUE), table, model) : otherBalls;
        blocks = new RailBlocks(table, model);
        impacts = model.hasFlight()
                ? new RealImpacts(table)
                : model.hasSpin() ? new SpinImpacts(table) : new ClassicImpacts(table);
    }

    /** The table that shots are played on. */
    public TableSpec table() {
        return table;
    }

    /** The laws that the balls obey. */
    public PhysicsModel model() {
        return model;
    }

    /** Strikes {@linkplain Strike#ball() a ball}, which must be at rest on the table, and follows every ball until all stop. */
    public Shot simulate(List<Ball> balls, Strike strike) {
        return shot(balls, Objects.requireNonNull(strike, "strike"));
    }

    /** Follows balls that are already moving until all stop. */
    public Shot simulate(List<Ball> balls) {
        return shot(balls, null);
    }

    /** The same result as {@link #simulate(List, Strike)}, bit for bit, without the cost of a trajectory. */
    public Outcome outcome(List<Ball> balls, Strike strike) {
        return new Outcome(run(balls.toArray(new Ball[0]), Objects.requireNonNull(strike, "strike"), null), table);
    }

    /** The same result as {@link #simulate(List)}, bit for bit, without the cost of a trajectory. */
    public Outcome outcome(List<Ball> balls) {
        return new Outcome(run(balls.toArray(new Ball[0]), null, null), table);
    }

    Impacts impacts() {
        return impacts;
    }

    RailBlocks blocks() {
        return blocks;
    }

    private Shot shot(List<Ball> given, @Nullable Strike strike) {
        Ball[] balls = given.toArray(new Ball[0]);
        Trajectory trajectory = new Trajectory(balls);
        return new Shot(run(balls, strike, trajectory), table, trajectory);
    }

    private Recorder.Ending run(Ball[] balls, @Nullable Strike strike, @Nullable Trajectory trajectory) {
        Body[] bodies = bodiesById(balls);
        checkApart(bodies);
        Recorder recorder =
                new Recorder(balls, strike == null ? Ball.CUE : strike.ball(), ballZero.boundary(), trajectory);
        EventLoop loop = new EventLoop(this, bodies, recorder);
        if (strike != null) {
            loop.strike(placeOfRestingBall(bodies, strike.ball()), strike);
        }
        return loop.run(MAX_EVENTS);
    }

    private Body[] bodiesById(Ball[] balls) {
        if (balls.length > MAX_BALLS) {
            throw new IllegalArgumentException(balls.length + " balls are over the limit of " + MAX_BALLS);
        }
        Body[] bodies = new Body[balls.length];
        int count = 0;
        boolean ascending = true;
        for (int i = 0; i < balls.length; i++) {
            ascending &= i == 0 || balls[i - 1].id() < balls[i].id();
            if (balls[i].isInPlay()) {
                bodies[count++] = body(balls[i], i);
            }
        }
        Body[] onTable = count == bodies.length ? bodies : Arrays.copyOf(bodies, count);
        if (!ascending) {
            checkDistinct(balls);
            Arrays.sort(onTable, Comparator.comparingInt(body -> body.id));
        }
        return onTable;
    }

    private Body body(Ball ball, int listIndex) {
        if (!model.hasFlight() && (ball.height() != 0 || ball.vz() != 0)) {
            throw new IllegalArgumentException(
                    "ball " + ball.id() + " has a height or a vertical speed, which only the real model takes");
        }
        Body body = new Body(ball, listIndex, ball.id() == Ball.CUE ? ballZero : otherBalls);
        if (!(body.z > 0 ? blocks.hasRoomFor(body) : table.canRest(body.x, body.y, body.kind.radius()))) {
            throw new IllegalArgumentException(
                    "ball " + ball.id() + " at (" + ball.x() + ", " + ball.y() + ") is off the table or in a cushion");
        }
        if (ball.isMoving()) {
            checkLimit(ball, "speed", ball.speed(), MAX_SPEED, "m/s");
            double spin = Math.sqrt(ball.wx() * ball.wx() + ball.wy() * ball.wy() + ball.wz() * ball.wz());
            checkLimit(ball, "spin", spin, MAX_SPIN, "rad/s");
            if (!model.hasSpin()) {
                body.set(ball.withSpin(0, 0, 0));
            }
        }
        return body;
    }

    private static void checkLimit(Ball ball, String name, double value, double limit, String unit) {
        if (value > limit * ROUNDING) {
            throw new IllegalArgumentException("ball " + ball.id() + " has a " + name + " of " + value + " " + unit
                    + ", over the limit of " + (int) limit);
        }
    }

    private static void checkDistinct(Ball[] balls) {
        for (int i = 0; i < balls.length; i++) {
            for (int j = 0; j < i; j++) {
                if (balls[i].id() == balls[j].id()) {
                    throw new IllegalArgumentException("two balls share the id " + balls[i].id());
                }
            }
        }
    }

    private void checkApart(Body[] bodies) {
        double widest = 2 * Math.max(ballZero.radius(), otherBalls.radius());
        for (int i = 1; i < bodies.length; i++) {
            for (int j = 0; j < i; j++) {
                double dx = bodies[i].x - bodies[j].x;
                double dy = bodies[i].y - bodies[j].y;
                if (dx * dx + dy * dy < widest * widest && bodies[i].gapTo(bodies[j]) < -TableSpec.OVERLAP_TOLERANCE) {
                    throw new IllegalArgumentException("balls " + bodies[j].id + " and " + bodies[i].id + " overlap by "
                            + (float) -bodies[i].gapTo(bodies[j]) + " m");
                }
            }
        }
    }

    private static int placeOfRestingBall(Body[] bodies, int id) {
        for (int i = 0; i < bodies.length; i++) {
            if (bodies[i].id == id) {
                if (bodies[i].toBall(id).isMoving()) {
                    throw new IllegalArgumentException("a strike needs ball " + id + " at rest, but it is moving");
                }
                return i;
            }
        }
        throw new IllegalArgumentException("a strike needs ball " + id + ", the cue ball, on the table");
    }
}
