package baize.pool.physics;

/** What one model does to velocities and spins in an instant. n is a unit vector from the ball to what it hits. */
sealed interface Impacts permits RigidImpacts, RealImpacts {
    /** {@code nz} is zero unless the model has flight. */
    void collide(Body first, Body second, double nx, double ny, double nz);

    void bounce(Body ball, double nx, double ny);
}
