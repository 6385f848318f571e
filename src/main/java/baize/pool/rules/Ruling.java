package baize.pool.rules;

/** What a shot came to, for the player who took it. */
public enum Ruling implements Named {
    /** The shot made what counts, and the shooter continues. */
    POTTED,
    /** It made nothing that counts, and the turn passes. */
    MISSED,
    /** Balls dropped, but not the called one in its pocket (casual: none of the shooter's). The turn passes. */
    UNCALLED,
    SAFETY,
    PUSH_OUT,
    /** See the verdict's foul. */
    FOUL,
    /** Play has stalled, and the balls are racked again. */
    STALEMATE,
    /** The shooter won the rack or, in a game to points, the game. */
    WON,
    LOST;

    /** Whether the shot did what its player wanted: it kept the turn, or won. */
    public boolean isSuccess() {
        return this == POTTED || this == WON;
    }

    public boolean endsRack() {
        return this == WON || this == LOST;
    }
}
