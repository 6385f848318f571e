package baize.pool.physics;

/**
 * The cue in the real model, from its first touch to the end of its follow-through. The tip grips, so it pushes the
 * ball along the cue. A ball that something stops may be caught up and hit again.
 */
final class Stroke {
    /** A player stops the cue within this many seconds, or sooner if it has gone {@link #FOLLOW_THROUGH} metres. */
    static final double FOLLOW_THROUGH_SECONDS = 0.03;

    private static final double FOLLOW_THROUGH = 0.015;

    /** In radians: from this elevation up, a tip at the miscue limit holds the ball down, unless it is below centre. */
    private static final double OFF_CENTRE_TRAP = Math.PI / 4;

    /** A ball that takes less than this share of the cue ball's speed is only grazed, which the rules allow. */
    private static final double GRAZE = 0.2;

    final Body ball;

    private final Strike strike;
    private final Cue cue;
    private final double headingX;
    private final double headingY;
    private final double level;

    /** The direction in which the ball is pushed, squirt included. */
    private final Vector push;

    /** The lever of that push about the ball's centre, in ball radii. */
    private final Vector lever;

    /** The mass that the tip feels, of the cue and the ball together. */
    private final double reducedMass;

    /** Seen from above: where the tip first touches, and how far that is from the ball's centre. */
    private final Point tipStart;

    private final double tipReach;

    /** A bit for each ball that the cue ball touches at the start. */
    private long frozenBalls;

    private double speed;
    private double squeeze;

    /** How far the tip had advanced, seen from above, at the time {@link #since}. */
    private double advanced;

    private double since;
    private double endTime;
    private boolean ballWasMet;
    private boolean foulIfHitAgain;
    private boolean doubleHit;

    /** {@code bodies} are all the balls in play, in the event loop's order. */
    Stroke(Body ball, Strike strike, Body[] bodies) {
        for (int i = 0; i < bodies.length; i++) {
            frozenBalls |= ball.isWithin(Ball.FROZEN_GAP, bodies[i]) ? 1L << i : 0;
        }
        this.ball = ball;
        this.strike = strike;
        cue = strike.cue();
        speed = strike.speed();
        headingX = StrictMath.cos(strike.heading());
        headingY = StrictMath.sin(strike.heading());
        level = StrictMath.cos(strike.elevation());
        double steep = StrictMath.sin(strike.elevation());
        double side = strike.side();
        double height = strike.height();
        double offsetSquared = side * side + height * height;
        double inLine = 1 - side * side;
        double tanSquirt =
                -2.5 * side * Math.sqrt(inLine) / (1 + 1 / (ball.kind.perMass() * cue.endMass) + 2.5 * inLine);
        double forward = level / Math.sqrt(1 + tanSquirt * tanSquirt);
        push = onTable(forward, forward * tanSquirt, -steep);
        lever = onTable(-side * steep, height, -side * level);
        reducedMass = 1 / (1 / cue.mass + ball.kind.perMass() * (1 + 2.5 * offsetSquared));
        Vector tip = onTable(height * steep - Math.sqrt(1 - offsetSquared) * level, side, 0);
        tipStart = new Point(ball.x + ball.kind.radius() * tip.x(), ball.y + ball.kind.radius() * tip.y());
        tipReach = ball.kind.radius() * tip.length();
    }

    /** The speed that the ball would get with nothing near it. */
    double ballSpeed() {
        return (1 + cue.restitution) * reducedMass * strike.speed() * ball.kind.perMass();
    }

    HertzSpring tipSpring() {
        return new HertzSpring(cue.stiffness, reducedMass, cue.restitution);
    }

    /** Plays the whole first contact on a ball that meets nothing meanwhile. */
    void hitAlone() {
        speed = strike.speed();
        give(ball, (1 + cue.restitution) * reducedMass * speed);
        leaveTip();
    }

    /** Plays one step of the first contact on a copy of the ball, and tells whether the tip is still at work. */
    boolean step(Body copy, HertzSpring tip, double seconds) {
        double closing = speed
                - (copy.vx * push.x() + copy.vy * push.y() + copy.vz * push.z())
                - copy.kind.radius() * (copy.wx * lever.x() + copy.wy * lever.y() + copy.wz * lever.z());
        squeeze += closing * seconds;
        if (squeeze <= 0) {
            return false;
        }
        give(copy, tip.force(squeeze, closing) * seconds);
        return true;
    }

    /** Ends the first contact: the ball bounces from the slate as far as the cue lets it, and the cue follows through. */
    void leaveTip() {
        double clearOfCue = 1 - share((strike.elevation() - cue.trapBegins) / (cue.trapEnds - cue.trapBegins));
        double above = Math.max(0, strike.height());
        double offCentre = Math.sqrt(strike.side() * strike.side() + above * above) / Strike.MISCUE_LIMIT;
        double freedom = clearOfCue * clearOfCue * (1 - share(offCentre) * share(strike.elevation() / OFF_CENTRE_TRAP));
        ball.kind.cloth().support(ball, freedom * Cloth.SLATE_RESTITUTION);
        endTime = speed > 0 ? Math.min(FOLLOW_THROUGH_SECONDS, FOLLOW_THROUGH / speed) : 0;
    }

    /** Takes note that the cue ball has met the ball at this {@code place} in the event loop, perhaps with the tip still on it. */
    void ballMet(int place, double closingSpeed, boolean underTip) {
        ballWasMet = true;
        if ((frozenBalls & 1L << place) == 0 && closingSpeed > GRAZE * ballSpeed()) {
            foulIfHitAgain = true;
            doubleHit |= underTip;
        }
    }

    /** Ends the follow-through early. */
    void withdraw() {
        endTime = 0;
    }

    boolean isOver(double time) {
        return time >= endTime;
    }

    /** When the tip catches up with the ball, if its present motion holds. The tip and the ball are seen from above. */
    double nextHit(double now) {
        if (!ballWasMet) {
            return Contacts.NEVER;
        }
        double seconds = now - ball.start;
        double limit = Math.min(endTime, ball.horizon()) - now;
        double ahead = advancedAt(now);
        return now
                + Contacts.withCircle(
                        ball.xAfter(seconds) - (tipStart.x() + ahead * headingX),
                        ball.yAfter(seconds) - (tipStart.y() + ahead * headingY),
                        ball.vx + ball.ax * seconds - speed * level * headingX,
                        ball.vy + ball.ay * seconds - speed * level * headingY,
                        0.5 * ball.ax,
                        0.5 * ball.ay,
                        tipReach,
                        limit);
    }

    /** Hits the ball again, through its centre. */
    void hitAgain(double now) {
        advanced = advancedAt(now);
        since = now;
        Vector n = new Vector(
                        ball.x - (tipStart.x() + advanced * headingX), ball.y - (tipStart.y() + advanced * headingY), 0)
                .unit();
        double alongCue = level * (n.x() * headingX + n.y() * headingY);
        double closing = speed * alongCue - (ball.vx * n.x() + ball.vy * n.y());
        if (!(closing > SpinImpacts.LEAST_PARTING_SPEED)) {
            withdraw();
            return;
        }
        double impulse = (1 + cue.restitution) * closing / (ball.kind.perMass() + alongCue * alongCue / cue.mass);
        ball.vx += impulse * ball.kind.perMass() * n.x();
        ball.vy += impulse * ball.kind.perMass() * n.y();
        speed -= impulse * alongCue / cue.mass;
        doubleHit |= foulIfHitAgain;
    }

    boolean isDoubleHit() {
        return doubleHit;
    }

    private double advancedAt(double time) {
        return advanced + speed * level * (time - since);
    }

    private void give(Body target, double impulse) {
        double gain = impulse * target.kind.perMass();
        double spin = impulse * target.kind.spinPerImpulse();
        target.vx += gain * push.x();
        target.vy += gain * push.y();
        target.vz += gain * push.z();
        target.wx += spin * lever.x();
        target.wy += spin * lever.y();
        target.wz += spin * lever.z();
        speed -= impulse / cue.mass;
    }

    /** Turns a vector from the player's axes into the table's. */
    private Vector onTable(double forward, double left, double up) {
        return new Vector(forward * headingX - left * headingY, forward * headingY + left * headingX, up);
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
