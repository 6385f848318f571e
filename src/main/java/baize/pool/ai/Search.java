package baize.pool.ai;

import baize.pool.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Finds the best shot from one position, spending about the skill's budget of simulations. A player who looks ahead
 * thinks again, several times as long, unless this pot and the next are both all but sure.
 */
final class Search {
    /** One jump or swerve is proposed for so many simulations of the sweep: each takes several to aim. */
    private static final int RAISED_COST = 8;

    private static final int FINALISTS = 8;
    private static final int SEMI_FINALISTS = 24;
    private static final int SAFETY_FINALISTS = 4;
    private static final int GENERATIONS = 3;

    // The chance of this pot and the next at which the first answer stands, and under which other shots are weighed.
    private static final double SETTLED = 0.975;
    private static final double TROUBLED = 0.7;

    // A long think is at most this many budgets, and this much effort for each simulation of one.
    private static final int LONG_THINK = 5;
    private static final long LONG_THINK_EFFORT = 80;

    /** More balls than this take longer to simulate, so they get fewer simulations. */
    private static final int FEW_BALLS = 10;

    /** So many strokes show what a simulation costs where there is no pot to try. */
    private static final int PROBES = 32;

    /** A smaller budget than this is too little to look ahead with. */
    private static final int LEAST_FORESIGHT = 2000;

    private final SearchContext context;
    private final Position position;
    private final Random random;
    private final boolean looksAhead;

    Search(SearchContext context, Position position, long seed) {
        this.context = context;
        this.position = position;
        random = new Random(seed);
        looksAhead = context.skill.foresight() > 1
                && !context.referee.game().isFreePlay()
                && context.skill.budget() >= LEAST_FORESIGHT;
    }

    Candidate best() {
        int budget = context.skill.budget();
        double share = (double) FEW_BALLS
                / Math.max(FEW_BALLS, position.layout().objectBalls().size());
        if (position.breakShot() && context.referee.game().breaksHard()) {
            return new BreakSearch(context, position, random)
                    .best(looksAhead ? (int) (LONG_THINK * share * budget) : budget);
        }
        if (looksAhead) {
            return withForesight(Math.max(LEAST_FORESIGHT, (int) (share * share * budget)));
        }
        List<Candidate> pots = directPots(budget / 2);
        return (isLikely(pots) ? pots : withOtherShots(pots, budget)).get(0);
    }

    private Candidate withForesight(int firstBudget) {
        List<Candidate> pots = directPots(firstBudget / 2);
        LookAhead.Pick first =
                isLikely(pots) ? new LookAhead(context, false).pick(pots, firstBudget / 2, random.nextLong()) : null;
        if (first != null && first.chanceOfTwo() >= SETTLED) {
            return first.candidate();
        }
        if (pots.isEmpty()) {
            new IndirectShots(context).propose(position, PROBES, random);
        }
        int longer = affordable();
        if (first == null || first.chanceOfTwo() < TROUBLED) {
            List<Candidate> direct = !pots.isEmpty() && longer / 5 > firstBudget / 2 ? directPots(longer / 5) : pots;
            List<Candidate> field = withOtherShots(direct, longer / 2);
            return new LookAhead(context, true)
                    .pick(field, Math.min(longer / 3, affordable()), random.nextLong())
                    .candidate();
        }
        List<Candidate> better = longer > firstBudget ? directPots(longer / 2) : List.of();
        return (better.isEmpty() ? first : new LookAhead(context, false).pick(better, longer / 2, random.nextLong()))
                .candidate();
    }

    /** The simulations that a long think has left. */
    private int affordable() {
        int budget = context.skill.budget();
        long left = context.effort.simulationsLeft(LONG_THINK_EFFORT * budget);
        return (int) Math.max(LEAST_FORESIGHT, Math.min((long) LONG_THINK * budget, left));
    }

    private boolean isLikely(List<Candidate> pots) {
        return !pots.isEmpty() && pots.get(0).chance() >= context.skill.caution();
    }

    /** Races strokes along every line, then races variations on the best. Returns the finalists, best first. */
    private List<Candidate> directPots(int budget) {
        DirectPots pots = new DirectPots(context);
        int heat = budget / 6;
        List<Candidate> first = context.race(pots.propose(position, Math.max(4, heat / 2), random), heat, 32);
        List<Candidate> field = new ArrayList<>(first);
        field.addAll(context.race(pots.vary(DirectPots.varied(first, FINALISTS), heat / 6, random), heat / 2, 32));
        field = context.heat(DirectPots.varied(field, SEMI_FINALISTS), SEMI_FINALISTS, heat / SEMI_FINALISTS);
        return context.heat(DirectPots.varied(field, FINALISTS), FINALISTS, context.atLeast(8, heat / FINALISTS));
    }

    /** The best of {@code pots} and of the banks, kicks, jumps and safeties, best first. */
    private List<Candidate> withOtherShots(List<Candidate> pots, int budget) {
        List<Candidate> field = new ArrayList<>(SearchContext.best(pots, 3));
        // Looking ahead may have corrected some of the field already, and all must be ranked alike.
        field.forEach(pot -> pot.correct(0));
        int sweep = pots.isEmpty() ? 2 * budget / 3 : budget / 3;
        List<Candidate> level = new IndirectShots(context).propose(position, context.atLeast(32, sweep / 3), random);
        field.addAll(raceApart(level, false, sweep, SAFETY_FINALISTS));
        RaisedShots raised = new RaisedShots(context, position);
        if (raised.isCalledFor()) {
            List<Candidate> strokes = raised.propose(context.atLeast(32, sweep / RAISED_COST), random);
            field.addAll(raceApart(strokes, true, sweep / 2, 1));
        }
        return SearchContext.best(field, field.size());
    }

    /**
     * The best two pots and the best {@code safeties} among {@code strokes} and variations on them. The two kinds race
     * apart, or the few pots that are real would be lost among the lucky ones.
     */
    private List<Candidate> raceApart(List<Candidate> strokes, boolean raised, int budget, int safeties) {
        int heat = budget / 12;
        List<Candidate> field =
                new ArrayList<>(refine(Candidate.pots(strokes), raised, heat, looksAhead ? GENERATIONS : 1, 2));
        field.addAll(refine(Candidate.safeties(strokes), raised, heat, 1, safeties));
        return field;
    }

    private List<Candidate> refine(List<Candidate> strokes, boolean raised, int heat, int generations, int kept) {
        IndirectShots sweep = new IndirectShots(context);
        List<Candidate> field = context.race(strokes, heat, 32);
        for (int i = 0; i < generations; i++) {
            List<Candidate> parents = SearchContext.best(field, FINALISTS);
            field = new ArrayList<>(field);
            field.addAll(context.race(sweep.vary(parents, raised, heat / 4, random), heat / 2, 32));
        }
        return SearchContext.best(context.heat(field, FINALISTS, context.atLeast(8, heat / FINALISTS)), kept);
    }
}
