package baize.pool.rules;

/** What is being played. */
public enum Game implements Named {
    /** One player and no rules. */
    PRACTICE,
    EIGHT_BALL,
    NINE_BALL,
    /** 14.1 continuous, played to a score instead of a number of racks. */
    STRAIGHT;

    /** The object balls of a full rack. */
    public BallSet balls() {
        return BallSet.range(1, this == NINE_BALL ? 9 : 15);
    }

    @Override
    public String toString() {
        return id();
    }
}
