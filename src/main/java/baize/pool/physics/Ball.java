package baize.pool.physics;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One ball at one instant: its place in metres, its velocity in m/s and its spin in rad/s. */
public final class Ball {
    /** The id of the cue ball. */
    public static final int CUE = 0;

    private final int id;
    private final double x;
    private final double y;
    private final double vx;
    private final double vy;
    private final double wx;
    private final double wy;
    private final double wz;
    private final @Nullable Pocket pocket;

    Ball(int id, double x, double y, double vx, double vy, double wx, double wy, double wz, @Nullable Pocket pocket) {
        this.id = id;
        // Adding zero turns -0.0 into 0.0, so that equal states are equal bit for bit.
        this.x = x + 0.0;
        this.y = y + 0.0;
        this.vx = vx + 0.0;
        this.vy = vy + 0.0;
        this.wx = wx + 0.0;
        this.wy = wy + 0.0;
        this.wz = wz + 0.0;
        this.pocket = pocket;
    }

    /** A ball at rest on the cloth. Ids are 0 or more. */
    public static Ball at(int id, double x, double y) {
        return new Ball(Arguments.ballId(id), Arguments.finite("x", x), Arguments.finite("y", y), 0, 0, 0, 0, 0, null);
    }

    /** This ball with another velocity. */
    public Ball withVelocity(double vx, double vy) {
        return new Ball(id, x, y, Arguments.finite("vx", vx), Arguments.finite("vy", vy), wx, wy, wz, pocket);
    }

    /** This ball with another angular velocity, which the classic model ignores. */
    public Ball withSpin(double wx, double wy, double wz) {
        Arguments.finite("wx", wx);
        Arguments.finite("wy", wy);
        Arguments.finite("wz", wz);
        return new Ball(id, x, y, vx, vy, wx, wy, wz, pocket);
    }

    /** This ball at rest in a pocket. The simulator passes such a ball through untouched. */
    public Ball pocketedIn(Pocket pocket) {
        return new Ball(id, x, y, 0, 0, 0, 0, 0, Objects.requireNonNull(pocket, "pocket"));
    }

    /** The ball's number; {@link #CUE} for the cue ball. */
    public int id() {
        return id;
    }

    /** The centre's x. For a pocketed ball, where it dropped. */
    public double x() {
        return x;
    }

    /** The centre's y. For a pocketed ball, where it dropped. */
    public double y() {
        return y;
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

    /** The size of the velocity. */
    public double speed() {
        return Math.sqrt(vx * vx + vy * vy);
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

    /** The pocket that holds the ball, or null while it is on the table. */
    public @Nullable Pocket pocket() {
        return pocket;
    }

    /** Whether the ball is in a pocket. */
    public boolean isPocketed() {
        return pocket != null;
    }

    /** Whether the ball travels or spins. */
    public boolean isMoving() {
        return vx != 0 || vy != 0 || wx != 0 || wy != 0 || wz != 0;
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
                && pocket == ball.pocket;
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, x, y, vx, vy, wx, wy, wz, pocket);
    }

    @Override
    public String toString() {
        String motion = isMoving() ? " v (" + vx + ", " + vy + ") w (" + wx + ", " + wy + ", " + wz + ")" : "";
        return "ball " + id + " at (" + x + ", " + y + ")" + (pocket == null ? motion : " in " + pocket.label());
    }
}
