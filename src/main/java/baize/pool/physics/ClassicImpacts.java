package baize.pool.physics;

import baize.pool.physics.Motion.Phase;

/** Perfectly elastic, frictionless impacts. */
final class ClassicImpacts implements RigidImpacts {
    /** In m/s. Two rolling balls that lean on each other would otherwise collide without end. */
    private static final double LEAST_PARTING_SPEED = 1e-4;

    private final double speedPerCueSpeed;

    ClassicImpacts(TableSpec table) {
        speedPerCueSpeed = 2 / (1 + table.ballMass() / CUE_MASS);
    }

    @Override
    public void strike(Body ball, Strike strike) {
        double speed = speedPerCueSpeed * strike.speed();
        ball.vx = speed * StrictMath.cos(strike.heading());
        ball.vy = speed * StrictMath.sin(strike.heading());
    }

    @Override
    public void collide(Body first, Body second, double nx, double ny, double nz) {
        double closing = (first.vx - second.vx) * nx + (first.vy - second.vy) * ny;
        if (closing < LEAST_PARTING_SPEED && first.phase == Phase.ROLLING && second.phase == Phase.ROLLING) {
            steerApart(first, second, nx, ny, closing);
        } else {
            exchange(first, second, closing * nx, closing * ny);
        }
    }

    @Override
    public void bounce(Body ball, double nx, double ny) {
        double closing = ball.vx * nx + ball.vy * ny;
        ball.vx -= 2 * closing * nx;
        ball.vy -= 2 * closing * ny;
    }

    /** Turns the relative velocity outwards without changing its size, which keeps both energy and momentum. */
    private static void steerApart(Motion first, Motion second, double nx, double ny, double closing) {
        double across = (first.vy - second.vy) * nx - (first.vx - second.vx) * ny;
        double speedSquared = closing * closing + across * across;
        double parting = Math.min(LEAST_PARTING_SPEED, Math.sqrt(speedSquared));
        double acrossAfter = Math.copySign(Math.sqrt(Math.max(0, speedSquared - parting * parting)), across);
        double normal = (closing + parting) / 2;
        double tangent = (across - acrossAfter) / 2;
        exchange(first, second, normal * nx - tangent * ny, normal * ny + tangent * nx);
    }

    private static void exchange(Motion giver, Motion taker, double vx, double vy) {
        giver.vx -= vx;
        giver.vy -= vy;
        taker.vx += vx;
        taker.vy += vy;
    }
}
