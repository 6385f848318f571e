package baize.pool.physics;

/** A ball inside the event loop: its motion, and what it is due to meet. */
final class Body extends Motion {
    static final int NONE = -1;

    final int id;

    /** Where the ball stands in the caller's list. */
    final int listIndex;

    /** Seconds from {@link #start} until the phase ends or an {@link #obstacle} is met. */
    double freeSeconds = Double.POSITIVE_INFINITY;

    int obstacle = NONE;

    /** The ball that this one meets sooner still, provided that its {@link #revision} stays {@link #partnerRevision}. */
    int partner = NONE;

    int partnerRevision;

    /** Counts the changes of motion. */
    int revision;

    /** A bit for each cushion that the ball has touched ever since the shot began. */
    long frozenTo;

    Body(Ball ball, int listIndex) {
        id = ball.id();
        this.listIndex = listIndex;
        set(ball);
    }

    /** The time up to which the motion holds, unless another ball is met. */
    double horizon() {
        return start + freeSeconds;
    }
}
