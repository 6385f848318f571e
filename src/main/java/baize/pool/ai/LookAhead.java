package baize.pool.ai;

import baize.pool.match.Seeds;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Searches the next shot from where each finalist may leave the balls, and corrects its worth by what is found. */
final class LookAhead {
    // The least and the most simulations of the small search for the shot after this one.
    private static final int LEAST_NEXT_SHOT = 150;
    private static final int MOST_NEXT_SHOT = 400;

    /** The strokes that are swept for banks and kicks, in reply to a safety. */
    private static final int SWEEP = 300;

    /** The jumps and swerves that are tried besides, if the way is blocked. */
    private static final int RAISED = 60;

    private static final int MOST_FUTURES = 32;

    /** How far that search is trusted over the plain appraisal. */
    private static final double TRUST = 0.8;

    /** The best finalist, with the chance that it and the shot after it both succeed. */
    record Pick(Candidate candidate, double chanceOfTwo) {}

    /**
     * What follows one trial.
     *
     * @param surprise how much better it proves than it looks
     * @param chance that the player to shoot pots
     */
    private record Future(double surprise, double chance) {}

    private final SearchContext context;
    private final boolean replies;

    /** With {@code replies} the opponent's shots are searched too, since geometry alone overlooks banks and kicks. */
    LookAhead(SearchContext context, boolean replies) {
        this.context = context;
        this.replies = replies;
    }

    /** {@code finalists} come best first. */
    Pick pick(List<Candidate> finalists, int budget, long seed) {
        int draws = draws(finalists.size(), budget);
        if (draws < 2) {
            return new Pick(finalists.get(0), finalists.get(0).chance());
        }
        int each = Math.min(MOST_NEXT_SHOT, budget / (finalists.size() * draws) - (replies ? SWEEP : 0));
        List<Future> futures = context.each(
                finalists.size() * draws,
                task -> future(
                        context.trial(finalists.get(task / draws), task % draws), each, Seeds.mix(seed, task % draws)));
        Pick best = corrected(finalists.get(0), futures.subList(0, draws));
        for (int i = 1; i < finalists.size(); i++) {
            Pick pick = corrected(finalists.get(i), futures.subList(i * draws, (i + 1) * draws));
            best = pick.candidate.worth() > best.candidate.worth() ? pick : best;
        }
        return best;
    }

    private int draws(int finalists, int budget) {
        return Math.min(MOST_FUTURES, budget / (finalists * (LEAST_NEXT_SHOT + (replies ? SWEEP : 0))));
    }

    private static Pick corrected(Candidate finalist, List<Future> futures) {
        double surprise = 0;
        double chance = 0;
        double weight = 0;
        for (int draw = 0; draw < futures.size(); draw++) {
            surprise += ErrorSamples.weight(draw) * futures.get(draw).surprise;
            chance += ErrorSamples.weight(draw) * futures.get(draw).chance;
            weight += ErrorSamples.weight(draw);
        }
        finalist.correct(TRUST * surprise / weight);
        return new Pick(finalist, finalist.chance() * chance / weight);
    }

    /** As the player of {@code trial} sees it. A miss is in the finalist's own chance, so it counts as 1 here. */
    private Future future(Trial trial, int budget, long seed) {
        Position after = trial.after();
        if (!after.awaitsShot() || after.breakShot()) {
            return new Future(0, 1);
        }
        if (trial.verdict().ruling() == Ruling.POTTED) {
            return search(after, budget, false, new Random(seed));
        }
        return new Future(replies ? -search(after, budget, true, new Random(seed)).surprise : 0, 1);
    }

    private Future search(Position position, int budget, boolean indirectToo, Random random) {
        SearchContext alone = context.onOneCore();
        List<Candidate> pots = new ArrayList<>(new DirectPots(alone).propose(position, budget / 5, random));
        if (indirectToo) {
            IndirectShots sweep = new IndirectShots(alone);
            List<Candidate> found = alone.heat(Candidate.pots(sweep.propose(position, SWEEP, random)), 4, 8);
            pots.addAll(found);
            pots.addAll(alone.heat(Candidate.pots(sweep.vary(found, false, SWEEP / 10, random)), 4, 8));
            RaisedShots raised = new RaisedShots(alone, position);
            if (raised.isCalledFor()) {
                pots.addAll(Candidate.pots(raised.propose(RAISED, random)));
            }
        }
        double looks = alone.appraiser.worth(position.turn(), position);
        double proves = Math.min(looks, alone.appraiser.withoutPot(position));
        double chance = 0;
        for (Candidate best : alone.heat(alone.heat(pots, budget / 24, 8), budget / LEAST_NEXT_SHOT, 32)) {
            proves = Math.max(proves, best.worth());
            chance = Math.max(chance, best.chance());
        }
        return new Future(proves - looks, chance);
    }
}
