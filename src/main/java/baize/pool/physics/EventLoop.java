package baize.pool.physics;

import baize.pool.physics.Motion.Phase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of one shot: take the earliest event, resolve it, and plan again for only the balls that it changed.
 *
 * <p>Each ball remembers its own earliest event. A ball whose motion changes searches all the others, so every pair is
 * watched by whichever of the two changed last. An appointment with a ball that has changed since is found to be stale
 * when its time comes, and the search is repeated then. Sets of balls are bits in a long.
 */
final class EventLoop {
    private final Cloth cloth;
    private final Impacts impacts;
    private final Boundary boundary;
    private final double radius;
    private final Ball[] balls;
    private final int cueBall;

    /** The balls on the table, by ascending id, which breaks ties. */
    private final Body[] bodies;

    private final long[] boxes;
    private final double[] dueTimes;
    private final EventLog log;
    private final @Nullable Trajectory trajectory;

    private long onTable;
    private long moving;
    private long due;
    private double now;
    private int firstContact = Body.NONE;
    private double cueBallReach = Double.NEGATIVE_INFINITY;

    EventLoop(Simulator simulator, Ball[] balls, Body[] bodies, int cueBall, @Nullable Trajectory trajectory) {
        cloth = simulator.cloth();
        impacts = simulator.impacts();
        boundary = simulator.boundary();
        radius = simulator.table().ballRadius();
        this.balls = balls;
        this.bodies = bodies;
        this.cueBall = cueBall;
        this.trajectory = trajectory;
        boxes = new long[bodies.length];
        dueTimes = new double[bodies.length];
        log = new EventLog(boundary);
    }

    /** Runs until every ball stands or {@code maxEvents} impacts have happened. */
    Ending run(int maxEvents) {
        begin();
        while (due != 0 && log.size() < maxEvents) {
            int next = earliest();
            Body ball = bodies[next];
            now = dueTimes[next];
            if (ball.partner == Body.NONE) {
                if (ball.obstacle == Body.NONE) {
                    endPhase(next);
                } else {
                    meetObstacle(next);
                }
            } else if (bodies[ball.partner].revision == ball.partnerRevision) {
                collide(Math.min(next, ball.partner), Math.max(next, ball.partner));
            } else {
                schedule(next, onTable);
            }
        }
        return finish();
    }

    /** What a run leaves behind. {@code cueBallReach} is the cue ball's greatest y before its first contact. */
    record Ending(
            List<Ball> balls,
            EventLog events,
            double duration,
            boolean capped,
            int firstContact,
            double cueBallReach) {}

    private void begin() {
        for (int i = 0; i < bodies.length; i++) {
            onTable |= 1L << i;
            bodies[i].frozenTo = boundary.touchedCushions(bodies[i]);
            cloth.launch(bodies[i]);
            plan(i);
        }
        for (long rest = moving; rest != 0; rest &= rest - 1) {
            schedule(Long.numberOfTrailingZeros(rest), onTable);
        }
    }

    private int earliest() {
        int best = Long.numberOfTrailingZeros(due);
        double bestTime = dueTimes[best];
        for (long rest = due & (due - 1); rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            double time = dueTimes[i];
            if (time < bestTime || (time == bestTime && tieRank(i) < tieRank(best))) {
                best = i;
                bestTime = time;
            }
        }
        return best;
    }

    /** Of events at one instant, the one with the lowest ball comes first, and then the lowest partner. */
    private int tieRank(int i) {
        int partner = bodies[i].partner == Body.NONE ? Long.SIZE : bodies[i].partner;
        return Math.min(i, partner) * 2 * Long.SIZE + Math.max(i, partner);
    }

    private void endPhase(int i) {
        Body ball = bodies[i];
        advance(ball, ball.span);
        cloth.nextPhase(ball);
        plan(i);
        schedule(i, onTable);
    }

    private void meetObstacle(int i) {
        Body ball = bodies[i];
        Obstacle obstacle = boundary.obstacle(ball.obstacle);
        advance(ball, ball.freeSeconds);
        if (obstacle.pocket != null) {
            drop(i, obstacle.pocket);
            return;
        }
        double nx = obstacle.normalX(ball);
        double ny = obstacle.normalY(ball);
        log.add(now, ball.x + radius * nx, ball.y + radius * ny, ball.vx * nx + ball.vy * ny);
        log.describe(ball.id, Body.NONE, ball.obstacle, boundary.isAmong(obstacle, ball.frozenTo));
        impacts.bounce(ball, nx, ny);
        cloth.launch(ball);
        plan(i);
        schedule(i, onTable);
    }

    private void drop(int i, Pocket pocket) {
        Body ball = bodies[i];
        log.add(now, ball.x, ball.y, Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy));
        log.describe(ball.id, Body.NONE, ball.obstacle, false);
        balls[ball.listIndex] = new Ball(ball.id, ball.x, ball.y, 0, 0, 0, 0, 0, pocket);
        long others = ~(1L << i);
        onTable &= others;
        moving &= others;
        due &= others;
        if (trajectory != null) {
            trajectory.drop(ball.listIndex, now);
        }
    }

    private void collide(int i, int j) {
        Body first = bodies[i];
        Body second = bodies[j];
        advance(first, now - first.start);
        advance(second, now - second.start);
        double dx = second.x - first.x;
        double dy = second.y - first.y;
        double perDistance = 1 / Math.sqrt(dx * dx + dy * dy);
        double nx = dx * perDistance;
        double ny = dy * perDistance;
        double closing = (first.vx - second.vx) * nx + (first.vy - second.vy) * ny;
        log.add(now, first.x + 0.5 * dx, first.y + 0.5 * dy, closing);
        log.describe(first.id, second.id, Body.NONE, false);
        if (firstContact == Body.NONE && (first.id == cueBall || second.id == cueBall)) {
            firstContact = first.id == cueBall ? second.id : first.id;
        }
        impacts.collide(first, second, nx, ny);
        cloth.launch(first);
        cloth.launch(second);
        plan(i);
        plan(j);
        schedule(i, onTable);
        schedule(j, onTable & ~(1L << i));
    }

    /** Brings a ball up to the present, {@code seconds} after the start of its motion. */
    private void advance(Body ball, double seconds) {
        if (firstContact == Body.NONE && ball.id == cueBall) {
            cueBallReach = Math.max(cueBallReach, Contacts.highest(ball.y, ball.vy, 0.5 * ball.ay, seconds));
        }
        if (ball.frozenTo != 0) {
            ball.frozenTo = boundary.stillFrozen(ball.frozenTo, ball, seconds);
        }
        cloth.advance(ball, seconds);
        ball.start = now;
        ball.revision++;
    }

    /** Takes note of a ball's new motion, and finds where the table ends it. */
    private void plan(int i) {
        Body ball = bodies[i];
        if (ball.phase == Phase.STANDING) {
            moving &= ~(1L << i);
            ball.obstacle = Body.NONE;
            ball.freeSeconds = Contacts.NEVER;
            boxes[i] = Boxes.swept(ball, 0, radius);
        } else {
            moving |= 1L << i;
            boxes[i] = boundary.plan(ball);
        }
        if (trajectory != null) {
            trajectory.add(ball.listIndex, ball.copy());
        }
    }

    /** Finds the ball's next event: its horizon, or an earlier meeting with one of {@code others}. */
    private void schedule(int i, long others) {
        Body ball = bodies[i];
        long self = 1L << i;
        long near = Boxes.overlapping(boxes[i], boxes, 0, boxes.length) & others & ~self;
        if (ball.phase == Phase.STANDING) {
            near &= moving;
        }
        double best = ball.horizon();
        int partner = Body.NONE;
        for (; near != 0; near &= near - 1) {
            int j = Long.numberOfTrailingZeros(near);
            Body other = bodies[j];
            double time = now + meetingTime(ball, other, Math.min(best, other.horizon()) - now);
            if (time < best) {
                best = time;
                partner = j;
                ball.partnerRevision = other.revision;
            }
        }
        ball.partner = partner;
        dueTimes[i] = best;
        due = best == Contacts.NEVER ? due & ~self : due | self;
    }

    private double meetingTime(Body ball, Body other, double limit) {
        double mine = now - ball.start;
        double theirs = now - other.start;
        return Contacts.withCircle(
                ball.xAfter(mine) - other.xAfter(theirs),
                ball.yAfter(mine) - other.yAfter(theirs),
                (ball.vx + ball.ax * mine) - (other.vx + other.ax * theirs),
                (ball.vy + ball.ay * mine) - (other.vy + other.ay * theirs),
                0.5 * (ball.ax - other.ax),
                0.5 * (ball.ay - other.ay),
                2 * radius,
                limit);
    }

    private Ending finish() {
        boolean capped = moving != 0;
        double duration = now;
        for (long rest = onTable; rest != 0; rest &= rest - 1) {
            Body ball = bodies[Long.numberOfTrailingZeros(rest)];
            if (capped) {
                advance(ball, now - ball.start);
            } else if (ball.wz != 0) {
                duration = Math.max(duration, ball.start + cloth.spinSeconds(ball));
            }
            if (ball.revision != 0 || balls[ball.listIndex].isMoving()) {
                balls[ball.listIndex] = new Ball(ball.id, ball.x, ball.y, 0, 0, 0, 0, 0, null);
            }
        }
        return new Ending(List.of(balls), log, duration, capped, firstContact, cueBallReach);
    }
}
