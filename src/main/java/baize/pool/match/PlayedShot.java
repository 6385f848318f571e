package baize.pool.match;

import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;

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

    /** The shot for its game to put into words, with the shooter under this name. */
    public ShotReport report(Terms terms, String name) {
        // A tracked shot may have been played on any ball.
        ShotFacts facts = ShotFacts.of(terms.table(), before.layout().striking(struck.ball()), shot);
        return new ShotReport(name, terms, before, declared, facts, verdict, after);
    }
}
