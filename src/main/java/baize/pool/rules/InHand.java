package baize.pool.rules;

/** Where the player at the table may move the cue ball before shooting. */
public enum InHand implements Named {
    NONE,
    /** Behind the head string, the line excluded. */
    KITCHEN,
    ANYWHERE
}
