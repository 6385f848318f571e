package baize.pool.physics;

/** What one model does to velocities and spins in an instant. n is a unit vector from the ball to what it hits. */
sealed interface Impacts permits ClassicImpacts, SpinImpacts, RealImpacts {
    /** In kilograms: a 20 ounce cue. */
    double CUE_MASS = 0.567;

    void strike(Body ball, Strike strike);

    /** {@code nz} is zero unless the model has flight. */
    void collide(Body first, Body second, double nx, double ny, double nz);

    void bounce(Body ball, double nx, double ny);
}
