package baize.pool.physics;

/** The force between two bodies that are squeezed together: Hertz's law, damped to give one restitution at any speed. */
final class HertzSpring {
    /** Hertz's constant for two pool balls, in N/m^1.5. It gives Marlow's contact of 0.29 ms at 1 m/s. */
    private static final double BALL_STIFFNESS = 1.16e9;

    /** The radius at which that holds, in metres. The constant grows with its square root. */
    private static final double BALL_RADIUS = 0.028575;

    private final double stiffness;
    private final double reducedMass;
    private final double damping;

    HertzSpring(double stiffness, double reducedMass, double restitution) {
        this.stiffness = stiffness;
        this.reducedMass = reducedMass;
        double loss = StrictMath.log(restitution);
        damping = -loss * Math.sqrt(5 * stiffness * reducedMass / (Math.PI * Math.PI + loss * loss));
    }

    static HertzSpring between(BallSpec one, BallSpec other, BallSurface surface) {
        double radius = 2 * one.radius() * other.radius() / (one.radius() + other.radius());
        double reducedMass = one.mass() * other.mass() / (one.mass() + other.mass());
        return new HertzSpring(BALL_STIFFNESS * Math.sqrt(radius / BALL_RADIUS), reducedMass, surface.restitution());
    }

    /** In newtons. It never pulls. */
    double force(double overlap, double closingSpeed) {
        double root = Math.sqrt(overlap);
        return Math.max(0, stiffness * overlap * root + damping * Math.sqrt(root) * closingSpeed);
    }

    /** How long a lone impact at this speed lasts. */
    double seconds(double closingSpeed) {
        double softness = reducedMass / stiffness;
        return 3.218 * StrictMath.pow(softness * softness / closingSpeed, 0.2);
    }
}
