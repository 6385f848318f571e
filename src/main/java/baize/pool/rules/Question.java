package baize.pool.rules;

import java.util.List;

/**
 * Why the player whose turn it is must choose before play goes on. Positions and verdicts hold its id, which never
 * changes once released.
 */
public record Question(String id, List<Choice> choices) {
    /** The chooser won the toss. */
    public static final Question TOSS = of("toss", Choice.BREAK_FIRST, Choice.OPPONENT_BREAKS_FIRST);

    public static Question of(String id, Choice... choices) {
        return new Question(id, List.of(choices));
    }

    public boolean isAskedIn(Position position) {
        return id.equals(position.question());
    }

    public boolean isAskedBy(Verdict verdict) {
        return id.equals(verdict.question());
    }
}
