package baize.pool.match;

import baize.pool.physics.PhysicsModel;
import baize.pool.rules.Named;
import baize.pool.rules.Table;

/** The model that a match is played under. */
public enum Physics implements Named {
    CLASSIC,
    SPIN,
    REAL;

    /** In metres: the mean gap between racked balls, as in a careful rack made by hand. */
    private static final double RACK_GAP = 0.05e-3;

    /** The classic model's deceleration falls in step with the others' as the cloth gets faster. */
    PhysicsModel model(Table table, double clothSpeed) {
        return switch (this) {
            case CLASSIC ->
                PhysicsModel.classic(
                        PhysicsModel.STANDARD_DECELERATION * (PhysicsModel.STANDARD_CLOTH_SPEED / clothSpeed));
            case SPIN -> PhysicsModel.spin(clothSpeed);
            case REAL -> table.isAdjustable() ? PhysicsModel.real(clothSpeed) : PhysicsModel.real();
        };
    }

    /** Rigid balls are racked touching: with any gap they pass a break down the rack's edges and leave its middle standing. */
    double rackGap() {
        return this == REAL ? RACK_GAP : 0;
    }

    @Override
    public String toString() {
        return id();
    }
}
