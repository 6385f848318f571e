package baize.pool.rules;

/** What sets one game apart from the others. */
interface GameRules {
    /** The balls that the player whose turn it is may hit first and call. */
    BallSet targets(Position position);

    /** Whether the next shot must be called or declared a safety. */
    boolean needsCall(Position position);

    /** Whether the shooter may give up the turn in advance by declaring a safety. */
    boolean allowsSafety(Position position);

    Verdict judge(Position before, Declaration declared, ShotFacts facts);
}
