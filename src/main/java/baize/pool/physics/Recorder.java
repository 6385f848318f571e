package baize.pool.physics;

import baize.pool.physics.ShotEvent.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes down what happens in one shot. Each ball that it is told of has just been brought up to the present. */
final class Recorder {
    private final Ball[] balls;
    private final int cueBall;
    private final EventLog log;
    private final @Nullable Trajectory trajectory;

    private int unreported;
    private int firstContact = Body.NONE;
    private double cueBallReach = Double.NEGATIVE_INFINITY;

    /** What a run leaves behind. {@code cueBallReach} is the cue ball's greatest y before its first contact. */
    record Ending(
            List<Ball> balls,
            EventLog events,
            double duration,
            boolean capped,
            int firstContact,
            double cueBallReach,
            boolean doubleHit) {}

    /** {@code balls} is the caller's list, which becomes the list of final places. */
    Recorder(Ball[] balls, int cueBall, Boundary boundary, @Nullable Trajectory trajectory) {
        this.balls = balls;
        this.cueBall = cueBall;
        this.trajectory = trajectory;
        log = new EventLog(boundary);
    }

    /** How many impacts there have been, with those that were not worth an event. */
    int impacts() {
        return log.size() + unreported;
    }

    /** A ball has begun a new motion. */
    void started(Body ball) {
        if (trajectory != null) {
            trajectory.add(ball);
        }
    }

    /** A ball is about to be moved on by {@code seconds}. */
    void travels(Body ball, double seconds) {
        if (firstContact == Body.NONE && ball.id == cueBall) {
            cueBallReach = Math.max(cueBallReach, Contacts.highest(ball.y, ball.vy, 0.5 * ball.ay, seconds));
        }
    }

    void hitBall(Body first, Body second, double closing) {
        if ((first.z > 0 || second.z > 0) && isChatter(closing, first.id, second.id, Body.NONE)) {
            return;
        }
        double share = first.kind.radius() / (first.kind.radius() + second.kind.radius());
        log.add(first.start, first.x + share * (second.x - first.x), first.y + share * (second.y - first.y), closing);
        log.describe(Kind.BALL, first.id, second.id, Body.NONE, false);
        if (firstContact == Body.NONE && (first.id == cueBall || second.id == cueBall)) {
            firstContact = first.id == cueBall ? second.id : first.id;
        }
    }

    /** {@code obstacle} is a place in the {@link Boundary}'s list, and (nx, ny) points to the contact. */
    void hitCushion(Body ball, int obstacle, double nx, double ny, double closing) {
        if (ball.z > 0 && isChatter(closing, ball.id, Body.NONE, obstacle)) {
            return;
        }
        Boundary boundary = ball.kind.boundary();
        double radius = ball.kind.radius();
        log.add(ball.start, ball.x + radius * nx, ball.y + radius * ny, closing);
        log.describe(
                Kind.CUSHION,
                ball.id,
                Body.NONE,
                obstacle,
                boundary.isAmong(boundary.obstacle(obstacle), ball.frozenTo));
    }

    void landed(Body ball) {
        log.add(ball.start, ball.x, ball.y, -ball.vz);
        log.describe(Kind.SLATE, ball.id, Body.NONE, Body.NONE, false);
    }

    void dropped(Body ball, Pocket pocket) {
        gone(ball, Kind.POCKET, ball.kind.boundary().gateOf(pocket));
        balls[ball.listIndex] = new Ball(ball.id, ball.x, ball.y, pocket, false);
    }

    void left(Body ball, Fall fall) {
        gone(ball, Kind.OFF_TABLE, Body.NONE);
        balls[ball.listIndex] = new Ball(ball.id, ball.x, ball.y, null, true);
        if (trajectory != null) {
            trajectory.addFall(ball.listIndex, fall);
        }
    }

    /** The shot is over for a ball in play. One that a cut-off shot leaves in the air counts as off the table. */
    void stopped(Body ball) {
        if (ball.revision != 0 || balls[ball.listIndex].isMoving()) {
            balls[ball.listIndex] = new Ball(ball.id, ball.x, ball.y, null, ball.z > 0);
        }
    }

    Ending ending(double duration, boolean capped, boolean doubleHit) {
        return new Ending(List.of(balls), log, duration, capped, firstContact, cueBallReach, doubleHit);
    }

    private void gone(Body ball, Kind how, int obstacle) {
        log.add(ball.start, ball.x, ball.y, ball.speed());
        log.describe(how, ball.id, Body.NONE, obstacle, false);
        if (trajectory != null) {
            trajectory.drop(ball.listIndex, ball.start);
        }
    }

    /** Whether a flying ball's impact only stands for its lying on something, and so is not worth an event. */
    private boolean isChatter(double closing, int ball, int otherBall, int obstacle) {
        boolean chatter = closing < Cluster.LEAST_SPEED && log.repeats(ball, otherBall, obstacle);
        unreported += chatter ? 1 : 0;
        return chatter;
    }
}
