package baize.pool.physics;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One ball at one instant: its place in metres, its velocity in m/s and its spin in rad/s. */
public final class Ball {
    /** The id of the cue ball. */
    public static final int CUE = 0;

    /** In metres. A ball that starts this near a cushion or a ball is frozen to it, even if its place was typed to 0.1 mm. */
    public static final double FROZEN_GAP = 5e-5;

    /** The greatest height that a ball may be given, in metres. */
    public static final double MAX_HEIGHT = 10;

    private final int id;
    private final double x;
    private final double y;
    private final double height;
    private final double vx;
    private final double vy;
    private final double vz;
    private final double wx;
    private final double wy;
    private final double wz;
    private final @Nullable Pocket pocket;
    private final boolean offTable;

    /** A ball at rest. */
    Ball(int id, double x, double y, @Nullable Pocket pocket, boolean offTable) {
        this.id = id;
        this.x = x + 0.0;
        this.y = y + 0.0;
        height = 0;
        vx = 0;
        vy = 0;
        vz = 0;
        wx = 0;
        wy = 0;
        wz = 0;
        this.pocket = pocket;
        this.offTable = offTable;
    }

    Ball(int id, Motion state, @Nullable Pocket pocket, boolean offTable) {
        this.id = id;
        // Adding zero turns -0.0 into 0.0, so that equal states are equal bit for bit.
        x = state.x + 0.0;
        y = state.y + 0.0;
        height = state.z + 0.0;
        vx = state.vx + 0.0;
        vy = state.vy + 0.0;
        vz = state.vz + 0.0;
        wx = state.wx + 0.0;
        wy = state.wy + 0.0;
        wz = state.wz + 0.0;
        this.pocket = pocket;
        this.offTable = offTable;
    }

    /** A ball at rest on the cloth. Ids are 0 or more. */
    public static Ball at(int id, double x, double y) {
        return new Ball(Arguments.ballId(id), Arguments.finite("x", x), Arguments.finite("y", y), null, false);
    }

    /** This ball with another level velocity. */
    public Ball withVelocity(double vx, double vy) {
        return withVelocity(vx, vy, 0);
    }

    /** This ball with another velocity. Only the real model takes a {@code vz} other than zero. */
    public Ball withVelocity(double vx, double vy, double vz) {
        Motion state = Motion.of(this);
        state.vx = Arguments.finite("vx", vx);
        state.vy = Arguments.finite("vy", vy);
        state.vz = Arguments.finite("vz", vz);
        return new Ball(id, state, pocket, offTable);
    }

    /** This ball with a gap under it, up to {@link #MAX_HEIGHT}. Only the real model takes more than zero. */
    public Ball withHeight(double height) {
        Motion state = Motion.of(this);
        state.z = Arguments.within("the gap under a ball, in metres,", height, 0, MAX_HEIGHT);
        return new Ball(id, state, pocket, offTable);
    }

    /** This ball with another angular velocity, which the classic model ignores. */
    public Ball withSpin(double wx, double wy, double wz) {
        Motion state = Motion.of(this);
        state.wx = Arguments.finite("wx", wx);
        state.wy = Arguments.finite("wy", wy);
        state.wz = Arguments.finite("wz", wz);
        return new Ball(id, state, pocket, offTable);
    }

    /** This ball at rest in a pocket. The simulator passes such a ball through untouched. */
    public Ball pocketedIn(Pocket pocket) {
        return new Ball(id, x, y, Objects.requireNonNull(pocket, "pocket"), false);
    }

    /** The ball's number; {@link #CUE} for the cue ball. */
    public int id() {
        return id;
    }

    /** The centre's x. For a ball that is gone, where it dropped or left. */
    public double x() {
        return x;
    }

    /** The centre's y. For a ball that is gone, where it dropped or left. */
    public double y() {
        return y;
    }

    /** The gap between the cloth and the underside of the ball: zero unless it is in the air. */
    public double height() {
        return height;
    }

    /** The centre, seen from above. */
    public Point position() {
        return new Point(x, y);
    }

    /** The velocity along x. */
    public double vx() {
        return vx;
    }

    /** The velocity along y. */
    public double vy() {
        return vy;
    }

    /** The upward velocity. */
    public double vz() {
        return vz;
    }

    /** The size of the velocity. */
    public double speed() {
        return Math.sqrt(vx * vx + vy * vy + vz * vz);
    }

    /** The spin about x. */
    public double wx() {
        return wx;
    }

    /** The spin about y. */
    public double wy() {
        return wy;
    }

    /** The spin about the vertical, anticlockwise from above. */
    public double wz() {
        return wz;
    }

    /** The pocket that holds the ball, or null. */
    public @Nullable Pocket pocket() {
        return pocket;
    }

    /** Whether the ball is in a pocket. */
    public boolean isPocketed() {
        return pocket != null;
    }

    /** Whether the ball has jumped the rails, or has come to rest on top of something. */
    public boolean isOffTable() {
        return offTable;
    }

    /** Whether the ball is neither pocketed nor off the table. It may be in the air. */
    public boolean isInPlay() {
        return pocket == null && !offTable;
    }

    /** Whether the ball travels, spins or is in the air. */
    public boolean isMoving() {
        return vx != 0 || vy != 0 || wx != 0 || wy != 0 || wz != 0 || vz != 0 || height != 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Ball ball
                && id == ball.id
                && x == ball.x
                && y == ball.y
                && vx == ball.vx
                && vy == ball.vy
                && wx == ball.wx
                && wy == ball.wy
                && wz == ball.wz
                && height == ball.height
                && vz == ball.vz
                && offTable == ball.offTable
                && pocket == ball.pocket;
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, x, y, height, vx, vy, vz, wx, wy, wz, pocket, offTable);
    }

    @Override
    public String toString() {
        String place = "ball " + id + " at (" + x + ", " + y + ")" + (height == 0 ? "" : ", " + height + " up");
        if (!isInPlay()) {
            return place + (pocket == null ? " off the table" : " in " + pocket.label());
        }
        String velocity = vx + ", " + vy + (vz == 0 ? "" : ", " + vz);
        return place + (isMoving() ? " v (" + velocity + ") w (" + wx + ", " + wy + ", " + wz + ")" : "");
    }
}
