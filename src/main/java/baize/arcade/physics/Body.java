package baize.arcade.physics;

import baize.arcade.physics.PixelMask.Run;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sprite placed in a {@link World}, which makes it. Setters return the body, wake it, and throw {@link
 * IllegalArgumentException} for a value out of range: positions, angles, velocities, spins and accelerations lie within
 * a million of zero. A setter that makes no sense for the body's kind throws {@link IllegalStateException}.
 */
public final class Body {
    /** What a body takes part in. */
    public enum Kind {
        /** Moves under gravity, its own acceleration and contacts. */
        DYNAMIC,
        /** Is collided with, and stays where it is placed. */
        STATIC,
        /** Collides with nothing and lies above the other kinds: a button, a score bar, a handle. */
        OVERLAY
    }

    private static final double DEFAULT_FRICTION = 0.5;

    final SolverBody rigid;
    private final World world;
    private final Sprite sprite;
    private final Kind kind;
    private final double mass;
    private Vec acceleration = Vec.ZERO;
    private double scale = 1;
    private @Nullable Object attachment;
    private @Nullable PointerListener pointerListener;

    // As last set. They are answered until the body moves, since the trip through pixels would round them.
    private Vec placedAt = Vec.ZERO;
    private final Pose placedPose = new Pose();
    private Vec givenVelocity = Vec.ZERO;

    Body(World world, Sprite sprite, Kind kind, double mass) {
        this.world = world;
        this.sprite = sprite;
        this.kind = kind;
        this.mass = mass;
        rigid = new SolverBody(this, sprite.shape);
        rigid.friction = DEFAULT_FRICTION;
        rigid.inverseMass = 1 / mass;
        rigid.inverseInertia = sprite.inertia() > 0 ? 1 / (mass * sprite.inertia()) : 0;
    }

    public Sprite sprite() {
        return sprite;
    }

    public Kind kind() {
        return kind;
    }

    /** In kilograms; infinite unless the body is dynamic. */
    public double mass() {
        return mass;
    }

    /** Where the centre of the picture is. */
    public Vec position() {
        Pose pose = rigid.pose;
        boolean unmoved = pose.x == placedPose.x && pose.y == placedPose.y && pose.sin == placedPose.sin;
        return unmoved ? placedAt : centreOfPicture(pose);
    }

    /** Anticlockwise. It counts whole turns, and is not wrapped. */
    public double angle() {
        return rigid.angle;
    }

    /** Puts the centre of the picture at a point at once, without sweeping through what lies between. */
    public Body place(Vec position, double angle) {
        ArgumentLimits.bounded("position", position);
        rigid.angle = ArgumentLimits.bounded("angle", angle);
        Pose pose = rigid.pose;
        pose.cos = StrictMath.cos(angle);
        pose.sin = StrictMath.sin(angle);
        pose.x = position.x() * world.pixelsPerMetre();
        pose.y = position.y() * world.pixelsPerMetre();
        Vec offset = sprite.centreOfMass().times(scale);
        double x = pose.worldX(offset.x(), offset.y());
        pose.y = pose.worldY(offset.x(), offset.y());
        pose.x = x;
        placedAt = position;
        placedPose.set(pose);
        rigid.dx = 0;
        rigid.dy = 0;
        rigid.turn = 0;
        rigid.supported = true;
        rigid.wake();
        world.placed(this);
        return this;
    }

    /**
     * Where to draw the centre of the picture: between the last two steps, by the time that {@link World#advance} has
     * left over. Motion drawn this way is smooth at any frame rate and in slow motion.
     */
    public Vec drawnPosition() {
        double back = world.stepFraction() - 1;
        Pose drawn = new Pose();
        drawn.setMoved(rigid.pose, rigid.dx * back, rigid.dy * back, rigid.turn * back);
        return centreOfPicture(drawn);
    }

    /** The angle that goes with {@link #drawnPosition}. */
    public double drawnAngle() {
        return rigid.angle + rigid.turn * (world.stepFraction() - 1);
    }

    private Vec centreOfPicture(Pose pose) {
        Vec offset = sprite.centreOfMass().times(-scale);
        return toMetres(pose.worldX(offset.x(), offset.y()), pose.worldY(offset.x(), offset.y()));
    }

    private Vec toMetres(double x, double y) {
        return new Vec(x / world.pixelsPerMetre(), y / world.pixelsPerMetre());
    }

    public Vec centreOfMass() {
        return toMetres(rigid.pose.x, rigid.pose.y);
    }

    /** The velocity of the centre of mass. */
    public Vec velocity() {
        Vec given = givenVelocity.times(world.pixelsPerMetre());
        return given.x() == rigid.vx && given.y() == rigid.vy ? givenVelocity : toMetres(rigid.vx, rigid.vy);
    }

    /** For a dynamic body. */
    public Body setVelocity(Vec velocity) {
        require(Kind.DYNAMIC, "velocity");
        givenVelocity = ArgumentLimits.bounded("velocity", velocity);
        rigid.vx = velocity.x() * world.pixelsPerMetre();
        rigid.vy = velocity.y() * world.pixelsPerMetre();
        rigid.wake();
        return this;
    }

    /** Radians a second, anticlockwise. */
    public double spin() {
        return rigid.spin;
    }

    /** For a dynamic body. */
    public Body setSpin(double spin) {
        require(Kind.DYNAMIC, "spin");
        rigid.spin = ArgumentLimits.bounded("spin", spin);
        rigid.wake();
        return this;
    }

    /** The body's own acceleration, which adds to the world's gravity. */
    public Vec acceleration() {
        return acceleration;
    }

    /** For a dynamic body. */
    public Body setAcceleration(Vec acceleration) {
        require(Kind.DYNAMIC, "acceleration");
        this.acceleration = ArgumentLimits.bounded("acceleration", acceleration);
        updateAcceleration();
        return this;
    }

    void updateAcceleration() {
        if (kind == Kind.DYNAMIC) {
            rigid.ax = (world.gravity().x() + acceleration.x()) * world.pixelsPerMetre();
            rigid.ay = (world.gravity().y() + acceleration.y()) * world.pixelsPerMetre();
            rigid.wake();
        }
    }

    public double restitution() {
        return rigid.restitution;
    }

    /** From 0, the default, to 1. A pair bounces with the larger of its two. */
    public Body setRestitution(double restitution) {
        rigid.restitution = ArgumentLimits.within("restitution", restitution, 0, 1);
        return this;
    }

    public double friction() {
        return rigid.friction;
    }

    /** From 0 to 1000; 0.5 by default. A pair has the geometric mean of its two, at rest and sliding alike. */
    public Body setFriction(double friction) {
        rigid.friction = ArgumentLimits.within("friction", friction, 0, 1000);
        rigid.wake();
        return this;
    }

    public double spinDamping() {
        return rigid.spinDamping;
    }

    /** The rate, per second, at which spin dies away: from 0, the default, to 1000. Without it a disc rolls for ever. */
    public Body setSpinDamping(double rate) {
        rigid.spinDamping = ArgumentLimits.within("spin damping", rate, 0, 1000);
        return this;
    }

    public double scale() {
        return scale;
    }

    /** Magnifies an overlay about its centre, so that a button can keep its size on screen while a camera zooms. */
    public Body setScale(double scale) {
        require(Kind.OVERLAY, "scale");
        this.scale = ArgumentLimits.within("scale", scale, 1 / ArgumentLimits.MAGNITUDE, ArgumentLimits.MAGNITUDE);
        return place(placedAt, rigid.angle);
    }

    /** Whatever the caller keeps with the body; null at first. */
    public @Nullable Object attachment() {
        return attachment;
    }

    public Body setAttachment(@Nullable Object attachment) {
        this.attachment = attachment;
        return this;
    }

    /** Replaces the listener that hears presses, drags and clicks on this body. */
    public Body onPointer(PointerListener listener) {
        pointerListener = Objects.requireNonNull(listener, "listener");
        return this;
    }

    @Nullable
    PointerListener pointerListener() {
        return pointerListener;
    }

    /** Whether a dynamic body has come to rest and costs no more solving. A touch or a setter wakes it. */
    public boolean isAsleep() {
        return kind == Kind.DYNAMIC && !rigid.awake;
    }

    /** Whether a point lies on a solid pixel. */
    public boolean contains(Vec point) {
        double x = point.x() * world.pixelsPerMetre();
        double y = point.y() * world.pixelsPerMetre();
        return sprite.mask.isSolid((int) Math.floor(column(x, y)), (int) Math.floor(row(x, y)));
    }

    /**
     * Whether a solid pixel of this body shares any area with one of another in the same world. Pixels that lie side by
     * side do not, and no body overlaps itself.
     */
    public boolean overlaps(Body other) {
        if (other.world != world) {
            throw new IllegalArgumentException("the other body is in another world");
        }
        if (other == this) {
            return false;
        }
        return sprite.mask.runs.size() <= other.sprite.mask.runs.size() ? anyRunMeets(other) : other.anyRunMeets(this);
    }

    private boolean anyRunMeets(Body other) {
        Vec origin = sprite.centreOfMass().plus(new Vec(sprite.width() / 2.0, sprite.height() / 2.0));
        double[] columns = new double[4];
        double[] rows = new double[4];
        for (Run run : sprite.mask.runs) {
            for (int i = 0; i < 4; i++) {
                double localX = ((i == 0 || i == 3 ? run.from() : run.to()) - origin.x()) * scale;
                double localY = ((i < 2 ? run.y() : run.y() + 1) - origin.y()) * scale;
                double x = rigid.pose.worldX(localX, localY);
                double y = rigid.pose.worldY(localX, localY);
                columns[i] = other.column(x, y);
                rows[i] = other.row(x, y);
            }
            if (other.sprite.mask.meets(columns, rows)) {
                return true;
            }
        }
        return false;
    }

    private double column(double x, double y) {
        return rigid.pose.localX(x, y) / scale + sprite.centreOfMass().x() + sprite.width() / 2.0;
    }

    private double row(double x, double y) {
        return rigid.pose.localY(x, y) / scale + sprite.centreOfMass().y() + sprite.height() / 2.0;
    }

    private void require(Kind needed, String property) {
        if (kind != needed) {
            throw new IllegalStateException(property + " is for a body of kind " + needed + ", not " + kind);
        }
    }
}
