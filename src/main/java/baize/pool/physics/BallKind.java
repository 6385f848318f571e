package baize.pool.physics;

/** A size of ball, with the cloth and the table's edge as such a ball finds them. */
record BallKind(double radius, double perMass, double spinPerImpulse, Cloth cloth, Boundary boundary) {
    /** A solid sphere's slip changes this many times as fast as friction changes its velocity. */
    static final double SLIP_PER_VELOCITY = 3.5;

    /** {@code spinPerImpulse} is in rad/s for each N s along the surface. */
    static BallKind of(BallSpec ball, TableSpec table, PhysicsModel model) {
        return new BallKind(
                ball.radius(),
                1 / ball.mass(),
                2.5 / (ball.radius() * ball.mass()),
                new Cloth(model, table, ball.radius()),
                new Boundary(table, ball.radius()));
    }
}
