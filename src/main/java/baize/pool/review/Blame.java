package baize.pool.review;

/** What lost the most on a shot. */
public enum Blame {
    /** The shot lost little or nothing. */
    NONE,
    /** What the player meant to do promised less than the coach's shot. */
    CHOICE,
    /** The cue did not do what was meant. */
    STROKE,
    /** Strokes that nobody could tell from this one do better. */
    LUCK
}
