package baize.pool.physics;

/**
 * Rigid impacts with Coulomb friction. Impulses are per unit mass. Each is worked out in the frame of the contact: n
 * towards what is hit, t = z x n across it, and z up.
 */
final class SpinImpacts implements RigidImpacts {
    /** In m/s. Without this floor a ball whose topspin presses it on an obstacle bounces ever faster, without end. */
    static final double LEAST_PARTING_SPEED = 0.005;

    private static final double BALL_RESTITUTION = 0.95;

    // Alciatore's fit (TP A.14) to Marlow's measurements: friction falls as the surfaces slip faster.
    private static final double BALL_FRICTION_FLOOR = 0.009951;
    private static final double BALL_FRICTION_RANGE = 0.108;
    private static final double BALL_FRICTION_DECAY = 1.088;

    // Han 2005, with pooltool's constants. The nose meets the ball above its equator.
    private static final double CUSHION_RESTITUTION = 0.85;
    private static final double CUSHION_FRICTION = 0.2;

    /** The ball's mass over the mass of the end of the cue, which sets the squirt. */
    private static final double END_MASS_RATIO = 30;

    private final double radius;
    private final double spinPerImpulse;
    private final double massRatio;
    private final double noseSin;
    private final double noseCos;

    SpinImpacts(TableSpec table) {
        radius = table.ballRadius();
        spinPerImpulse = 2.5 / radius;
        massRatio = table.ballMass() / CUE_MASS;
        noseSin = table.noseHeightInRadii() - 1;
        noseCos = Math.sqrt(1 - noseSin * noseSin);
    }

    @Override
    public void strike(Body ball, Strike strike) {
        double side = strike.side();
        double height = strike.height();
        double forwardX = StrictMath.cos(strike.heading());
        double forwardY = StrictMath.sin(strike.heading());
        double level = StrictMath.cos(strike.elevation());
        double steep = StrictMath.sin(strike.elevation());
        double impulse = 2 * strike.speed() / (1 + massRatio + 2.5 * (side * side + height * height));

        double spinForward = -spinPerImpulse * impulse * side * steep;
        double spinLeft = spinPerImpulse * impulse * height;
        ball.wx = spinForward * forwardX - spinLeft * forwardY;
        ball.wy = spinForward * forwardY + spinLeft * forwardX;
        ball.wz = -spinPerImpulse * impulse * side * level;

        double inLine = 1 - side * side;
        double tanSquirt = -2.5 * side * Math.sqrt(inLine) / (1 + END_MASS_RATIO + 2.5 * inLine);
        double forward = impulse * level / Math.sqrt(1 + tanSquirt * tanSquirt);
        ball.vx = forward * (forwardX - tanSquirt * forwardY);
        ball.vy = forward * (forwardY + tanSquirt * forwardX);
    }

    @Override
    public void collide(Body first, Body second, double nx, double ny, double nz) {
        double dvx = first.vx - second.vx;
        double dvy = first.vy - second.vy;
        double closing = dvx * nx + dvy * ny;
        double normal = closing > 0 ? 0.5 * (1 + BALL_RESTITUTION) * closing : 0;

        double slipT = dvy * nx - dvx * ny + radius * (first.wz + second.wz);
        double slipZ = radius * ((first.wx + second.wx) * ny - (first.wy + second.wy) * nx);
        double slip = Math.sqrt(slipT * slipT + slipZ * slipZ);
        double grip = friction(slip) * normal;
        double share = 7 * grip < slip ? grip / slip : 1.0 / 7;
        double impulseT = -share * slipT;
        double impulseZ = -share * slipZ;

        double push = Math.max(normal, 0.5 * (closing + LEAST_PARTING_SPEED));
        double gainX = -push * nx - impulseT * ny;
        double gainY = -push * ny + impulseT * nx;
        first.vx += gainX;
        first.vy += gainY;
        second.vx -= gainX;
        second.vy -= gainY;
        addSpin(first, nx, ny, 0, -impulseZ, impulseT);
        addSpin(second, nx, ny, 0, -impulseZ, impulseT);
    }

    @Override
    public void bounce(Body ball, double nx, double ny) {
        double closing = ball.vx * nx + ball.vy * ny;
        double normal = closing > 0 ? (1 + CUSHION_RESTITUTION) * noseCos * closing : 0;
        double spinN = ball.wx * nx + ball.wy * ny;
        double spinT = ball.wy * nx - ball.wx * ny;

        // The contact plane is spanned by t and by "up", which is z tilted back by the nose's angle.
        double slipT = ball.vy * nx - ball.vx * ny + radius * (ball.wz * noseCos - spinN * noseSin);
        double slipUp = -closing * noseSin - radius * spinT;
        double slip = Math.sqrt(slipT * slipT + slipUp * slipUp);
        double grip = CUSHION_FRICTION * normal;
        double share = 3.5 * grip < slip ? grip / slip : 2.0 / 7;
        double impulseT = -share * slipT;
        double impulseUp = -share * slipUp;

        double push = Math.max(normal * noseCos + impulseUp * noseSin, closing + LEAST_PARTING_SPEED);
        ball.vx += -push * nx - impulseT * ny;
        ball.vy += -push * ny + impulseT * nx;
        addSpin(ball, nx, ny, -impulseT * noseSin, -impulseUp, impulseT * noseCos);
    }

    /** The coefficient of friction between two balls whose surfaces slip at {@code slip} m/s. */
    static double friction(double slip) {
        return BALL_FRICTION_FLOOR + BALL_FRICTION_RANGE * StrictMath.exp(-BALL_FRICTION_DECAY * slip);
    }

    private void addSpin(Motion ball, double nx, double ny, double aboutN, double aboutT, double aboutZ) {
        ball.wx += spinPerImpulse * (aboutN * nx - aboutT * ny);
        ball.wy += spinPerImpulse * (aboutN * ny + aboutT * nx);
        ball.wz += spinPerImpulse * aboutZ;
    }
}
