package baize.pool.physics;

/** What one model does to velocities and spins in an instant. (nx, ny) is a unit vector from the ball to what it hits. */
sealed interface Impacts permits ClassicImpacts, SpinImpacts {
    /** In kilograms: a 20 ounce cue. */
    double CUE_MASS = 0.567;

    void strike(Motion ball, Strike strike);

    void collide(Motion first, Motion second, double nx, double ny);

    void bounce(Motion ball, double nx, double ny);
}
