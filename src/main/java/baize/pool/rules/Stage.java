package baize.pool.rules;

/** How far a rack has come. */
public enum Stage implements Named {
    /** The next shot is a break. */
    BREAK,
    /** The shot right after a clean break, in a game where that may be a push-out. */
    AFTER_BREAK,
    PLAY,
    /** The rack is decided and the match is not. */
    RACK_OVER,
    MATCH_OVER
}
