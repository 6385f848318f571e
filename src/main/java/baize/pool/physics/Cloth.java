package baize.pool.physics;

import baize.pool.physics.Motion.Phase;

/** How a ball flies, slides, rolls and spins between impacts. In the classic model it only rolls. */
final class Cloth {
    /** In m/s². */
    static final double GRAVITY = 9.81;

    /** Of a ball against the slate (Alciatore, TP B.10). */
    static final double SLATE_RESTITUTION = 0.6;

    /** In m/s. A ball that would leave the cloth more slowly, and rise half a millimetre at most, stays on it. */
    private static final double LEAST_BOUNCE = 0.1;

    // The spin model's friction coefficients are pooltool's defaults, which lie within Alciatore's measured ranges.
    private static final double SLIDING_FRICTION = 0.2;
    private static final double SPINNING_FRICTION = 0.0127;

    /** In m/s. Where the drag grows with speed, a roll is cut into bands this wide, each with its mean deceleration. */
    private static final double SPEED_BAND = 0.15;

    /** Speeds under 1e-9 m/s count as zero. */
    private static final double NEGLIGIBLE_SPEED_SQUARED = 1e-18;

    private final boolean spin;
    private final double radius;
    private final double perRadius;
    private final double slidingFriction;
    private final double slidingDeceleration;
    private final double secondsPerSlip;
    private final double rollingDeceleration;
    private final double rollingDrag;
    private final double secondsPerSpeed;
    private final double spinDecay;
    private final double spinDrag;

    /** The friction under a real ball is spent on its slide, and none is left to brake its spin. */
    private final boolean slideKeepsSpin;

    Cloth(PhysicsModel model, TableSpec table, double radius) {
        this.radius = radius;
        spin = model.hasSpin();
        perRadius = 1 / radius;
        slidingFriction = model.hasFlight() ? table.cloth().slidingFriction() : SLIDING_FRICTION;
        slidingDeceleration = slidingFriction * GRAVITY;
        secondsPerSlip = 1 / (BallKind.SLIP_PER_VELOCITY * slidingDeceleration);
        rollingDeceleration = model.rollingDeceleration(table);
        rollingDrag = model.hasFlight() ? table.cloth().rollingDrag() : 0;
        secondsPerSpeed = 1 / rollingDeceleration;
        spinDecay = model.hasFlight() ? table.cloth().spinDecay() : 2.5 * SPINNING_FRICTION * GRAVITY / radius;
        spinDrag = model.hasFlight() ? table.cloth().spinDrag() : 0;
        slideKeepsSpin = model.hasFlight();
    }

    /** Starts the phase that the ball's velocity and spin call for. */
    void launch(Motion ball) {
        if (ball.vz < 0) {
            support(ball, SLATE_RESTITUTION);
        }
        if (ball.z > 0 || ball.vz > 0) {
            fly(ball);
            return;
        }
        double slipX = ball.vx - radius * ball.wy;
        double slipY = ball.vy + radius * ball.wx;
        double slipSquared = slipX * slipX + slipY * slipY;
        if (spin && slipSquared > NEGLIGIBLE_SPEED_SQUARED) {
            double slip = Math.sqrt(slipSquared);
            double scale = -slidingDeceleration / slip;
            ball.phase = Phase.SLIDING;
            ball.ax = scale * slipX;
            ball.ay = scale * slipY;
            ball.span = slip * secondsPerSlip;
        } else {
            roll(ball);
        }
    }

    /** Moves the ball on by {@code seconds} within its phase. The caller sets the new start time. */
    void advance(Motion ball, double seconds) {
        if (ball.phase == Phase.FLYING) {
            ball.x += ball.vx * seconds;
            ball.y += ball.vy * seconds;
            ball.z = Math.max(0, ball.zAfter(seconds));
            ball.vz -= GRAVITY * seconds;
            return;
        }
        double gainX = ball.ax * seconds;
        double gainY = ball.ay * seconds;
        double turn = ball.phase == Phase.SLIDING ? 2.5 * perRadius : -perRadius;
        ball.x += (ball.vx + 0.5 * gainX) * seconds;
        ball.y += (ball.vy + 0.5 * gainY) * seconds;
        ball.vx += gainX;
        ball.vy += gainY;
        ball.wx += turn * gainY;
        ball.wy -= turn * gainX;
        if (ball.wz != 0 && !(slideKeepsSpin && ball.phase == Phase.SLIDING)) {
            slowSpin(ball, seconds);
        }
    }

    /** The drag acts on the mean of the spins before and after. */
    private void slowSpin(Motion ball, double seconds) {
        double halfDrag = 0.5 * spinDrag * seconds;
        double spinLeft = (Math.abs(ball.wz) * (1 - halfDrag) - spinDecay * seconds) / (1 + halfDrag);
        ball.wz = spinLeft > 0 ? Math.copySign(spinLeft, ball.wz) : 0;
    }

    /** Lets the slate answer an impact that has sent a ball on the cloth up or down. */
    void support(Motion ball, double restitution) {
        if (ball.z > 0) {
            return;
        }
        if (ball.vz < 0) {
            double slipX = ball.vx - radius * ball.wy;
            double slipY = ball.vy + radius * ball.wx;
            double slip = Math.sqrt(slipX * slipX + slipY * slipY);
            double grip = -slidingFriction * (1 + restitution) * ball.vz;
            double share = BallKind.SLIP_PER_VELOCITY * grip < slip ? grip / slip : 1 / BallKind.SLIP_PER_VELOCITY;
            ball.vx -= share * slipX;
            ball.vy -= share * slipY;
            ball.wx -= 2.5 * perRadius * share * slipY;
            ball.wy += 2.5 * perRadius * share * slipX;
            ball.vz *= -restitution;
        }
        if (ball.vz < LEAST_BOUNCE) {
            ball.vz = 0;
        }
    }

    /** Snaps a ball that has reached the end of a slide or a roll into the next, so that rounding cannot prolong it. */
    void nextPhase(Motion ball) {
        if (ball.phase == Phase.SLIDING || (rollingDrag > 0 && ball.speed() > SPEED_BAND / 2)) {
            roll(ball);
        } else {
            stand(ball);
        }
    }

    /** How long the ball will go on spinning about the vertical. */
    double spinSeconds(Motion ball) {
        return Math.abs(ball.wz) / (spinDecay + 0.5 * spinDrag * Math.abs(ball.wz));
    }

    private static void fly(Motion ball) {
        ball.phase = Phase.FLYING;
        ball.ax = 0;
        ball.ay = 0;
        ball.span = (ball.vz + Math.sqrt(ball.vz * ball.vz + 2 * GRAVITY * ball.z)) / GRAVITY;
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
        double deceleration = rollingDeceleration;
        ball.span = speed * secondsPerSpeed;
        if (rollingDrag > 0) {
            double endSpeed = SPEED_BAND * Math.max(0, Math.floor(speed / SPEED_BAND - 1e-6));
            deceleration += rollingDrag * (speed + endSpeed) / 2;
            ball.span = (speed - endSpeed) / deceleration;
        }
        ball.ax = -deceleration * (ball.vx * perSpeed);
        ball.ay = -deceleration * (ball.vy * perSpeed);
        ball.wx = -ball.vy * perRadius;
        ball.wy = ball.vx * perRadius;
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
