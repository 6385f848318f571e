package baize.pool.ai;

import baize.pool.physics.Outcome;
import baize.pool.physics.ShotEvent;
import baize.pool.rules.Verdict;
import java.util.concurrent.atomic.LongAdder;

/**
 * The work of one search so far. A shot into a pack costs ten times a shot on an open table, so a long think is cut to
 * fit. The unit is about a microsecond, but it is counted from the shots and so is the same on any machine.
 */
final class Effort {
    // What a simulation and its appraisal cost: in itself, for each ball on the table, and for each collision.
    private static final int SHOT = 2;
    private static final int BALL = 1;
    private static final int COLLISION = 5;

    /** A verdict that asks a question has each answer appraised, and may have had the referee look for a snooker. */
    private static final int QUESTION_PER_BALL = 4;

    private final LongAdder simulations = new LongAdder();
    private final LongAdder spent = new LongAdder();

    /** Any thread may call this. */
    void add(Outcome shot) {
        int cost = SHOT + BALL * shot.balls().size();
        for (ShotEvent event : shot.events()) {
            cost += event.kind() == ShotEvent.Kind.BALL ? COLLISION : 0;
        }
        simulations.increment();
        spent.add(cost);
    }

    void add(Verdict verdict, Outcome shot) {
        spent.add(
                verdict.question() == null
                        ? 0
                        : (long) QUESTION_PER_BALL * shot.balls().size());
    }

    /** How many more simulations like those so far would bring the work up to {@code total}. */
    long simulationsLeft(long total) {
        return Math.max(0, total - spent.sum()) * simulations.sum() / Math.max(1, spent.sum());
    }
}
