package baize.pool.physics;

import java.util.Objects;

/** The laws that the balls obey. Every model runs on every table whose balls are all alike, and the real model on any. */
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
    private static final double REAL_FULL_POWER = 8;

    /** {@code REAL} has the table's own cloth, and {@code REAL_ON_GIVEN_CLOTH} a rolling friction of the caller's. */
    private enum Laws {
        CLASSIC("classic", CLASSIC_FULL_POWER),
        SPIN("spin", SPIN_FULL_POWER),
        REAL("real", REAL_FULL_POWER),
        REAL_ON_GIVEN_CLOTH("real", REAL_FULL_POWER);

        private final String label;
        private final double fullPowerSpeed;

        Laws(String label, double fullPowerSpeed) {
            this.label = label;
            this.fullPowerSpeed = fullPowerSpeed;
        }
    }

    private final Laws laws;
    private final double rollingDeceleration;

    private PhysicsModel(Laws laws, double rollingDeceleration) {
        this.laws = laws;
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
        return new PhysicsModel(Laws.CLASSIC, deceleration);
    }

    /** Sliding, rolling and spinning balls, with throw, squirt and cushions that grip. */
    public static PhysicsModel spin() {
        return spin(STANDARD_CLOTH_SPEED);
    }

    /** The spin model on another cloth. Its speed is one over the coefficient of rolling friction. */
    public static PhysicsModel spin(double clothSpeed) {
        return new PhysicsModel(Laws.SPIN, decelerationOn(clothSpeed));
    }

    /** Balls that give and fly, struck by a soft tip, with the table's own measured cloth and cushions. */
    public static PhysicsModel real() {
        return new PhysicsModel(Laws.REAL, Cloth.GRAVITY * MeasuredFigures.POOL_CLOTH.rollingFriction());
    }

    /** The real model with another rolling friction than the table's: one over {@code clothSpeed}. */
    public static PhysicsModel real(double clothSpeed) {
        return new PhysicsModel(Laws.REAL_ON_GIVEN_CLOTH, decelerationOn(clothSpeed));
    }

    /** {@code classic}, {@code spin} or {@code real}. */
    public String name() {
        return laws.label;
    }

    /** Whether the tip's offset, the cue's elevation and the balls' spin matter. */
    public boolean hasSpin() {
        return laws != Laws.CLASSIC;
    }

    /** Whether this is the real model, in which balls can leave the cloth and the choice of cue matters. */
    public boolean hasFlight() {
        return laws == Laws.REAL || laws == Laws.REAL_ON_GIVEN_CLOTH;
    }

    /** How fast a rolling ball slows, in m/s². For {@link #real()} this holds on a pool table. */
    public double rollingDeceleration() {
        return rollingDeceleration;
    }

    /** How fast a rolling ball slows on this table, in m/s². */
    public double rollingDeceleration(TableSpec table) {
        return laws == Laws.REAL ? Cloth.GRAVITY * table.cloth().rollingFriction() : rollingDeceleration;
    }

    /** The cue speed of a player's hardest stroke, in m/s. */
    public double fullPowerSpeed() {
        return laws.fullPowerSpeed;
    }

    private static double decelerationOn(double clothSpeed) {
        return Cloth.GRAVITY / Arguments.within("cloth speed", clothSpeed, MIN_CLOTH_SPEED, MAX_CLOTH_SPEED);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PhysicsModel model
                && laws == model.laws
                && rollingDeceleration == model.rollingDeceleration;
    }

    @Override
    public int hashCode() {
        return Objects.hash(laws, rollingDeceleration);
    }

    @Override
    public String toString() {
        return name() + " model";
    }
}
