package baize.pool.physics;

/** The impacts of a model in which nothing gives, so that a strike too is over in an instant. */
sealed interface RigidImpacts extends Impacts permits ClassicImpacts, SpinImpacts {
    /** In kilograms: a 20 ounce cue. */
    double CUE_MASS = 0.567;

    void strike(Body ball, Strike strike);
}
