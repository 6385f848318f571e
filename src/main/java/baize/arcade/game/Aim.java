package baize.arcade.game;

import baize.arcade.physics.Vec;

/**
 * How the sling is drawn.
 *
 * @param degrees the direction of flight, anticlockwise from the right
 * @param power from 0 to 1
 */
public record Aim(double degrees, double power) {
    /** Metres a second. On level ground this carries 29 m. */
    static final double FULL_SPEED = 17;

    public Aim {
        power = Math.max(0, Math.min(1, power));
    }

    /** The aim that throws a bird opposite to a pull, whose length is 1 at full stretch. */
    public static Aim fromPull(Vec pull) {
        return new Aim(Math.toDegrees(StrictMath.atan2(-pull.y(), -pull.x())), pull.length());
    }

    /** The opposite of {@link #fromPull}. */
    public Vec pull() {
        double angle = Math.toRadians(degrees);
        return new Vec(StrictMath.cos(angle), StrictMath.sin(angle)).times(-power);
    }

    public Vec velocity() {
        return pull().times(-FULL_SPEED);
    }
}
