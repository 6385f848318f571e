package baize.pool.physics;

/** The real model's impacts of one ball with one other thing, in three dimensions. {@link Cluster} has the rest. */
final class RealImpacts implements Impacts {
    // Guesses: no measurement of a ball landing on a rail was found.
    private static final double RAIL_TOP_RESTITUTION = 0.5;
    private static final double RAIL_TOP_FRICTION = 0.2;

    /** A ball whose line to the contact falls more steeply than this sine is on top of a cushion, not at its nose. */
    private static final double ON_TOP = 0.95;

    /** In m/s: what topples a ball that has come down exactly on top of another. */
    private static final double TOPPLING_SPEED = 1e-3;

    /** A line of centres whose lean has a smaller sine, squared, is upright. */
    private static final double UPRIGHT = 1e-8;

    private final BallSurface surface;
    private final Cushion cushion;
    private final Cluster.Springs springs;

    RealImpacts(TableSpec table) {
        surface = table.ballSurface();
        cushion = new Cushion(table);
        springs = Cluster.Springs.of(table);
    }

    Cluster.Springs springs() {
        return springs;
    }

    @Override
    public void collide(Body first, Body second, double nx, double ny, double nz) {
        double closing = closingSpeed(first, second, nx, ny, nz);
        if (closing > 0) {
            double impulse = (1 + surface.restitution()) * closing / (first.kind.perMass() + second.kind.perMass());
            press(first, second, nx, ny, nz, impulse, surface);
        }
        first.kind.cloth().support(first, Cloth.SLATE_RESTITUTION);
        second.kind.cloth().support(second, Cloth.SLATE_RESTITUTION);
        part(first, second, nx, ny, nz);
    }

    @Override
    public void bounce(Body ball, double nx, double ny) {
        cushion.rebound(ball, nx, ny);
    }

    /** A flying ball meets the top or the edge of a block, in the direction {@code n}. */
    static void bounceOffBlock(Body ball, RailBlock block, Vector n, CushionSpec rubber) {
        double closing = ball.vx * n.x() + ball.vy * n.y() + ball.vz * n.z();
        boolean nose = block.rubber && n.z() > -ON_TOP;
        double restitution = nose ? rubber.restitutionAt(Math.max(0, closing)) : RAIL_TOP_RESTITUTION;
        double normal = (1 + restitution) * Math.max(0, closing);
        double radius = ball.kind.radius();
        double slipX = ball.vx - closing * n.x() + radius * (ball.wy * n.z() - ball.wz * n.y());
        double slipY = ball.vy - closing * n.y() + radius * (ball.wz * n.x() - ball.wx * n.z());
        double slipZ = ball.vz - closing * n.z() + radius * (ball.wx * n.y() - ball.wy * n.x());
        double slip = Math.sqrt(slipX * slipX + slipY * slipY + slipZ * slipZ);
        double grip = (nose ? rubber.frictionAlong() : RAIL_TOP_FRICTION) * normal;
        double share = BallKind.SLIP_PER_VELOCITY * grip < slip ? grip / slip : 1 / BallKind.SLIP_PER_VELOCITY;
        double push = Math.max(normal, closing + SpinImpacts.LEAST_PARTING_SPEED);
        double mass = 1 / ball.kind.perMass();
        apply(
                ball,
                n.x(),
                n.y(),
                n.z(),
                -mass * (share * slipX + push * n.x()),
                -mass * (share * slipY + push * n.y()),
                -mass * (share * slipZ + push * n.z()));
    }

    static double closingSpeed(Motion first, Motion second, double nx, double ny, double nz) {
        return (first.vx - second.vx) * nx + (first.vy - second.vy) * ny + (first.vz - second.vz) * nz;
    }

    /** Pushes two balls apart with an impulse in N s, and with the friction that goes with it. */
    static void press(Body first, Body second, double nx, double ny, double nz, double impulse, BallSurface surface) {
        double closing = closingSpeed(first, second, nx, ny, nz);
        double rimX = first.kind.radius() * first.wx + second.kind.radius() * second.wx;
        double rimY = first.kind.radius() * first.wy + second.kind.radius() * second.wy;
        double rimZ = first.kind.radius() * first.wz + second.kind.radius() * second.wz;
        double slipX = first.vx - second.vx - closing * nx + rimY * nz - rimZ * ny;
        double slipY = first.vy - second.vy - closing * ny + rimZ * nx - rimX * nz;
        double slipZ = first.vz - second.vz - closing * nz + rimX * ny - rimY * nx;
        double slip = Math.sqrt(slipX * slipX + slipY * slipY + slipZ * slipZ);
        double grip = surface.frictionAt(slip) * impulse;
        double slipPerImpulse = BallKind.SLIP_PER_VELOCITY * (first.kind.perMass() + second.kind.perMass());
        double share = slipPerImpulse * grip < slip ? grip / slip : 1 / slipPerImpulse;
        double x = share * slipX + impulse * nx;
        double y = share * slipY + impulse * ny;
        double z = share * slipZ + impulse * nz;
        apply(first, nx, ny, nz, -x, -y, -z);
        apply(second, -nx, -ny, -nz, x, y, z);
    }

    /** Makes two touching balls part at the least speed. The slate takes the vertical share of a ball that lies on it. */
    static void part(Body first, Body second, double nx, double ny, double nz) {
        double lacking = closingSpeed(first, second, nx, ny, nz) + SpinImpacts.LEAST_PARTING_SPEED;
        if (lacking <= 0) {
            return;
        }
        double level = nx * nx + ny * ny;
        double firstZ = first.z > 0 ? nz : 0;
        double secondZ = second.z > 0 ? nz : 0;
        double firstPerMass = first.kind.perMass();
        double secondPerMass = second.kind.perMass();
        double impulse = lacking / (firstPerMass * (level + firstZ * nz) + secondPerMass * (level + secondZ * nz));
        double topple = level < UPRIGHT ? TOPPLING_SPEED / (firstPerMass + secondPerMass) : 0;
        first.vx -= firstPerMass * (impulse * nx + topple);
        first.vy -= firstPerMass * impulse * ny;
        first.vz -= firstPerMass * impulse * firstZ;
        second.vx += secondPerMass * (impulse * nx + topple);
        second.vy += secondPerMass * impulse * ny;
        second.vz += secondPerMass * impulse * secondZ;
    }

    /** Applies the impulse (x, y, z) at the point of the ball's surface that lies in the direction n. */
    private static void apply(Body ball, double nx, double ny, double nz, double x, double y, double z) {
        double perMass = ball.kind.perMass();
        double spin = ball.kind.spinPerImpulse();
        ball.vx += perMass * x;
        ball.vy += perMass * y;
        ball.vz += perMass * z;
        ball.wx += spin * (ny * z - nz * y);
        ball.wy += spin * (nz * x - nx * z);
        ball.wz += spin * (nx * y - ny * x);
    }
}
