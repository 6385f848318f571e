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

    // A long think is this many budgets with up to so many balls on the table. More balls take longer to simulate.
    private static final int LONG_THINK = 5;
    private static final int FEW_BALLS = 10;

    /** A smaller budget than this is asked for to save time, and is never stretched. */
    private static final int LEAST_STRETCHED = 2000;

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
                && context.skill.budget() >= LEAST_STRETCHED;
    }

    Candidate best() {
        int budget = context.skill.budget();
        int balls = Math.max(FEW_BALLS, position.layout().objectBalls().size());
        int longer = looksAhead ? budget * LONG_THINK * FEW_BALLS / balls : budget;
        if (position.breakShot() && context.referee.game().breaksHard()) {
            return new BreakSearch(context, position, random).best(longer);
        }
        List<Candidate> pots = directPots(budget / 2);
        boolean likely = !pots.isEmpty() && pots.get(0).chance() >= context.skill.caution();
        if (!looksAhead) {
            return (likely ? pots : withOtherShots(pots, budget)).get(0);
        }
        double chanceOfTwo = 0;
        if (likely) {
            LookAhead.Pick first = new LookAhead(context, false).pick(pots, budget / 2, random.nextLong());
            chanceOfTwo = first.chanceOfTwo();
            if (chanceOfTwo >= SETTLED) {
                return first.candidate();
            }
        }
        boolean troubled = chanceOfTwo < TROUBLED;
        List<Candidate> field = troubled ? withOtherShots(directPots(longer / 5), longer) : directPots(longer / 2);
        return new LookAhead(context, troubled)
                .pick(field.isEmpty() ? pots : field, troubled ? longer / 3 : longer / 2, random.nextLong())
                .candidate();
    }

    /** Races strokes along every line, then races variations on the best. Returns the finalists, best first. */
    private List<Candidate> directPots(int budget) {
        DirectPots pots = new DirectPots(context);
        int heat = budget / 6;
        List<Candidate> first = context.race(pots.propose(position, Math.max(4, heat / 2), random), heat, 32);
        List<Candidate> field = new ArrayList<>(first);
        field.addAll(context.race(pots.vary(DirectPots.varied(first, FINALISTS), heat / 6, random), heat / 2, 32));
        field = context.heat(DirectPots.varied(field, SEMI_FINALISTS), SEMI_FINALISTS, heat / SEMI_FINALISTS);
        return context.heat(DirectPots.varied(field, FINALISTS), FINALISTS, Math.max(8, heat / FINALISTS));
    }

    /** The best of {@code pots} and of the banks, kicks, jumps and safeties, best first. */
    private List<Candidate> withOtherShots(List<Candidate> pots, int budget) {
        List<Candidate> field = new ArrayList<>(SearchContext.best(pots, 3));
        int sweep = pots.isEmpty() ? 2 * budget / 3 : budget / 3;
        List<Candidate> level = new IndirectShots(context).propose(position, Math.max(32, sweep / 3), random);
        field.addAll(raceApart(level, false, sweep, SAFETY_FINALISTS));
        RaisedShots raised = new RaisedShots(context, position);
        if (raised.isCalledFor()) {
            List<Candidate> strokes = raised.propose(Math.max(32, sweep / RAISED_COST), random);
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
        return SearchContext.best(context.heat(field, FINALISTS, Math.max(8, heat / FINALISTS)), kept);
    }
}
