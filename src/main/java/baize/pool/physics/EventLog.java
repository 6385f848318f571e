package baize.pool.physics;

import baize.pool.physics.ShotEvent.Kind;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** A shot's events in flat arrays, so that the loop makes no object for an event until someone reads it. */
final class EventLog extends AbstractList<ShotEvent> implements RandomAccess {
    private static final int FIELDS = 4;
    private static final int FIRST_CAPACITY = 16;
    private static final int GROWTH = 4;

    private static final Kind[] KINDS = Kind.values();

    /** Is added to the ordinal of the kind if the ball was frozen to its cushion. */
    private static final int FROZEN = 8;

    private final Boundary boundary;
    private double[] measures = new double[FIELDS * FIRST_CAPACITY];
    private int[] parties = new int[FIELDS * FIRST_CAPACITY];
    private int size;

    EventLog(Boundary boundary) {
        this.boundary = boundary;
    }

    /** Begins an event, which {@link #describe} completes. */
    void add(double time, double x, double y, double speed) {
        int at = FIELDS * size++;
        if (at == measures.length) {
            measures = Arrays.copyOf(measures, GROWTH * at);
            parties = Arrays.copyOf(parties, GROWTH * at);
        }
        measures[at] = time;
        measures[at + 1] = x;
        measures[at + 2] = y;
        measures[at + 3] = speed;
    }

    /** Says who took part in the last event: a ball, and perhaps another ball or an obstacle. */
    @SuppressWarnings("EnumOrdinal") // Only this class reads it back, through KINDS.
    void describe(Kind kind, int ball, int otherBall, int obstacle, boolean frozen) {
        int at = FIELDS * (size - 1);
        parties[at] = ball;
        parties[at + 1] = otherBall;
        parties[at + 2] = obstacle;
        parties[at + 3] = kind.ordinal() + (frozen ? FROZEN : 0);
    }

    /** Whether the last event of {@code ball} was with this same ball or obstacle. */
    boolean repeats(int ball, int otherBall, int obstacle) {
        for (int at = FIELDS * (size - 1); at >= 0; at -= FIELDS) {
            if (parties[at] == ball || parties[at + 1] == ball) {
                return parties[at] == ball && parties[at + 1] == otherBall && parties[at + 2] == obstacle;
            }
        }
        return false;
    }

    @Override
    public ShotEvent get(int index) {
        int at = FIELDS * Objects.checkIndex(index, size);
        Obstacle obstacle = parties[at + 2] == Body.NONE ? null : boundary.obstacle(parties[at + 2]);
        return new ShotEvent(
                KINDS[parties[at + 3] % FROZEN],
                measures[at],
                parties[at],
                parties[at + 1],
                obstacle,
                new Point(measures[at + 1], measures[at + 2]),
                Math.max(0, measures[at + 3]),
                parties[at + 3] >= FROZEN);
    }

    @Override
    public int size() {
        return size;
    }
}
