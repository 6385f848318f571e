package baize.pool.physics;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** A shot's events in flat arrays, so that the loop makes no object for an event until someone reads it. */
final class EventLog extends AbstractList<ShotEvent> implements RandomAccess {
    private static final int FIELDS = 4;
    private static final int FIRST_CAPACITY = 16;
    private static final int GROWTH = 4;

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

    /** Says who took part in the last event: a ball, and either another ball or an obstacle. */
    void describe(int ball, int otherBall, int obstacle, boolean frozen) {
        int at = FIELDS * (size - 1);
        parties[at] = ball;
        parties[at + 1] = otherBall;
        parties[at + 2] = obstacle;
        parties[at + 3] = frozen ? 1 : 0;
    }

    @Override
    public ShotEvent get(int index) {
        int at = FIELDS * Objects.checkIndex(index, size);
        Obstacle obstacle = parties[at + 2] == Body.NONE ? null : boundary.obstacle(parties[at + 2]);
        Pocket pocket = obstacle == null ? null : obstacle.pocket;
        return new ShotEvent(
                measures[at],
                parties[at],
                parties[at + 1],
                obstacle == null || pocket != null ? null : obstacle.segment,
                pocket,
                new Point(measures[at + 1], measures[at + 2]),
                Math.max(0, measures[at + 3]),
                parties[at + 3] != 0);
    }

    @Override
    public int size() {
        return size;
    }
}
