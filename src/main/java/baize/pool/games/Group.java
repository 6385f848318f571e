package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Named;

/** A player's balls in 8-ball. */
enum Group implements Named {
    OPEN,
    SOLIDS,
    STRIPES;

    /** The group that {@code ball} belongs to; {@link #OPEN} for the cue ball and the 8. */
    static Group of(int ball) {
        if (SOLIDS.balls().contains(ball)) {
            return SOLIDS;
        }
        return STRIPES.balls().contains(ball) ? STRIPES : OPEN;
    }

    /** The balls that a player with this group may pocket; both groups while the table is open. */
    BallSet balls() {
        return switch (this) {
            case OPEN -> BallSet.range(1, 15).without(8);
            case SOLIDS -> BallSet.range(1, 7);
            case STRIPES -> BallSet.range(9, 15);
        };
    }

    Group opposite() {
        return switch (this) {
            case OPEN -> OPEN;
            case SOLIDS -> STRIPES;
            case STRIPES -> SOLIDS;
        };
    }
}
