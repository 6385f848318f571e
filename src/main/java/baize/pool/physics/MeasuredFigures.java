package baize.pool.physics;

import java.util.List;

/** The real model's figures for each kind of table. docs/physics.md says where each comes from. */
final class MeasuredFigures {
    /** Fitted to Mathavan's rebounds of a snooker ball. No such measurement of a pool table was found. */
    private static final List<Double> REBOUND = List.of(0.762, 0.909, 0.955, 0.921, 0.748);

    static final BallSurface POOL_BALLS = new BallSurface(0.95, 0.11, 0.018, 0.574);
    static final ClothSpec POOL_CLOTH = new ClothSpec(0.2, 0.01, 0, 10.9, 0);
    static final CushionSpec POOL_CUSHION = new CushionSpec(REBOUND, 0.131, 0.14, 0.346, 0.009);

    static final ClothSpec SNOOKER_CLOTH = new ClothSpec(0.21, 0.0128, 0, 10.9, 0);

    // Fitted together to 107 tracked shots of a three-cushion match.
    static final BallSurface CAROM_BALLS = new BallSurface(0.9468, 0.1581, 0.02009, 0.2577);
    static final ClothSpec CAROM_CLOTH = new ClothSpec(0.1909, 0.00422, 0.00397, 3.066, 0.03974);
    static final CushionSpec CAROM_CUSHION =
            new CushionSpec(List.of(0.99, 0.8919, 0.8726, 0.8485, 0.8447), 0.2767, 1.021, 0.2205, 0.01209);

    private MeasuredFigures() {}
}
