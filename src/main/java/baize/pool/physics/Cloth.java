package baize.pool.physics;

import baize.pool.physics.Motion.Phase;

/** How a ball slides, rolls and spins between impacts. In the classic model it only rolls. */
final class Cloth {
    /** In m/s². */
    static final double GRAVITY = 9.81;

    // The friction coefficients are pooltool's defaults, which lie within Alciatore's measured ranges.
    private static final double SLIDING_DECELERATION = 0.2 * GRAVITY;
    private static final double SPINNING_FRICTION = 0.0127;

    /** Speeds under 1e-9 m/s count as zero. */
    private static final double NEGLIGIBLE_SPEED_SQUARED = 1e-18;

    /** A solid sphere's slip dies 7/2 times as fast as friction changes its velocity. */
    private static final double SECONDS_PER_SLIP = 2 / (7 * SLIDING_DECELERATION);

    private final boolean spin;
    private final double radius;
    private final double perRadius;
    private final double rollingDeceleration;
    private final double secondsPerSpeed;
    private final double spinDecay;

    Cloth(PhysicsModel model, double radius) {
        this.radius = radius;
        spin = model.hasSpin();
        perRadius = 1 / radius;
        rollingDeceleration = model.rollingDeceleration();
        secondsPerSpeed = 1 / rollingDeceleration;
        spinDecay = 2.5 * SPINNING_FRICTION * GRAVITY / radius;
    }

    /** Starts the phase that the ball's velocity and spin call for. */
    void launch(Motion ball) {
        double slipX = ball.vx - radius * ball.wy;
        double slipY = ball.vy + radius * ball.wx;
        double slipSquared = slipX * slipX + slipY * slipY;
        if (spin && slipSquared > NEGLIGIBLE_SPEED_SQUARED) {
            double slip = Math.sqrt(slipSquared);
            double scale = -SLIDING_DECELERATION / slip;
            ball.phase = Phase.SLIDING;
            ball.ax = scale * slipX;
            ball.ay = scale * slipY;
            ball.span = slip * SECONDS_PER_SLIP;
        } else {
            roll(ball);
        }
    }

    /** Moves the ball on by {@code seconds} within its phase. The caller sets the new start time. */
    void advance(Motion ball, double seconds) {
        double gainX = ball.ax * seconds;
        double gainY = ball.ay * seconds;
        double turn = ball.phase == Phase.SLIDING ? 2.5 * perRadius : -perRadius;
        ball.x += (ball.vx + 0.5 * gainX) * seconds;
        ball.y += (ball.vy + 0.5 * gainY) * seconds;
        ball.vx += gainX;
        ball.vy += gainY;
        ball.wx += turn * gainY;
        ball.wy -= turn * gainX;
        double spinLeft = Math.abs(ball.wz) - spinDecay * seconds;
        ball.wz = spinLeft > 0 ? Math.copySign(spinLeft, ball.wz) : 0;
    }

    /** Snaps a ball that has reached the end of its phase into the next, so that rounding cannot prolong it. */
    void nextPhase(Motion ball) {
        if (ball.phase == Phase.SLIDING) {
            roll(ball);
        } else {
            stand(ball);
        }
    }

    /** How long the ball will go on spinning about the vertical. */
    double spinSeconds(Motion ball) {
        return Math.abs(ball.wz) / spinDecay;
    }

    private void roll(Motion ball) {
        double speedSquared = ball.vx * ball.vx + ball.vy * ball.vy;
        if (speedSquared <= NEGLIGIBLE_SPEED_SQUARED) {
            stand(ball);
            return;
        }
        double speed = Math.sqrt(speedSquared);
        double perSpeed = 1 / speed;
        ball.phase = Phase.ROLLING;
        ball.ax = -rollingDeceleration * (ball.vx * perSpeed);
        ball.ay = -rollingDeceleration * (ball.vy * perSpeed);
        ball.wx = -ball.vy * perRadius;
        ball.wy = ball.vx * perRadius;
        ball.span = speed * secondsPerSpeed;
    }

    /** Stops all motion but the spin about the vertical. */
    static void stand(Motion ball) {
        ball.phase = Phase.STANDING;
        ball.vx = 0;
        ball.vy = 0;
        ball.ax = 0;
        ball.ay = 0;
        ball.wx = 0;
        ball.wy = 0;
        ball.span = Double.POSITIVE_INFINITY;
    }
}
