package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.TableSpec;
import java.util.List;
import java.util.Optional;

/** What a game allows, how it judges a shot, and how one position leads to the next. */
public interface GameRules {
    /** The ball that {@code player} strikes in a rack that {@code breaker} began. */
    default int cueBall(int player, int breaker) {
        return Ball.CUE;
    }

    /** What this game keeps track of besides the {@link Position}'s own fields, as a rack begins. */
    default GameState freshState() {
        return GameState.NONE;
    }

    /** Stands the balls for a break, and gives ball in hand if it is due. */
    void setUp(PositionDraft next);

    /** The balls that the player whose turn it is may hit first. */
    BallSet targets(Position position);

    /** The balls that they may call; none if the shot is not called. */
    BallSet callable(Terms terms, Position position);

    /** The balls that they may nominate as the ball on; none if there is no choice. */
    default BallSet nominable(Position position) {
        return BallSet.EMPTY;
    }

    /** Whether a jump over a ball is legal, and a jump cue with it. */
    default boolean allowsJumps() {
        return true;
    }

    /** Brings {@code balls} back to the table. */
    default Layout spot(TableSpec table, Layout layout, BallSet balls) {
        return new Spots(table).spot(layout, balls);
    }

    /** Whether the shooter may give up the turn in advance. If so, a called shot needs either a call or a safety. */
    boolean allowsSafety(Position position);

    Verdict judge(Terms terms, Position before, Declaration declared, ShotFacts facts);

    /** Carries out a verdict. In {@code next} the balls have stopped and the verdict's have been spotted. */
    void afterShot(PositionDraft next, Position before, Verdict verdict);

    /** Every question that a verdict can ask. */
    List<Question> questions();

    /** Whether play can go on from a position that a file holds. Its balls are known to be this game's and to fit. */
    boolean isPlayable(Position position);

    /**
     * How to judge a shot that has no match round it; empty if this game cannot be judged so.
     *
     * @throws IllegalArgumentException if the request says what this game has no meaning for
     */
    default Optional<LoneStart> loneStart(LoneRequest request) {
        return Optional.empty();
    }
}
