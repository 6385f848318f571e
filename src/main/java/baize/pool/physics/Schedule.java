package baize.pool.physics;

import baize.pool.physics.Motion.Phase;

/**
 * What each ball of a shot meets next, and when.
 *
 * <p>Each ball remembers its own earliest event. A ball whose motion changes searches all the others, so every pair is
 * watched by whichever of the two changed last. An appointment with a ball that has changed since is found to be stale
 * when its time comes, and the search is repeated then. Sets of balls are bits in a long.
 */
final class Schedule {
    private final Body[] bodies;
    private final RailBlocks blocks;
    private final Recorder recorder;
    private final long[] boxes;
    private final double[] dueTimes;

    private long inPlay;
    private long moving;
    private long due;

    Schedule(Body[] bodies, RailBlocks blocks, Recorder recorder) {
        this.bodies = bodies;
        this.blocks = blocks;
        this.recorder = recorder;
        boxes = new long[bodies.length];
        dueTimes = new double[bodies.length];
        inPlay = bodies.length == 0 ? 0 : -1L >>> (Long.SIZE - bodies.length);
    }

    long inPlay() {
        return inPlay;
    }

    long moving() {
        return moving;
    }

    /** The ball with the earliest event, or {@link Body#NONE} if all stand. */
    int earliest() {
        if (due == 0) {
            return Body.NONE;
        }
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

    double dueTime(int i) {
        return dueTimes[i];
    }

    /** The balls whose planned paths cross this box. */
    long crossing(long box) {
        return Boxes.overlapping(box, boxes, 0, boxes.length) & inPlay;
    }

    void remove(int i) {
        long others = ~(1L << i);
        inPlay &= others;
        moving &= others;
        due &= others;
    }

    /** Takes note of a ball's new motion, and finds where the table ends it. */
    void plan(int i) {
        Body ball = bodies[i];
        ball.fliesHigh = ball.phase == Phase.FLYING && blocks.concern(ball);
        if (ball.phase == Phase.STANDING) {
            moving &= ~(1L << i);
            ball.obstacle = Body.NONE;
            ball.freeSeconds = Contacts.NEVER;
            boxes[i] = Boxes.around(ball.x, ball.y, ball.kind.radius() + TableSpec.OVERLAP_TOLERANCE);
        } else {
            moving |= 1L << i;
            boxes[i] = ball.fliesHigh ? blocks.plan(ball) : ball.kind.boundary().plan(ball);
        }
        recorder.started(ball);
    }

    /** Finds the ball's next event: its horizon, or an earlier meeting with any ball but the {@code ignored}. */
    void search(int i, long ignored, double now) {
        Body ball = bodies[i];
        long self = 1L << i;
        long near = crossing(boxes[i]) & ~(ignored | self);
        if (ball.phase == Phase.STANDING) {
            near &= moving;
        }
        double best = ball.horizon();
        int partner = Body.NONE;
        for (; near != 0; near &= near - 1) {
            int j = Long.numberOfTrailingZeros(near);
            Body other = bodies[j];
            double time = now + meetingTime(ball, other, now, Math.min(best, other.horizon()) - now);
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

    /** Of events at one instant, the one with the lowest ball comes first, and then the lowest partner. */
    private int tieRank(int i) {
        int partner = bodies[i].partner == Body.NONE ? Long.SIZE : bodies[i].partner;
        return Math.min(i, partner) * 2 * Long.SIZE + Math.max(i, partner);
    }

    private static double meetingTime(Body ball, Body other, double now, double limit) {
        double mine = now - ball.start;
        double theirs = now - other.start;
        double px = ball.xAfter(mine) - other.xAfter(theirs);
        double py = ball.yAfter(mine) - other.yAfter(theirs);
        double vx = (ball.vx + ball.ax * mine) - (other.vx + other.ax * theirs);
        double vy = (ball.vy + ball.ay * mine) - (other.vy + other.ay * theirs);
        double hx = 0.5 * (ball.ax - other.ax);
        double hy = 0.5 * (ball.ay - other.ay);
        double reach = ball.kind.radius() + other.kind.radius();
        if (Contacts.passesBeside(px, py, vx, vy, hx, hy, reach, limit)) {
            return Contacts.NEVER;
        }
        double pz = (ball.zAfter(mine) - other.zAfter(theirs)) + (ball.kind.radius() - other.kind.radius());
        double vz = (ball.vz + ball.az() * mine) - (other.vz + other.az() * theirs);
        double hz = 0.5 * (ball.az() - other.az());
        return Contacts.withSphere(new Parabola(px, py, pz, vx, vy, vz, hx, hy, hz), reach, limit);
    }
}
