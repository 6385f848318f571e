package baize.pool.physics;

/**
 * How a cushion returns a ball whose centre is below its nose, under the real model. The form was chosen on tracked
 * shots. It is Han's impact with rubber that gives sideways: friction sets in gradually, and springs back.
 *
 * <p>It works in the frame of the contact: n into the cushion, t = z x n along it, and z up. Impulses are per unit mass,
 * and spins are given as speeds at the ball's surface.
 */
final class Cushion {
    /** A solid sphere's moment of inertia, over its mass and squared radius. */
    private static final double INERTIA = 0.4;

    private final CushionSpec rubber;
    private final double noseHeight;

    Cushion(TableSpec table) {
        rubber = table.cushion();
        noseHeight = table.noseHeight();
    }

    /** (nx, ny) is the level unit vector from the ball to the cushion. */
    void rebound(Body ball, double nx, double ny) {
        double closing = ball.vx * nx + ball.vy * ny;
        if (closing > Contacts.CLEAR_SPEED) {
            bounce(ball, nx, ny, closing);
        }
        double lacking = Math.max(0, ball.vx * nx + ball.vy * ny + SpinImpacts.LEAST_PARTING_SPEED);
        ball.vx -= lacking * nx;
        ball.vy -= lacking * ny;
    }

    private void bounce(Body ball, double nx, double ny, double closing) {
        double radius = ball.kind.radius();
        double noseSin = noseHeight / radius - 1;
        double noseCos = Math.sqrt(1 - noseSin * noseSin);
        double along = ball.vy * nx - ball.vx * ny;
        double spinN = radius * (ball.wx * nx + ball.wy * ny);
        double spinT = radius * (ball.wy * nx - ball.wx * ny);
        double spinZ = radius * ball.wz;
        double energyBefore = energy(closing, along, spinN, spinT, spinZ);

        double parting = rubber.restitutionAt(closing) * closing;
        double normal = closing + parting;

        // The impulses of a perfect grip, eased off as they near what friction can bear.
        double gripT =
                (1 + rubber.springBack()) * (along + spinZ * noseCos - spinN * noseSin) / BallKind.SLIP_PER_VELOCITY;
        double gripUp = (-closing * noseSin - spinT) / BallKind.SLIP_PER_VELOCITY;
        double loadT = gripT / rubber.frictionAlong();
        double loadUp = gripUp / rubber.frictionUp();
        double share = normal / Math.sqrt(normal * normal + loadT * loadT + loadUp * loadUp);
        along -= share * gripT;
        spinN += share * gripT * noseSin / INERTIA;
        spinT += share * gripUp / INERTIA;
        spinZ -= share * gripT * noseCos / INERTIA;

        double twist = spinN * noseCos + spinZ * noseSin;
        double brake = rubber.twistFriction() * normal / INERTIA;
        double twistLost = brake == 0 ? 0 : twist * brake / (Math.abs(twist) + brake);
        spinN -= twistLost * noseCos;
        spinZ -= twistLost * noseSin;

        // Figures that were fitted one by one could together give more than they got.
        double energyAfter = energy(parting, along, spinN, spinT, spinZ);
        double scale = energyAfter > energyBefore ? Math.sqrt(energyBefore / energyAfter) : 1;
        double spinScale = scale / radius;
        ball.vx = scale * (-parting * nx - along * ny);
        ball.vy = scale * (-parting * ny + along * nx);
        ball.wx = spinScale * (spinN * nx - spinT * ny);
        ball.wy = spinScale * (spinN * ny + spinT * nx);
        ball.wz = spinScale * spinZ;
    }

    private static double energy(double across, double along, double spinN, double spinT, double spinZ) {
        return across * across + along * along + INERTIA * (spinN * spinN + spinT * spinT + spinZ * spinZ);
    }
}
