package baize.pool.rules;

/** How far a rack has come. */
public enum Stage implements Named {
    /** The next shot is a break; in straight pool, an opening break. */
    BREAK,
    /** 9-ball: the shot right after a foul-free break, which may be a push-out. */
    AFTER_BREAK,
    PLAY,
    /** The rack is decided and the match is not. */
    RACK_OVER,
    MATCH_OVER
}
