package baize.pool.table;

import baize.mesh.Vec3;
import baize.pool.physics.Ball;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;

/**
 * The way of a potted ball, from where the simulator lets go of it: over the slate's edge, against the liner, down, and
 * to rest after a bounce or two. It is only for show, and decides nothing. Lengths are in metres.
 */
public final class PocketDrop {
    /** From the gate until the ball lies still. */
    public static final double SECONDS = 0.65;

    private static final double STEP_SECONDS = 0.002;
    private static final double GRAVITY = 9.81;

    /** In m/s. A ball that has only just reached the edge would hang there. */
    private static final double SLOWEST_ENTRY = 0.25;

    private static final double RESTITUTION = 0.35;

    /** In m/s. Leather takes the rest of a hard pot's speed. */
    private static final double FASTEST_REBOUND = 0.55;

    /** How long a ball that is below the cloth takes to find its place, and the seconds of one rock to and fro there. */
    private static final double SETTLING_SECONDS = 0.3;

    private static final double ROCKING_SECONDS = 0.24;

    private final PocketHole hole;
    private final double radius;
    private final List<Vec3> centres = new ArrayList<>();

    /** In the pocket's frame: x beyond the gate, y above the cloth, and z across. */
    private Vec3 place;

    private Vec3 velocity;

    /** {@code entering} is the ball at the gate, and {@code rest} where its centre is to lie, in the hall's frame. */
    public PocketDrop(TableSpec table, PocketSpec pocket, Ball entering, Vec3 rest) {
        hole = PocketHole.of(table, pocket);
        radius = table.ball(entering.id()).radius();
        Vec3 fromGate = Plan.of(table, entering.position()).minus(hole.gate());
        var heading = new Vec3(entering.vx(), entering.vy(), 0);
        place = new Vec3(fromGate.dot(hole.axis()), radius + entering.height(), fromGate.dot(hole.across()));
        velocity = new Vec3(
                Math.max(SLOWEST_ENTRY, heading.dot(hole.axis())),
                Math.min(0, entering.vz()),
                heading.dot(hole.across()));
        double below = 0;
        while (centres.size() * STEP_SECONDS < SECONDS) {
            Vec3 free = Plan.raised(hole.at(place.x(), place.z()), TableFrame.clothHeight(table) + place.y());
            double left = Math.pow(Math.max(0, 1 - below / SETTLING_SECONDS), 3)
                    * Math.cos(2 * Math.PI * below / ROCKING_SECONDS);
            centres.add(new Vec3(rest.x(), free.y(), rest.z()).towards(free, Math.max(left, left / 2)));
            step(rest.y() - TableFrame.clothHeight(table));
            below += below > 0 || place.y() < -radius / 2 ? STEP_SECONDS : 0;
        }
        centres.add(rest);
    }

    /** The ball's centre in the hall's frame, so many seconds after it crossed the gate. */
    public Vec3 centreAt(double seconds) {
        double steps = Math.max(0, seconds / STEP_SECONDS);
        int last = centres.size() - 1;
        return steps >= last
                ? centres.get(last)
                : centres.get((int) steps).towards(centres.get((int) steps + 1), steps % 1);
    }

    private void step(double floor) {
        velocity = velocity.plus(0, -GRAVITY * STEP_SECONDS, 0);
        place = place.plus(velocity.times(STEP_SECONDS));
        // The slate's edge, and the face under it.
        var offSlate = new Vec3(Math.max(1e-4, place.x()), Math.max(0, place.y()), 0);
        touch(offSlate.unit(), radius - offSlate.length(), 0);
        // The liner: two sides, and the arc at the back.
        double arcFrom = hole.depth() - hole.backRadius();
        var offAxis = new Vec3(Math.max(0, place.x() - arcFrom), 0, place.z());
        touch(offAxis.unit().times(-1), offAxis.length() + radius - hole.backRadius(), RESTITUTION);
        touch(Vec3.UP, floor - place.y(), RESTITUTION);
    }

    /** Meets a surface that the ball has run {@code overlap} into. */
    private void touch(Vec3 normal, double overlap, double restitution) {
        double closing = -velocity.dot(normal);
        if (overlap > 0 && closing > 0) {
            place = place.plus(normal.times(Math.min(overlap, closing * STEP_SECONDS)));
            Vec3 sliding = velocity.plus(normal.times(closing));
            Vec3 level = new Vec3(sliding.x(), 0, sliding.z());
            double excess = restitution == 0 ? 0 : Math.max(0, level.length() - FASTEST_REBOUND);
            velocity = sliding.minus(level.unit().times(excess))
                    .plus(normal.times(Math.min(FASTEST_REBOUND, restitution * closing)));
        }
    }
}
