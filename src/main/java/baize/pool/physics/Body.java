package baize.pool.physics;

/** A ball inside the event loop: its motion, and what it is due to meet. */
final class Body extends Motion {
    static final int NONE = -1;

    final int id;

    /** Where the ball stands in the caller's list. */
    final int listIndex;

    final BallKind kind;

    /** Seconds from {@link #start} until the phase ends or an {@link #obstacle} is met. */
    double freeSeconds = Double.POSITIVE_INFINITY;

    /** A place in the {@link Boundary}'s list or, if the ball {@link #fliesHigh}, in that of the {@link RailBlocks}. */
    int obstacle = NONE;

    boolean fliesHigh;

    /** The ball that this one meets sooner still, provided that its {@link #revision} stays {@link #partnerRevision}. */
    int partner = NONE;

    int partnerRevision;

    /** Counts the changes of motion. */
    int revision;

    /** Counts the ball's impacts since it last touched the cloth. */
    int impactsAloft;

    /** A bit for each cushion that the ball has touched ever since the shot began. */
    long frozenTo;

    Body(Ball ball, int listIndex, BallKind kind) {
        id = ball.id();
        this.listIndex = listIndex;
        this.kind = kind;
        set(ball);
    }

    private Body(Body other) {
        id = other.id;
        listIndex = other.listIndex;
        kind = other.kind;
        set(other);
    }

    /** The time up to which the motion holds, unless another ball is met. */
    double horizon() {
        return start + freeSeconds;
    }

    /** A copy to experiment on, in the state that this ball has at {@code time}. */
    Body copyAt(double time) {
        Body copy = new Body(this);
        kind.cloth().advance(copy, time - start);
        return copy;
    }

    /** How far the centre of {@code other} is above this ball's. */
    double riseTo(Body other) {
        return (other.z - z) + (other.kind.radius() - kind.radius());
    }

    /** Whether {@link #gapTo} is less than {@code gap}, without its square root. */
    boolean isWithin(double gap, Body other) {
        double dx = other.x - x;
        double dy = other.y - y;
        double dz = riseTo(other);
        double reach = kind.radius() + other.kind.radius() + gap;
        return dx * dx + dy * dy + dz * dz < reach * reach;
    }

    /** The distance between the surfaces of two balls whose states are of one time. */
    double gapTo(Body other) {
        double dx = other.x - x;
        double dy = other.y - y;
        double dz = riseTo(other);
        return Math.sqrt(dx * dx + dy * dy + dz * dz) - (kind.radius() + other.kind.radius());
    }
}
