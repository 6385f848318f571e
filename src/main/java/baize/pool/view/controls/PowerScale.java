package baize.pool.view.controls;

import baize.pool.physics.PhysicsModel;

/** Between the power that the player sets, from 0 to 1, and the cue's speed. */
public final class PowerScale {
    /** Speed grows faster than the draw, to leave room for touch at the soft end. */
    private static final double CURVE = 1.7;

    private PowerScale() {}

    /** In m/s. */
    public static double cueSpeed(double power, PhysicsModel model) {
        return model.fullPowerSpeed() * Math.pow(power, CURVE);
    }

    public static double power(double cueSpeed, PhysicsModel model) {
        return Math.min(1, Math.pow(cueSpeed / model.fullPowerSpeed(), 1 / CURVE));
    }
}
