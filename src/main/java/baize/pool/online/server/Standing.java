package baize.pool.online.server;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Step;
import baize.pool.online.Entry;
import baize.pool.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * All that a server remembers of a match; the rest is in its journal.
 *
 * @param match the present position, with no history
 * @param beforeLastShot null unless there is a shot that an undo can take back
 */
record Standing(Match match, @Nullable Position beforeLastShot) {
    /** @throws IllegalArgumentException if that entry begins no match */
    static Standing at(Entry entry) {
        Entry.Start start = entry.start();
        if (start == null) {
            throw new IllegalArgumentException("expected the match's start");
        }
        return new Standing(start.match(), null);
    }

    /** @throws IllegalArgumentException if a client would not take that entry next */
    Standing after(Entry entry) {
        Step step = entry.step();
        if (step == null) {
            if (entry.undo() == null || beforeLastShot == null) {
                throw new IllegalArgumentException("expected a step");
            }
            return new Standing(Match.at(match.setup(), beforeLastShot), null);
        }
        Match next = match.adopt(step).reseeded(0);
        if (step.move() instanceof Move.Shoot) {
            return new Standing(next, match.position());
        }

        return new Standing(next, step.move().barsUndo() ? null : beforeLastShot);
    }
}
