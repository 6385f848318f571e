package baize.pool.rules;

/** What was wrong with a shot. Where several apply, the first in this order is reported. */
public enum Foul implements Named {
    /** Too few balls reached a rail on the break, and none that counts dropped. */
    ILLEGAL_BREAK,
    /** The cue ball dropped. */
    SCRATCH,
    /** A ball left the table. */
    OFF_TABLE,
    /** The tip hit the cue ball again, as it came off a ball that was close but not touching. */
    DOUBLE_HIT,
    /** The cue ball hit nothing. */
    NO_CONTACT,
    /** The first ball hit was not a legal target. */
    WRONG_BALL,
    /** From the kitchen, the cue ball hit a ball there before it had crossed the head string. */
    KITCHEN,
    /** Nothing dropped, and no ball reached a rail after the first contact. */
    NO_RAIL,
    /** A ball dropped that was not on. */
    WRONG_POT,
    /** The cue ball was played into a ball that it was touching or, in carom, into such a cushion. */
    PUSH,
    /** The cue ball jumped over a ball, in a game that forbids it. */
    JUMP,
    /** The opponent was left snookered behind the ball that had been nominated. */
    SNOOKERED_BY_NOMINATED
}
