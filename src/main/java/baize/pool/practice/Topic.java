package baize.pool.practice;

import baize.pool.rules.Named;

/** A skill that a lesson teaches, and that a mistake can be put down to. */
public enum Topic implements Named {
    POTTING,
    SPEED,
    POSITION,
    /** Stop, stun, draw and follow. */
    STUN_DRAW_FOLLOW,
    SIDE,
    SCRATCHING,
    /** Which ball to take next. */
    PLANNING,
    SAFETY,
    /** Reaching a ball that is hidden. */
    ESCAPING,
    BANKS,
    COMBINATIONS,
    BREAKING,
    /** Jumps, swerves and massés. */
    RAISED_CUE
}
