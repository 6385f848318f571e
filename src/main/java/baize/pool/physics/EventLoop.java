package baize.pool.physics;

import baize.pool.physics.Motion.Phase;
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

    /** The balls in play, by ascending id, which breaks ties. */
    private final Body[] bodies;

    private final Schedule schedule;
    private final Recorder recorder;

    private @Nullable Stroke stroke;
    private int struck = Body.NONE;
    private double now;

    EventLoop(Simulator simulator, Body[] bodies, Recorder recorder) {
        table = simulator.table();
        impacts = simulator.impacts();
        blocks = simulator.blocks();
        this.bodies = bodies;
        this.recorder = recorder;
        schedule = new Schedule(bodies, blocks, recorder);
    }

    /** Strikes the ball at this place among the bodies. It comes before {@link #run}. */
    void strike(int i, Strike strike) {
        Body ball = bodies[i];
        if (impacts instanceof RigidImpacts rigid) {
            rigid.strike(ball, strike);
            return;
        }
        struck = i;
        Stroke started = new Stroke(ball, strike, bodies);
        stroke = started;
        Cluster cluster = Cluster.atStroke(((RealImpacts) impacts).springs(), bodies, schedule.inPlay(), i, started);
        if (cluster == null) {
            started.hitAlone();
        } else {
            long pressed = takeOver(cluster);
            started.leaveTip();
            support(pressed);
        }
    }

    /** Runs until every ball stands or {@code maxEvents} impacts have happened. */
    Recorder.Ending run(int maxEvents) {
        begin();
        while (recorder.impacts() < maxEvents) {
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
        withdrawCueFrom(i);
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
        recorder.landed(ball);
        ball.z = 0;
        ball.impactsAloft = 0;
        support(1L << i);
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
        recorder.hitCushion(ball, ball.obstacle, nx, ny, ball.vx * nx + ball.vy * ny);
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
        recorder.hitCushion(ball, block.cushion, n.x(), n.y(), n.dot(new Vector(ball.vx, ball.vy, ball.vz)));
        if (block.rubber && n.z() == 0) {
            impacts.bounce(ball, n.x(), n.y());
        } else {
            RealImpacts.bounceOffBlock(ball, block, n, table.cushion());
        }
        relaunch(1L << i);
    }

    private void drop(int i, Pocket pocket) {
        recorder.dropped(bodies[i], pocket);
        remove(i);
    }

    private void leave(int i, Fall fall) {
        recorder.left(bodies[i], fall);
        remove(i);
    }

    private void remove(int i) {
        schedule.remove(i);
        withdrawCueFrom(i);
    }

    /** The player gets the cue out of the way of a cue ball that meets a rail. */
    private void withdrawCueFrom(int i) {
        if (stroke != null && i == struck) {
            stroke.withdraw();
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
        Cluster cluster = impacts instanceof RealImpacts real
                ? Cluster.atImpact(real.springs(), schedule, bodies, changed, now, closing)
                : null;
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
        recorder.hitBall(bodies[i], bodies[j], closing);
        if (stroke != null && (i == struck || j == struck)) {
            stroke.ballMet(i == struck ? j : i, closing, underTip);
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
        relaunch(1L << struck);
        return true;
    }

    /** Brings a ball up to the present, {@code seconds} after the start of its motion. */
    private void advance(Body ball, double seconds) {
        recorder.travels(ball, seconds);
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

    private Recorder.Ending finish() {
        boolean capped = schedule.moving() != 0;
        double duration = now;
        for (long rest = schedule.inPlay(); rest != 0; rest &= rest - 1) {
            Body ball = bodies[Long.numberOfTrailingZeros(rest)];
            if (capped) {
                advance(ball, now - ball.start);
            } else if (ball.wz != 0) {
                duration = Math.max(duration, ball.start + ball.kind.cloth().spinSeconds(ball));
            }
            recorder.stopped(ball);
        }
        return recorder.ending(duration, capped, stroke != null && stroke.isDoubleHit());
    }
}
