package baize.pool.ai;

import baize.pool.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Finds the best stroke on a table without pockets, spending about the skill's budget of simulations. A sweep finds
 * strokes that score, and generations of variations move them to where the stroke error matters least. A trial that
 * scores is worth the position that it leaves, and one that misses the opponent's, so the less sure the carom, the
 * more it is chosen for defence.
 */
final class CaromSearch {
    /** However small the budget, the sweep goes on in batches of this size until a stroke scores, up to a limit. */
    private static final int LEAST_SWEEP = 16;

    private static final int MOST_SWEEPS = 16;
    private static final int GENERATIONS = 3;

    /** A generation is bred only if it can have this many simulations. */
    private static final int LEAST_GENERATION = 64;

    private static final int FINALISTS = 8;

    private final SearchContext context;
    private final CaromStrokes strokes;

    CaromSearch(SearchContext context, Position position, long seed) {
        this.context = context;
        strokes = new CaromStrokes(context, position, new Random(seed));
    }

    Candidate best() {
        int budget = context.skill.budget();
        List<Candidate> field = race(sweep(3 * budget / 10), budget / 5);
        int generation = 2 * budget / (5 * GENERATIONS);
        for (int i = 0; i < GENERATIONS && generation >= LEAST_GENERATION; i++) {
            List<Candidate> parents = SearchContext.best(field, (2 * FINALISTS) >> i);
            field = new ArrayList<>(parents);
            field.addAll(race(strokes.vary(parents, generation / 8), 7 * generation / 8));
        }
        return context.heat(field, FINALISTS, Math.min(ErrorSamples.COUNT, budget / (10 * FINALISTS)))
                .get(0);
    }

    private List<Candidate> sweep(int count) {
        List<Candidate> swept = new ArrayList<>();
        List<Candidate> scorers = new ArrayList<>();
        for (int done = 0; done == 0 || (scorers.isEmpty() && done < MOST_SWEEPS); done++) {
            List<Candidate> batch = strokes.sweep(done == 0 ? Math.max(LEAST_SWEEP, count / 3) : LEAST_SWEEP);
            swept.addAll(batch);
            scorers.addAll(Candidate.pots(batch));
        }
        int rest = Math.max(0, count - swept.size());
        swept.addAll(scorers.isEmpty() ? strokes.sweep(rest) : strokes.sweepLike(scorers, rest));
        return swept;
    }

    /**
     * Three heats of about {@code simulations} in all, among those of {@code field} that score or, if none does, among
     * its best misses. Most caroms are flukes, which the first heat's two trials show.
     */
    private List<Candidate> race(List<Candidate> field, int simulations) {
        List<Candidate> scorers = Candidate.pots(field);
        List<Candidate> runners = context.heat(scorers.isEmpty() ? field : scorers, Math.max(2, simulations / 8), 2);
        for (int trials = 8; trials <= 32 && simulations >= 3 * trials; trials *= 4) {
            runners = context.heat(runners, simulations / (2 * trials), trials);
        }
        return runners;
    }
}
