package baize.pool.rules;

/** What a shot came to, for the player who took it. */
public enum Ruling implements Named {
    /** A ball that counts dropped, and the shooter continues. */
    POTTED,
    /** Nothing dropped, and the turn passes. */
    MISSED,
    /** Balls dropped, but not the called one in its pocket (casual: none of the shooter's). The turn passes. */
    UNCALLED,
    SAFETY,
    PUSH_OUT,
    /** See the verdict's foul. */
    FOUL,
    /** 8-ball: the 8 dropped on a clean break. */
    EIGHT_ON_BREAK,
    /** 9-ball: the break fell short of the three-ball rule. */
    WEAK_BREAK,
    /** Straight pool: a third foul in a row. The offender loses 16 points and plays an opening break. */
    THIRD_FOUL,
    /** Twenty shots in a row pocketed nothing, and the balls are racked again. */
    STALEMATE,
    /** The shooter won the rack or, in straight pool, the game. */
    WON,
    /** The 8 dropped before the shooter's group was cleared, or together with its last ball. */
    LOST_EIGHT_EARLY,
    LOST_EIGHT_ON_FOUL,
    /** The 8 dropped in a pocket that was not called. */
    LOST_EIGHT_UNCALLED,
    /** 9-ball: a third foul in a row. */
    LOST_THREE_FOULS;

    public boolean won() {
        return this == WON;
    }

    public boolean lost() {
        return switch (this) {
            case LOST_EIGHT_EARLY, LOST_EIGHT_ON_FOUL, LOST_EIGHT_UNCALLED, LOST_THREE_FOULS -> true;
            default -> false;
        };
    }

    /** Whether the shooter is the next to shoot or choose in this rack. */
    public boolean keepsTurn() {
        return this == POTTED || this == EIGHT_ON_BREAK || this == THIRD_FOUL;
    }
}
