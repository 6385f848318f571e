package baize.pool.practice;

import baize.pool.match.Match;
import baize.pool.match.PlayedShot;
import baize.pool.rules.InHand;
import java.util.OptionalInt;

/** Practice that is scored, as far as it has gone. It is played on a free table, and adds its own rules. */
public sealed interface Exercise permits DrillRun, GhostRace {
    /** What its best score is stored under. */
    String id();

    /** The table as it opens. */
    Match start();

    /**
     * Takes in the last shot of {@code match}, unless it has already, and returns the match ready for what follows.
     */
    Match judge(Match match, PlayedShot shot);

    /** What came of the last shot, in a sentence or two. */
    String verdict();

    /** What to do now. */
    String task();

    /** What the next shot has to do, or the last one had to. */
    Goal goal();

    /** Where the cue ball may be put. No other ball may be moved. */
    InHand inHand();

    /** Whether the cue has been set by anyone but the player. */
    boolean isHelped();

    /** The score to keep: none until it is over, and none after help. */
    OptionalInt result();
}
