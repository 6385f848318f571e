package baize.pool.physics;

/** How a cushion returns a ball whose centre is below its nose, under the real model. */
final class Cushion {
    private final CushionSpec rubber;
    private final double noseHeight;

    Cushion(TableSpec table) {
        rubber = table.cushion();
        noseHeight = table.noseHeight();
    }

    /** (nx, ny) is the level unit vector from the ball to the cushion. */
    void rebound(Body ball, double nx, double ny) {
        double radius = ball.kind.radius();
        double noseSin = noseHeight / radius - 1;
        double noseCos = Math.sqrt(1 - noseSin * noseSin);
        double closing = ball.vx * nx + ball.vy * ny;
        double normal = closing > 0 ? (1 + rubber.restitutionAt(closing)) * noseCos * closing : 0;
        double spinN = ball.wx * nx + ball.wy * ny;
        double spinT = ball.wy * nx - ball.wx * ny;
        double slipT = ball.vy * nx - ball.vx * ny + radius * (ball.wz * noseCos - spinN * noseSin);
        double slipUp = -closing * noseSin - radius * spinT;
        double slip = Math.sqrt(slipT * slipT + slipUp * slipUp);
        double grip = rubber.friction() * normal;
        double share = 3.5 * grip < slip ? grip / slip : 2.0 / 7;
        double impulseT = -share * slipT;
        double impulseUp = -share * slipUp;
        double push = Math.max(normal * noseCos + impulseUp * noseSin, closing + SpinImpacts.LEAST_PARTING_SPEED);
        ball.vx += -push * nx - impulseT * ny;
        ball.vy += -push * ny + impulseT * nx;
        ball.wx += 2.5 / radius * (-impulseT * noseSin * nx + impulseUp * ny);
        ball.wy += 2.5 / radius * (-impulseT * noseSin * ny - impulseUp * nx);
        ball.wz += 2.5 / radius * impulseT * noseCos;
    }
}
