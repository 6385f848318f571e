package baize.pool.ai;

import baize.pool.match.Style;
import baize.pool.rules.Ruling;
import baize.pool.rules.Verdict;

/**
 * A style, as what it adds to the worth of a trial.
 *
 * @param daring for a shot that is meant to score, whatever comes of it
 * @param scoring for a shot that scores
 * @param flourish besides, if it does so indirectly
 * @param restraint for a legal shot that does not score
 * @param leastCaution with {@code mostCaution}, the range to which it holds its level's {@link Skill#caution}
 */
record Taste(
        double daring, double scoring, double flourish, double restraint, double leastCaution, double mostCaution) {
    static final Taste NONE = new Taste(0, 0, 0, 0, 0, 1);

    static Taste of(Style style) {
        return switch (style) {
            case ALL_ROUNDER -> NONE;
            case ATTACKER -> new Taste(0.25, 0.4, 0, 0, 0, 0.1);
            case SAFETY_PLAYER -> new Taste(-0.12, 0, 0, 0.1, 0.8, 1);
            case BANKER -> new Taste(0, 0, 0.7, 0, 0.9, 1);
        };
    }

    double caution(double usual) {
        return Math.max(leastCaution, Math.min(mostCaution, usual));
    }

    Trial colour(Trial trial, Plan.Purpose purpose, boolean indirect) {
        if (equals(NONE) || purpose == Plan.Purpose.BREAK) {
            return trial;
        }
        Verdict verdict = trial.verdict();
        double liking = purpose == Plan.Purpose.POT ? daring : 0;
        if (verdict.ruling().isSuccess()) {
            liking += scoring + (indirect ? flourish : 0);
        } else if (verdict.foul() == null && verdict.ruling() != Ruling.LOST) {
            liking += restraint;
        }
        return new Trial(trial.verdict(), trial.hit(), trial.after(), trial.worth() + liking);
    }
}
