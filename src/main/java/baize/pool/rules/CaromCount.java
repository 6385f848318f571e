package baize.pool.rules;

/**
 * What the cue ball has met on its way to the second object ball.
 *
 * @param balls how many of the two object balls
 * @param cushions the cushions before the second; the same one counts again
 */
public record CaromCount(int balls, int cushions) {
    public static CaromCount of(ShotFacts facts) {
        return until(facts, Double.POSITIVE_INFINITY);
    }

    public static CaromCount until(ShotFacts facts, double seconds) {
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

    public boolean scores(int cushionsNeeded) {
        return balls == 2 && cushions >= cushionsNeeded;
    }
}
