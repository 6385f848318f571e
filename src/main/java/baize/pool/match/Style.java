package baize.pool.match;

import baize.pool.rules.Named;

/** The shots that a computer player likes beyond their worth. */
public enum Style implements Named {
    /** Has no favourites. */
    ALL_ROUNDER,
    /** Goes for the pot, whatever a miss would leave. */
    ATTACKER,
    /** Turns a doubtful pot down. */
    SAFETY_PLAYER,
    /** Likes banks, kicks and combinations. */
    BANKER
}
