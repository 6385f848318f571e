package baize.voxel.world;

import baize.mesh.Vec3;

/**
 * The player's body: a box that walks, jumps, falls and flies among blocks, in fixed steps.
 *
 * <p>Its size and every move are multiples of a power of two, so all sums are exact. The box therefore rests exactly
 * against a block, with no margin to catch on seams, and moves alike at the origin and at the world's edge.
 */
public final class Walker {
    /** No flight lifts the feet above this y, from where the highest block is still within reach. */
    public static final int CEILING = WorldBounds.TOP + 4;

    static final double HALF_WIDTH = 5 / 16.0;
    static final double HEIGHT = 29 / 16.0;
    static final double STEP_SECONDS = 1 / 120.0;

    private static final double EYE_HEIGHT = 1.65;
    private static final double SNEAKING_EYE_HEIGHT = 1.4;
    private static final double QUANTUM = 0x1p-20;

    /** After a longer stall the walker loses time instead of leaping ahead. */
    private static final double LONGEST_FRAME_SECONDS = 0.5;

    /** Frame times that add up to a whole step must not miss it by a rounding error. */
    private static final double SLACK_SECONDS = 1e-6;

    // Blocks and seconds. No step moves a whole block, so none can skip one.
    private static final double WALK_SPEED = 4.5;
    private static final double SPRINT_SPEED = 7.5;
    private static final double SNEAK_SPEED = 1.6;
    private static final double FLIGHT_SPEED_FACTOR = 1.6;
    private static final double CLIMB_SPEED = 6;
    private static final double GRAVITY = 28;
    private static final double JUMP_SPEED = 8.6;
    private static final double FASTEST_FALL = 50;

    /** The share of the gap to the wished speed that closes in a step. */
    private static final double GROUND_GRIP = 0.12;

    private static final double AIR_GRIP = 0.06;
    private static final double STEEPEST_LOOK = Math.toRadians(89);

    private final SolidBlocks solids;
    private Vec3 feet;
    private Vec3 feetBefore;
    private double speedX;
    private double speedY;
    private double speedZ;
    private double heading;
    private double pitch;
    private double unspentSeconds;
    private double eyeHeight = EYE_HEIGHT;
    private boolean flying;
    private boolean grounded;
    private boolean jumpAsked;

    /** {@code heading} is in radians, clockwise from north. A start inside blocks rises to the first free place. */
    public Walker(SolidBlocks solids, Vec3 start, double heading) {
        this.solids = solids;
        this.heading = heading;
        feet = new Vec3(insideEdge(exact(start.x())), exact(start.y()), insideEdge(exact(start.z())));
        feetBefore = feet;
    }

    /** The heading of a direction. */
    public static double headingOf(Vec3 way) {
        return Math.atan2(way.x(), -way.z());
    }

    /** The level unit vector of a heading. */
    public static Vec3 ahead(double heading) {
        return new Vec3(Math.sin(heading), 0, -Math.cos(heading));
    }

    /** The middle of the box's base, after the last step. */
    public Vec3 feet() {
        return feet;
    }

    /** Blended between the last two steps, so that the view is smooth at any frame rate. */
    public Vec3 eye() {
        double blend = Math.max(0, unspentSeconds / STEP_SECONDS);
        return feetBefore.towards(feet, blend).plus(0, eyeHeight, 0);
    }

    public double heading() {
        return heading;
    }

    /** The unit vector of the view. */
    public Vec3 gaze() {
        return ahead(heading).times(Math.cos(pitch)).plus(0, Math.sin(pitch), 0);
    }

    /** Turns the view right and up, in radians. */
    public void turn(double right, double up) {
        heading = Math.IEEEremainder(heading + right, 2 * Math.PI);
        pitch = Math.max(-STEEPEST_LOOK, Math.min(STEEPEST_LOOK, pitch + up));
    }

    public boolean isFlying() {
        return flying;
    }

    /** In flight nothing pulls the body down, but blocks still stop it. */
    public void setFlying(boolean flying) {
        this.flying = flying;
    }

    public boolean isAtEdge() {
        return Math.max(Math.abs(feet.x()), Math.abs(feet.z())) + HALF_WIDTH >= WorldBounds.EDGE;
    }

    /** Whether a block there would be inside the body. */
    public boolean occupies(Cell cell) {
        return Math.abs(cell.x() + 0.5 - feet.x()) < 0.5 + HALF_WIDTH
                && Math.abs(cell.z() + 0.5 - feet.z()) < 0.5 + HALF_WIDTH
                && cell.y() + 1 > feet.y()
                && cell.y() < feet.y() + HEIGHT;
    }

    /** Lets one frame's time pass. */
    public void advance(double seconds, WalkIntent stride) {
        // A frame may be too short for a step, and must not lose its tap on the key.
        jumpAsked |= stride.jump();
        unspentSeconds += Math.min(seconds, LONGEST_FRAME_SECONDS);
        for (; unspentSeconds > STEP_SECONDS - SLACK_SECONDS; unspentSeconds -= STEP_SECONDS) {
            feetBefore = feet;
            if (isLandKnown()) {
                step(stride);
            }
            jumpAsked = false;
        }
    }

    private void step(WalkIntent stride) {
        while (collides(feet.x(), feet.y(), feet.z())) {
            feet = new Vec3(feet.x(), Math.floor(feet.y()) + 1, feet.z());
            feetBefore = feet;
        }
        steer(stride);
        double dx = exact(speedX * STEP_SECONDS);
        double dz = exact(speedZ * STEP_SECONDS);
        speedY = flying ? climbSpeed(stride) : fallSpeed(stride, dx, dz);
        double dy = exact(speedY * STEP_SECONDS);

        // One axis at a time, so that the box slides along whatever stops it.
        double y = feet.y() + dy;
        boolean stopped = collides(feet.x(), y, feet.z());
        if (stopped) {
            y = dy < 0 ? Math.floor(y) + 1 : Math.floor(y + HEIGHT) - HEIGHT;
            speedY = 0;
        }
        grounded = stopped && dy < 0;
        boolean sneaking = stride.sneak() && !flying;
        eyeHeight += ((sneaking ? SNEAKING_EYE_HEIGHT : EYE_HEIGHT) - eyeHeight) * GROUND_GRIP;
        boolean keepsFooting = sneaking && grounded;
        double x = insideEdge(feet.x() + dx);
        x = collides(x, y, feet.z()) ? againstWall(x, dx) : x;
        x = keepsFooting && !hasFooting(x, y, feet.z()) ? feet.x() : x;
        double z = insideEdge(feet.z() + dz);
        z = collides(x, y, z) ? againstWall(z, dz) : z;
        z = keepsFooting && !hasFooting(x, y, z) ? feet.z() : z;
        Vec3 reached = solids.slide(feet, new Vec3(x, y, z));
        feet = new Vec3(exact(reached.x()), exact(reached.y()), exact(reached.z()));
        speedY = feet.y() < y ? Math.min(0, speedY) : speedY;
    }

    private double climbSpeed(WalkIntent stride) {
        double wished = (jumpAsked || stride.jump() ? CLIMB_SPEED : 0) - (stride.sneak() ? CLIMB_SPEED : 0);
        double toCeiling = (CEILING - feet.y()) / STEP_SECONDS;
        return Math.min(Math.max(0, toCeiling), speedY + (wished - speedY) * GROUND_GRIP);
    }

    private double fallSpeed(WalkIntent stride, double dx, double dz) {
        boolean hops = stride.hop() && !stride.sneak();
        boolean jumps = grounded && (jumpAsked || stride.jump() || (hops && isAtLowStep(dx, dz)));
        return Math.max(-FASTEST_FALL, (jumps ? JUMP_SPEED : speedY) - GRAVITY * STEP_SECONDS);
    }

    private boolean hasFooting(double x, double y, double z) {
        return collides(x, y - QUANTUM, z);
    }

    private void steer(WalkIntent stride) {
        double upright = stride.sprint() ? SPRINT_SPEED : WALK_SPEED;
        double onFoot = stride.sneak() ? SNEAK_SPEED : upright;
        double speed = (flying ? upright * FLIGHT_SPEED_FACTOR : onFoot)
                / Math.max(1, StrictMath.hypot(stride.forward(), stride.right()));
        double sin = StrictMath.sin(heading);
        double cos = StrictMath.cos(heading);
        double grip = grounded || flying ? GROUND_GRIP : AIR_GRIP;
        speedX += ((stride.forward() * sin + stride.right() * cos) * speed - speedX) * grip;
        speedZ += ((stride.right() * sin - stride.forward() * cos) * speed - speedZ) * grip;
    }

    /** Looks a few steps ahead, so that the jump clears the block without a halt. */
    private boolean isAtLowStep(double dx, double dz) {
        int stepsAhead = 12;
        double x = feet.x() + dx * stepsAhead;
        double z = feet.z() + dz * stepsAhead;
        return collides(x, feet.y(), z) && !collides(x, feet.y() + 1, z);
    }

    /** The walker waits, even in the air, until it knows all that the next step could touch. */
    private boolean isLandKnown() {
        int x = (int) Math.floor(feet.x());
        int z = (int) Math.floor(feet.z());
        return solids.isKnown(x - 1, z - 1)
                && solids.isKnown(x - 1, z + 1)
                && solids.isKnown(x + 1, z - 1)
                && solids.isKnown(x + 1, z + 1);
    }

    private boolean collides(double x, double y, double z) {
        for (int i = (int) Math.floor(x - HALF_WIDTH); i < x + HALF_WIDTH; i++) {
            for (int k = (int) Math.floor(z - HALF_WIDTH); k < z + HALF_WIDTH; k++) {
                for (int j = (int) Math.floor(y); j < y + HEIGHT; j++) {
                    if (solids.isSolid(i, j, k)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Backs a move that ended in a block out to that block's face. */
    private static double againstWall(double reached, double move) {
        return move > 0 ? Math.floor(reached + HALF_WIDTH) - HALF_WIDTH : Math.ceil(reached - HALF_WIDTH) + HALF_WIDTH;
    }

    private static double insideEdge(double coordinate) {
        return Math.max(HALF_WIDTH - WorldBounds.EDGE, Math.min(WorldBounds.EDGE - HALF_WIDTH, coordinate));
    }

    private static double exact(double length) {
        return Math.rint(length / QUANTUM) * QUANTUM;
    }
}
