package baize.pool.physics;

import baize.pool.physics.Motion.Phase;
import java.util.ArrayList;
import java.util.List;

/**
 * A ball's way from the edge of the table to its rest on an empty floor. It is for display, changes nothing in the shot,
 * and may outlast it. Times are the shot's, and heights are above the cloth, so most are negative. A ball that came to
 * rest on top of something stays there.
 */
public final class Fall {
    // Guesses, for a carpet.
    private static final double FLOOR_RESTITUTION = 0.45;
    private static final double SPEED_KEPT_IN_A_BOUNCE = 0.5;
    private static final double FLOOR_DECELERATION = 1.5;

    /** In m/s. */
    private static final double LEAST_BOUNCE = 0.2;

    private final int id;
    private final List<Motion> motions = new ArrayList<>();
    private final List<Bounce> bounces = new ArrayList<>();

    /** A landing on the floor, with its downward speed in m/s. */
    public record Bounce(double time, Point position, double speed) {}

    private Fall(int id) {
        this.id = id;
    }

    static Fall perched(Body ball) {
        Fall fall = new Fall(ball.id);
        fall.rest(ball.copy());
        return fall;
    }

    static Fall toFloor(Body ball, TableSpec table) {
        Fall fall = new Fall(ball.id);
        fall.bounceAndRoll(ball.copy(), table.railHeight() - table.height(), ball.kind.radius());
        return fall;
    }

    /** When the ball went off the table. */
    public double start() {
        return motions.get(0).start;
    }

    /** When it comes to rest. */
    public double end() {
        return motions.get(motions.size() - 1).start;
    }

    /** Its landings on the floor, in order. */
    public List<Bounce> bounces() {
        return List.copyOf(bounces);
    }

    /** The ball at a time of the shot. Times outside the fall give its start or its end. */
    public Ball ballAt(double time) {
        double within = Math.max(start(), Math.min(end(), Arguments.finite("time", time)));
        int index = motions.size() - 1;
        while (motions.get(index).start > within) {
            index--;
        }
        Motion motion = motions.get(index);
        return new Ball(id, after(motion, within - motion.start), null, true);
    }

    private void bounceAndRoll(Motion leaving, double floor, double radius) {
        Motion motion = leaving;
        do {
            double landingSpeed = Math.sqrt(motion.vz * motion.vz + 2 * Cloth.GRAVITY * (motion.z - floor));
            motions.add(motion);
            motion = after(motion, (motion.vz + landingSpeed) / Cloth.GRAVITY);
            bounces.add(new Bounce(motion.start, new Point(motion.x, motion.y), landingSpeed));
            motion.z = floor;
            motion.vx *= SPEED_KEPT_IN_A_BOUNCE;
            motion.vy *= SPEED_KEPT_IN_A_BOUNCE;
            motion.vz = FLOOR_RESTITUTION * landingSpeed;
            motion.wx = -motion.vy / radius;
            motion.wy = motion.vx / radius;
            motion.wz = 0;
        } while (motion.vz > LEAST_BOUNCE);
        motion.phase = Phase.ROLLING;
        motion.vz = 0;
        double seconds = motion.speed() / FLOOR_DECELERATION;
        if (seconds > 0) {
            motion.ax = -motion.vx / seconds;
            motion.ay = -motion.vy / seconds;
            motions.add(motion);
        }
        rest(after(motion, seconds));
    }

    private void rest(Motion motion) {
        Cloth.stand(motion);
        motion.vz = 0;
        motion.wz = 0;
        motions.add(motion);
    }

    private static Motion after(Motion motion, double seconds) {
        Motion later = motion.copy();
        later.start += seconds;
        later.x = motion.xAfter(seconds);
        later.y = motion.yAfter(seconds);
        later.z = motion.zAfter(seconds);
        later.vx += motion.ax * seconds;
        later.vy += motion.ay * seconds;
        later.vz += motion.az() * seconds;
        return later;
    }
}
