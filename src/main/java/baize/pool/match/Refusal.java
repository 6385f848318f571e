package baize.pool.match;

import baize.pool.rules.InHand;
import baize.pool.rules.Named;

/** Why a move is not accepted. A refused move changes nothing. */
public enum Refusal implements Named {
    MATCH_OVER,
    /** The rack has ended: start the next one. */
    RACK_OVER,
    RACK_NOT_OVER,
    /** A question must be answered first. */
    CHOICE_PENDING,
    /** That answer is not on offer. */
    NO_SUCH_CHOICE,
    /** That ball may not be moved now. */
    NOT_IN_HAND,
    /** Only practice allows it. */
    PRACTICE_ONLY,
    /** The game has no ball of that number. */
    NO_SUCH_BALL,
    OFF_THE_TABLE,
    OUTSIDE_KITCHEN,
    OUTSIDE_D,
    OUTSIDE_BAULK,
    OVERLAPS_BALL,
    /** The cue ball must stay on the table. */
    NO_CUE_BALL,
    /** A ball is spotted on request only with ball in hand in the kitchen and every legal target there. */
    NOTHING_TO_SPOT,
    NO_POWER,
    OVER_FULL_POWER,
    /** The cue would pass through a rail or a ball: raise it. */
    CUE_BLOCKED,
    /** The shot must be called, or declared a safety. */
    CALL_NEEDED,
    /** The called ball is not one that the shooter may pocket. */
    BAD_CALL,
    PUSH_OUT_NOT_ALLOWED,

    SAFETY_NOT_ALLOWED,
    /** The nominated ball cannot be the ball on. */
    BAD_NOMINATION,
    JUMP_CUE_NOT_ALLOWED,
    NOBODY_TO_CONCEDE_TO;

    /** The refusal of a place that is outside this area. */
    public static Refusal outside(InHand area) {
        return switch (area) {
            case D -> OUTSIDE_D;
            case BAULK -> OUTSIDE_BAULK;
            case NONE, KITCHEN, ANYWHERE -> OUTSIDE_KITCHEN;
        };
    }
}
