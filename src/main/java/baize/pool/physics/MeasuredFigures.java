package baize.pool.physics;

/** The real model's figures for each kind of table. docs/physics.md says where each comes from. */
final class MeasuredFigures {
    static final BallSurface POOL_BALLS = new BallSurface(0.95, 0.118, 0.01, 1.088);
    static final ClothSpec POOL_CLOTH = new ClothSpec(0.2, 0.01, 10.9);
    static final CushionSpec POOL_CUSHION = new CushionSpec(0.98, 0.03, 0.2);

    static final ClothSpec SNOOKER_CLOTH = new ClothSpec(0.21, 0.0128, 10.9);
    static final CushionSpec SNOOKER_CUSHION = new CushionSpec(0.98, 0.03, 0.2);

    static final BallSurface CAROM_BALLS = new BallSurface(0.95, 0.118, 0.01, 1.088);
    static final ClothSpec CAROM_CLOTH = new ClothSpec(0.21, 0.0046, 4);
    static final CushionSpec CAROM_CUSHION = new CushionSpec(0.93, 0.03, 0.24);

    private MeasuredFigures() {}
}
