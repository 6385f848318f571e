package baize.pool.review;

import baize.pool.ai.Rehearsal;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.physics.Strike;
import baize.pool.rules.Call;
import baize.pool.rules.Position;
import baize.pool.rules.ShotFacts;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * What a person was trying to do. A file holds only where they pointed the cue, their own error included, so the shot
 * that they meant is read as the middle of the nearest range of aims that scores at the same speed and spin.
 *
 * @param leeway how far to either side of it the aim may be, in degrees
 */
record Intention(Move.Shoot shot, double leeway) {
    private static final double STEP_DEGREES = 0.025;

    /** An aim that is more steps than this from scoring was not meant to score. */
    private static final int FARTHEST_MISS = 120;

    private static final int WIDEST_RANGE = 240;

    /** A narrower range than this is a fluke, which nobody aims at. */
    private static final int NARROWEST_RANGE = 3;

    /** Empty for a break, a declared safety, and any shot that was not near to scoring. */
    static Optional<Intention> of(Referee referee, Position from, Move.Shoot aimed) {
        if (from.breakShot() || aimed.declared().safety() || aimed.declared().pushOut()) {
            return Optional.empty();
        }
        IntFunction<Rehearsal> tried =
                steps -> Rehearsal.of(referee, from, turned(aimed.strike(), steps), aimed.declared());
        for (int tries = 0; tries <= 2 * FARTHEST_MISS; tries++) {
            int steps = tries % 2 == 0 ? -tries / 2 : (tries + 1) / 2;
            Rehearsal near = tried.apply(steps);
            if (near.scored() && (steps == 0 || aimed.declared().call() != null || isPlain(referee, near.facts()))) {
                int left = edge(tried, near, steps, 1);
                int right = edge(tried, near, steps, -1);
                if (left - right + 1 >= NARROWEST_RANGE) {
                    return Optional.of(new Intention(
                            new Move.Shoot(turned(aimed.strike(), Math.floorDiv(left + right, 2)), aimed.declared()),
                            (left - right + 1) * STEP_DEGREES / 2));
                }
            }
        }
        return Optional.empty();
    }

    /** Without a call, only a carom or a pot of the ball that is hit is taken to have been meant. */
    private static boolean isPlain(Referee referee, ShotFacts facts) {
        return referee.table().pockets().isEmpty()
                || !facts.firstHits().and(facts.pocketed()).isEmpty();
    }

    /** The last step in one direction at which the shot still scores in the same way. */
    private static int edge(IntFunction<Rehearsal> tried, Rehearsal inside, int start, int direction) {
        Optional<Call> pot = inside.pot();
        int steps = start;
        while (Math.abs(steps - start) < WIDEST_RANGE) {
            Rehearsal next = tried.apply(steps + direction);
            if (!next.scored()
                    || !next.facts().firstHits().equals(inside.facts().firstHits())
                    || !next.pot().equals(pot)) {
                break;
            }
            steps += direction;
        }
        return steps;
    }

    private static Strike turned(Strike strike, int steps) {
        return strike.withHeading(strike.heading() + Math.toRadians(steps * STEP_DEGREES));
    }
}
