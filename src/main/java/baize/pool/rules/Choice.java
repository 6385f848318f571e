package baize.pool.rules;

/** An answer to a {@link Question}. */
public enum Choice implements Named {
    BREAK_FIRST,
    OPPONENT_BREAKS_FIRST,
    /** The chooser shoots next. After a scratch on the break that is with ball in hand in the kitchen. */
    PLAY_AS_IT_LIES,
    /** The chooser shoots next, with ball in hand in the kitchen. */
    BALL_IN_HAND,
    /** The 8 goes back on the table and the chooser shoots next: after a foul, with ball in hand in the kitchen. */
    SPOT_EIGHT,
    /** The balls are racked again and the chooser breaks. */
    RERACK_AND_BREAK,
    /** The balls are racked again and the player who broke must break again. */
    RERACK_FOR_BREAKER,
    /** The player who shot last must shoot again, as the balls lie. */
    HAND_BACK
}
