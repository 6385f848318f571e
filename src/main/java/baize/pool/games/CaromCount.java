package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.ShotFacts;

/**
 * What the cue ball has met on its way to the second object ball.
 *
 * @param balls how many of the two object balls
 * @param cushions the cushions before the second; the same one counts again
 */
record CaromCount(int balls, int cushions) {
    static CaromCount of(ShotFacts facts) {
        return until(facts, Double.POSITIVE_INFINITY);
    }

    static CaromCount until(ShotFacts facts, double seconds) {
        BallSet hit = BallSet.EMPTY;
        int cushions = 0;
        for (ShotFacts.Contact contact : facts.contacts()) {
            if (hit.size() == 2 || contact.time() > seconds) {
                break;
            }
            if (contact.ball() == ShotFacts.Contact.CUSHION) {
                cushions++;
            } else {
                hit = hit.with(contact.ball());
            }
        }
        return new CaromCount(hit.size(), cushions);
    }

    boolean scores(int cushionsNeeded) {
        return balls == 2 && cushions >= cushionsNeeded;
    }
}
