package baize.pool.physics;

import baize.pool.physics.Motion.Phase;
import baize.pool.physics.ShotEvent.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of one shot: take the earliest event from the {@link Schedule}, resolve it, and plan again for only the balls
 * that it changed.
 */
final class EventLoop {
    /** A ball that lies on something other than the cloth bounces there every millisecond. After this many, it stays. */
    private static final int MOST_IMPACTS_ALOFT = 3000;

    private final TableSpec table;
    private final Impacts impacts;
    private final RailBlocks blocks;
    private final Cluster.@Nullable Springs springs;
    private final Ball[] balls;
    private final int cueBall;

    /** The balls in play, by ascending id, which breaks ties. */
    private final Body[] bodies;

    private final Schedule schedule;
    private final EventLog log;
    private final @Nullable Trajectory trajectory;

    private @Nullable Stroke stroke;
    private int struck = Body.NONE;

    /** A bit for each ball that the struck ball touched at the start. */
    private long frozenToCueBall;

    private double now;
    private int unreported;
    private int firstContact = Body.NONE;
    private double cueBallReach = Double.NEGATIVE_INFINITY;

    EventLoop(Simulator simulator, Ball[] balls, Body[] bodies, int cueBall, @Nullable Trajectory trajectory) {
        table = simulator.table();
        impacts = simulator.impacts();
        blocks = simulator.blocks();
        springs = simulator.springs();
        this.balls = balls;
        this.bodies = bodies;
        this.cueBall = cueBall;
        this.trajectory = trajectory;
        schedule = new Schedule(bodies, blocks, trajectory);
        log = new EventLog(simulator.kindOf(Ball.CUE).boundary());
    }

    /** What a run leaves behind. {@code cueBallReach} is the cue ball's greatest y before its first contact. */
    record Ending(
            List<Ball> balls,
            EventLog events,
            double duration,
            boolean capped,
            int firstContact,
            double cueBallReach,
            boolean doubleHit) {}

    /** Strikes the ball at this place among the bodies. It comes before {@link #run}. */
    void strike(int i, Strike strike) {
        Body ball = bodies[i];
        if (springs == null) {
            impacts.strike(ball, strike);
            return;
        }
        struck = i;
        stroke = new Stroke(ball, strike);
        if (!strikeAmongOthers(stroke, springs)) {
            stroke.hitAlone();
        }
    }

    /** Runs until every ball stands or {@code maxEvents} impacts have happened. */
    Ending run(int maxEvents) {
        begin();
        while (log.size() + unreported < maxEvents) {
            int next = schedule.earliest();
            double time = next == Body.NONE ? Contacts.NEVER : schedule.dueTime(next);
            if (stroke != null && !stroke.isOver(now) && followThrough(stroke, time)) {
                continue;
            }
            if (next == Body.NONE) {
                break;
            }
            now = time;
            resolve(next);
        }
        return finish();
    }

    private void begin() {
        for (int i = 0; i < bodies.length; i++) {
            Body ball = bodies[i];
            ball.frozenTo = ball.kind.boundary().touchedCushions(ball);
            if (ball.vz < 0) {
                ball.kind.cloth().support(ball, Cloth.SLATE_RESTITUTION);
            }
            ball.kind.cloth().launch(ball);
            schedule.plan(i);
        }
        for (long rest = schedule.moving(); rest != 0; rest &= rest - 1) {
            schedule.search(Long.numberOfTrailingZeros(rest), 0, now);
        }
    }

    private void resolve(int i) {
        Body ball = bodies[i];
        if (ball.partner != Body.NONE) {
            if (bodies[ball.partner].revision == ball.partnerRevision) {
                collide(Math.min(i, ball.partner), Math.max(i, ball.partner));
            } else {
                schedule.search(i, 0, now);
            }
            return;
        }
        advance(ball, ball.freeSeconds);
        if (ball.obstacle == Body.NONE) {
            endPhase(i);
            return;
        }
        if (stroke != null && i == struck) {
            stroke.withdraw();
        }
        if (ball.fliesHigh) {
            meetBlock(i);
        } else {
            meetObstacle(i);
        }
    }

    private void endPhase(int i) {
        Body ball = bodies[i];
        if (ball.phase == Phase.FLYING) {
            land(i);
            return;
        }
        ball.kind.cloth().nextPhase(ball);
        schedule.plan(i);
        schedule.search(i, 0, now);
    }

    private void land(int i) {
        Body ball = bodies[i];
        Pocket hole = ball.fliesHigh ? blocks.holeUnder(ball) : null;
        if (hole != null) {
            drop(i, hole);
            return;
        }
        log.add(now, ball.x, ball.y, -ball.vz);
        log.describe(Kind.SLATE, ball.id, Body.NONE, Body.NONE, false);
        ball.z = 0;
        ball.impactsAloft = 0;
        ball.kind.cloth().support(ball, Cloth.SLATE_RESTITUTION);
        relaunch(1L << i);
    }

    private void meetObstacle(int i) {
        Body ball = bodies[i];
        Obstacle obstacle = ball.kind.boundary().obstacle(ball.obstacle);
        if (obstacle.pocket != null) {
            drop(i, obstacle.pocket);
            return;
        }
        double nx = obstacle.normalX(ball);
        double ny = obstacle.normalY(ball);
        reportCushion(ball, ball.obstacle, nx, ny, ball.vx * nx + ball.vy * ny);
        impacts.bounce(ball, nx, ny);
        relaunch(1L << i);
    }

    private void meetBlock(int i) {
        Body ball = bodies[i];
        if (ball.obstacle == RailBlocks.OUTER_EDGE) {
            leave(i, Fall.toFloor(ball, table));
            return;
        }
        RailBlock block = blocks.block(ball.obstacle);
        Vector centre = RailBlocks.centre(ball);
        Vector n = block.nearest(centre).minus(centre).unit();
        Pocket hole = block.linesPocket && n.z() == 0 ? blocks.holeUnder(ball) : null;
        if (hole != null) {
            drop(i, hole);
            return;
        }
        reportCushion(ball, block.cushion, n.x(), n.y(), n.dot(new Vector(ball.vx, ball.vy, ball.vz)));
        if (block.rubber && n.z() == 0) {
            impacts.bounce(ball, n.x(), n.y());
        } else {
            RealImpacts.bounceOffBlock(ball, block, n, table.cushion());
        }
        relaunch(1L << i);
    }

    private void reportCushion(Body ball, int obstacle, double nx, double ny, double closing) {
        if (ball.z > 0 && isChatter(closing, ball.id, Body.NONE, obstacle)) {
            return;
        }
        Boundary boundary = ball.kind.boundary();
        double radius = ball.kind.radius();
        log.add(now, ball.x + radius * nx, ball.y + radius * ny, closing);
        log.describe(
                Kind.CUSHION,
                ball.id,
                Body.NONE,
                obstacle,
                boundary.isAmong(boundary.obstacle(obstacle), ball.frozenTo));
    }

    /** Whether a flying ball's impact only stands for its lying on something, and so is not worth an event. */
    private boolean isChatter(double closing, int ball, int otherBall, int obstacle) {
        boolean chatter = closing < Cluster.LEAST_SPEED && log.repeats(ball, otherBall, obstacle);
        unreported += chatter ? 1 : 0;
        return chatter;
    }

    private void drop(int i, Pocket pocket) {
        Body ball = bodies[i];
        log.add(now, ball.x, ball.y, ball.speed());
        log.describe(Kind.POCKET, ball.id, Body.NONE, ball.kind.boundary().gateOf(pocket), false);
        remove(i, new Ball(ball.id, ball.x, ball.y, pocket, false));
    }

    private void leave(int i, Fall fall) {
        Body ball = bodies[i];
        log.add(now, ball.x, ball.y, ball.speed());
        log.describe(Kind.OFF_TABLE, ball.id, Body.NONE, Body.NONE, false);
        remove(i, new Ball(ball.id, ball.x, ball.y, null, true));
        if (trajectory != null) {
            trajectory.addFall(ball.listIndex, fall);
        }
    }

    private void remove(int i, Ball gone) {
        balls[bodies[i].listIndex] = gone;
        schedule.remove(i);
        if (stroke != null && i == struck) {
            stroke.withdraw();
        }
        if (trajectory != null) {
            trajectory.drop(bodies[i].listIndex, now);
        }
    }

    private void collide(int i, int j) {
        Body first = bodies[i];
        Body second = bodies[j];
        advance(first, now - first.start);
        advance(second, now - second.start);
        double dx = second.x - first.x;
        double dy = second.y - first.y;
        double dz = first.riseTo(second);
        double perDistance = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz);
        double nx = dx * perDistance;
        double ny = dy * perDistance;
        double nz = dz * perDistance;
        double closing = RealImpacts.closingSpeed(first, second, nx, ny, nz);
        long changed = 1L << i | 1L << j;
        Cluster cluster = springs == null ? null : Cluster.atImpact(springs, schedule, bodies, changed, now, closing);
        if (cluster == null) {
            reportBalls(i, j, closing, false);
            impacts.collide(first, second, nx, ny, nz);
        } else {
            changed |= takeOver(cluster);
            support(changed);
            RealImpacts.part(first, second, nx, ny, nz);
        }
        relaunch(changed);
    }

    /** Plays the tip's first contact as part of a cluster, if the cue ball meets another ball during it. */
    private boolean strikeAmongOthers(Stroke stroke, Cluster.Springs springs) {
        for (int j = 0; j < bodies.length; j++) {
            frozenToCueBall |= stroke.ball.isWithin(Boundary.FROZEN_GAP, bodies[j]) ? 1L << j : 0;
        }
        Cluster cluster = Cluster.atStroke(springs, bodies, schedule.inPlay(), struck, stroke);
        if (cluster == null) {
            return false;
        }
        long changed = takeOver(cluster);
        stroke.leaveTip();
        support(changed);
        return true;
    }

    /** Gives the balls what a cluster did to their copies, and returns a bit for each. */
    private long takeOver(Cluster cluster) {
        long pressed = cluster.pressedBalls();
        for (long rest = pressed; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            advance(bodies[i], now - bodies[i].start);
            cluster.handBack(i, bodies[i]);
        }
        for (Cluster.Pair pair : cluster.touched()) {
            reportBalls(pair.first, pair.second, cluster.closingSpeed(pair), pair.underTip);
        }
        return pressed;
    }

    private void support(long changed) {
        for (long rest = changed; rest != 0; rest &= rest - 1) {
            Body ball = bodies[Long.numberOfTrailingZeros(rest)];
            ball.kind.cloth().support(ball, Cloth.SLATE_RESTITUTION);
        }
    }

    private void reportBalls(int i, int j, double closing, boolean underTip) {
        Body first = bodies[i];
        Body second = bodies[j];
        if ((first.z > 0 || second.z > 0) && isChatter(closing, first.id, second.id, Body.NONE)) {
            return;
        }
        double share = first.kind.radius() / (first.kind.radius() + second.kind.radius());
        log.add(now, first.x + share * (second.x - first.x), first.y + share * (second.y - first.y), closing);
        log.describe(Kind.BALL, first.id, second.id, Body.NONE, false);
        if (firstContact == Body.NONE && (first.id == cueBall || second.id == cueBall)) {
            firstContact = first.id == cueBall ? second.id : first.id;
        }
        if (stroke != null && (i == struck || j == struck)) {
            stroke.ballMet((frozenToCueBall & 1L << (i == struck ? j : i)) != 0, closing, underTip);
        }
    }

    /** Lets the tip hit the cue ball again, if it catches up with it before the next event at {@code until}. */
    private boolean followThrough(Stroke stroke, double until) {
        double time = stroke.nextHit(now);
        if (time >= until) {
            return false;
        }
        now = time;
        advance(stroke.ball, now - stroke.ball.start);
        stroke.hitAgain(now);
        unreported++;
        relaunch(1L << struck);
        return true;
    }

    /** Brings a ball up to the present, {@code seconds} after the start of its motion. */
    private void advance(Body ball, double seconds) {
        if (firstContact == Body.NONE && ball.id == cueBall) {
            cueBallReach = Math.max(cueBallReach, Contacts.highest(ball.y, ball.vy, 0.5 * ball.ay, seconds));
        }
        if (ball.frozenTo != 0) {
            ball.frozenTo = ball.kind.boundary().stillFrozen(ball.frozenTo, ball, seconds);
        }
        ball.kind.cloth().advance(ball, seconds);
        ball.start = now;
        ball.revision++;
    }

    /** Starts the new motions of the balls that an impact changed. Each pair of them is searched once. */
    private void relaunch(long changed) {
        for (long rest = changed; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            Body ball = bodies[i];
            ball.kind.cloth().launch(ball);
            if (ball.phase == Phase.FLYING && ++ball.impactsAloft > MOST_IMPACTS_ALOFT) {
                leave(i, Fall.perched(ball));
            } else {
                schedule.plan(i);
            }
        }
        for (long rest = changed & schedule.inPlay(); rest != 0; rest &= rest - 1) {
            schedule.search(Long.numberOfTrailingZeros(rest), changed & ~rest, now);
        }
    }

    private Ending finish() {
        boolean capped = schedule.moving() != 0;
        double duration = now;
        for (long rest = schedule.inPlay(); rest != 0; rest &= rest - 1) {
            Body ball = bodies[Long.numberOfTrailingZeros(rest)];
            if (capped) {
                advance(ball, now - ball.start);
            } else if (ball.wz != 0) {
                duration = Math.max(duration, ball.start + ball.kind.cloth().spinSeconds(ball));
            }
            if (ball.revision != 0 || balls[ball.listIndex].isMoving()) {
                balls[ball.listIndex] = new Ball(ball.id, ball.x, ball.y, null, ball.z > 0);
            }
        }
        boolean doubleHit = stroke != null && stroke.isDoubleHit();
        return new Ending(List.of(balls), log, duration, capped, firstContact, cueBallReach, doubleHit);
    }
}
