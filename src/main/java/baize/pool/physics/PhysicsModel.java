package baize.pool.physics;

import java.util.Objects;

/** The laws that the balls obey. Either model runs on any table. */
public final class PhysicsModel {
    /** The deceleration of {@link #classic()}, in m/s². */
    public static final double STANDARD_DECELERATION = 0.6;

    /** The least deceleration that {@link #classic(double)} takes, in m/s². */
    public static final double MIN_DECELERATION = 0.05;

    /** The cloth speed of {@link #spin()}. */
    public static final double STANDARD_CLOTH_SPEED = 100;

    /** The slowest cloth that {@link #spin(double)} takes. */
    public static final double MIN_CLOTH_SPEED = 50;

    /** The fastest cloth that {@link #spin(double)} takes. */
    public static final double MAX_CLOTH_SPEED = 200;

    private static final double CLASSIC_FULL_POWER = 4;
    private static final double SPIN_FULL_POWER = 7;

    private final boolean spin;
    private final double rollingDeceleration;

    private PhysicsModel(boolean spin, double rollingDeceleration) {
        this.spin = spin;
        this.rollingDeceleration = rollingDeceleration;
    }

    /** No spin, perfectly elastic impacts and a constant deceleration. */
    public static PhysicsModel classic() {
        return classic(STANDARD_DECELERATION);
    }

    /** The classic model with another deceleration, in m/s². */
    public static PhysicsModel classic(double deceleration) {
        if (Arguments.finite("deceleration", deceleration) < MIN_DECELERATION) {
            throw new IllegalArgumentException(
                    "deceleration must be " + MIN_DECELERATION + " or more, not " + deceleration);
        }
        return new PhysicsModel(false, deceleration);
    }

    /** Sliding, rolling and spinning balls, with throw, squirt and cushions that grip. */
    public static PhysicsModel spin() {
        return spin(STANDARD_CLOTH_SPEED);
    }

    /** The spin model on another cloth. Its speed is one over the coefficient of rolling friction. */
    public static PhysicsModel spin(double clothSpeed) {
        Arguments.within("cloth speed", clothSpeed, MIN_CLOTH_SPEED, MAX_CLOTH_SPEED);
        return new PhysicsModel(true, Cloth.GRAVITY / clothSpeed);
    }

    /** {@code classic} or {@code spin}. */
    public String name() {
        return spin ? "spin" : "classic";
    }

    /** Whether the tip's offset, the cue's elevation and the balls' spin matter. */
    public boolean hasSpin() {
        return spin;
    }

    /** How fast a rolling ball slows, in m/s². */
    public double rollingDeceleration() {
        return rollingDeceleration;
    }

    /** The cue speed of a player's hardest stroke, in m/s. */
    public double fullPowerSpeed() {
        return spin ? SPIN_FULL_POWER : CLASSIC_FULL_POWER;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PhysicsModel model
                && spin == model.spin
                && rollingDeceleration == model.rollingDeceleration;
    }

    @Override
    public int hashCode() {
        return Objects.hash(spin, rollingDeceleration);
    }

    @Override
    public String toString() {
        return name() + " model";
    }
}
