package baize.pool.table;

/** The boxes of balls that a player can choose among. Every game has a set in each. */
public enum BallStyle {
    MATCH,
    /** Brighter colours, and dots on the cue ball. */
    TELEVISION,
    /** Yellowed and deep, with a plain cue ball. */
    VINTAGE
}
