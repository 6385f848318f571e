package baize.pool.rules;

import baize.pool.physics.Shot;
import baize.pool.physics.Strike;

/**
 * A shot of a match, with all that showing it needs. When the animation ends, show {@code after}'s layout: balls may
 * have been spotted or racked, and the physics may have been corrected since the match was saved.
 *
 * @param step its place in {@link Match#steps()}
 * @param struck the stroke as it came out, error included
 */
public record PlayedShot(
        int step, Position before, Declaration declared, Strike struck, Shot shot, Verdict verdict, Position after) {
    public int shooter() {
        return before.turn();
    }

    /** Whether the balls were racked at once: after a stalemate or, in straight pool, with one left or a third foul. */
    public boolean reracked() {
        BallSet standing =
                before.layout().objectBalls().without(verdict.pocketed().without(verdict.spotted()));
        return after.breakShot() || after.layout().objectBalls().size() > standing.size();
    }
}
