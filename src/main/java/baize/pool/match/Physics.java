package baize.pool.match;

import baize.pool.physics.PhysicsModel;
import baize.pool.rules.Named;

/** The model that a match is played under. */
public enum Physics implements Named {
    CLASSIC,
    SPIN;

    /** The classic model's deceleration falls in step with the spin model's as the cloth gets faster. */
    public PhysicsModel model(double clothSpeed) {
        return this == SPIN
                ? PhysicsModel.spin(clothSpeed)
                : PhysicsModel.classic(
                        PhysicsModel.STANDARD_DECELERATION * (PhysicsModel.STANDARD_CLOTH_SPEED / clothSpeed));
    }

    @Override
    public String toString() {
        return id();
    }
}
