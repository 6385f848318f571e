package baize.pool.ai;

import baize.pool.match.Seeds;
import baize.pool.rules.Call;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;

/** Finds the best shot from one position, spending about the skill's budget of simulations. */
final class Search {
    /** A break takes as long to simulate as this many other shots. */
    private static final int BREAK_COST = 5;

    /** One jump or swerve is proposed for so many simulations of the sweep: each takes several to aim. */
    private static final int RAISED_COST = 8;

    private static final int FINALISTS = 8;
    private static final int SAFETY_FINALISTS = 4;
    private static final int FINALISTS_PER_LINE = 3;

    /** The simulations of the small search for the shot after this one. */
    private static final int NEXT_SHOT_BUDGET = 150;

    /** Likewise for the opponent's reply to a safety. */
    private static final int REPLY_BUDGET = 450;

    /** The jumps and swerves that are tried in such a reply, if it is blocked. */
    private static final int RAISED_REPLIES = 60;

    private static final int MOST_FUTURES = 32;

    /** How far that search is trusted over the plain appraisal. */
    private static final double TRUST = 0.8;

    private final SearchContext context;
    private final Position position;
    private final Random random;

    Search(SearchContext context, Position position, long seed) {
        this.context = context;
        this.position = position;
        random = new Random(seed);
    }

    Candidate best() {
        int budget = context.skill.budget();
        if (position.breakShot() && context.referee.game().breaksHard()) {
            int heat = budget / (4 * BREAK_COST);
            return context.race(
                            Breaks.propose(context, position, Math.max(2, heat / 8), random), heat, ErrorSamples.COUNT)
                    .get(0);
        }
        boolean looksAhead =
                context.skill.foresight() > 1 && !context.referee.game().isFreePlay();
        List<Candidate> pots = directPots(budget / 2);
        if (!pots.isEmpty() && pots.get(0).chance() >= context.skill.caution()) {
            return looksAhead ? lookAhead(pots, budget / 2, false) : pots.get(0);
        }
        List<Candidate> field = new ArrayList<>(SearchContext.best(pots, 2));
        int sweep = pots.isEmpty() ? 2 * budget / 3 : budget / 3;
        List<Candidate> level = new IndirectShots(context).propose(position, Math.max(32, sweep / 3), random);
        field.addAll(raceApart(level, false, sweep, SAFETY_FINALISTS));
        RaisedShots raised = new RaisedShots(context, position);
        if (raised.isCalledFor()) {
            List<Candidate> strokes = raised.propose(Math.max(32, sweep / RAISED_COST), random);
            field.addAll(raceApart(strokes, true, sweep / 2, 1));
        }
        field = SearchContext.best(field, field.size());
        return looksAhead ? lookAhead(field, budget / 3, true) : field.get(0);
    }

    /** Races strokes along every line, then races variations on the best. Returns the finalists, best first. */
    private List<Candidate> directPots(int budget) {
        DirectPots pots = new DirectPots(context);
        int heat = budget / 6;
        List<Candidate> first = context.race(pots.propose(position, Math.max(4, heat / 2), random), heat, 32);
        List<Candidate> field = new ArrayList<>(first);
        field.addAll(context.race(pots.vary(finalists(first), heat / 6, random), heat / 2, 32));
        return context.heat(finalists(field), FINALISTS, Math.max(8, 3 * heat / (2 * FINALISTS)));
    }

    /**
     * The best pot and the best {@code safeties} among {@code strokes} and variations on them. The two kinds race apart,
     * or the few pots that are real would be lost among the lucky ones.
     */
    private List<Candidate> raceApart(List<Candidate> strokes, boolean raised, int budget, int safeties) {
        IndirectShots sweep = new IndirectShots(context);
        int heat = budget / 12;
        List<Candidate> field = new ArrayList<>();
        for (boolean pots : new boolean[] {true, false}) {
            List<Candidate> first = context.race(ofKind(strokes, pots).toList(), heat, 32);
            field.addAll(first);
            List<Candidate> varied = sweep.vary(SearchContext.best(first, FINALISTS), raised, heat / 4, random);
            field.addAll(context.race(varied, heat / 2, 32));
        }
        List<Candidate> last = context.heat(field, 2 * FINALISTS, Math.max(8, heat / FINALISTS));
        return Stream.concat(ofKind(last, true).limit(1), ofKind(last, false).limit(safeties))
                .toList();
    }

    private static Stream<Candidate> ofKind(List<Candidate> field, boolean pots) {
        return field.stream().filter(candidate -> (candidate.purpose == Plan.Purpose.POT) == pots);
    }

    /** The best few, but not all on one ball and pocket. */
    private static List<Candidate> finalists(List<Candidate> field) {
        Map<Call, Integer> taken = new HashMap<>();
        return SearchContext.best(field, field.size()).stream()
                .filter(pot ->
                        taken.merge(Objects.requireNonNull(pot.stroke).line().call(), 1, Integer::sum)
                                <= FINALISTS_PER_LINE)
                .limit(FINALISTS)
                .toList();
    }

    /**
     * Searches the next shot from where each finalist may leave the balls, and corrects its worth by what is found.
     * With {@code replies} the opponent's shots are searched too, since geometry alone overlooks banks and kicks.
     */
    private Candidate lookAhead(List<Candidate> finalists, int budget, boolean replies) {
        int draws = Math.min(MOST_FUTURES, budget / (finalists.size() * (replies ? REPLY_BUDGET : NEXT_SHOT_BUDGET)));
        if (draws < 2 || finalists.size() < 2) {
            return finalists.get(0);
        }
        long seed = random.nextLong();
        List<Double> surprises = context.each(finalists.size() * draws, task -> {
            Trial trial = context.trial(finalists.get(task / draws), task % draws);
            boolean again = trial.verdict().ruling() == Ruling.POTTED;
            boolean reply = replies
                    && !again
                    && trial.after().awaitsShot()
                    && !trial.after().breakShot();
            if (!again && !reply) {
                return 0.0;
            }
            double surprise =
                    new Search(context.onOneCore(), trial.after(), Seeds.mix(seed, task % draws)).surprise(reply);
            return again ? surprise : -surprise;
        });
        for (int i = 0; i < finalists.size(); i++) {
            double sum = 0;
            double weight = 0;
            for (int draw = 0; draw < draws; draw++) {
                sum += ErrorSamples.weight(draw) * surprises.get(i * draws + draw);
                weight += ErrorSamples.weight(draw);
            }
            finalists.get(i).correct(TRUST * sum / weight);
        }
        return SearchContext.best(finalists, 1).get(0);
    }

    /** How much better this position proves under a small search than it looks, for the player who is to shoot. */
    private double surprise(boolean indirectToo) {
        List<Candidate> pots = new ArrayList<>(new DirectPots(context).propose(position, NEXT_SHOT_BUDGET / 5, random));
        if (indirectToo) {
            ofKind(new IndirectShots(context).propose(position, REPLY_BUDGET - NEXT_SHOT_BUDGET, random), true)
                    .forEach(pots::add);
            RaisedShots raised = new RaisedShots(context, position);
            if (raised.isCalledFor()) {
                ofKind(raised.propose(RAISED_REPLIES, random), true).forEach(pots::add);
            }
        }
        double looks = context.appraiser.worth(position.turn(), position);
        double proves = Math.min(looks, context.appraiser.withoutPot(position));
        for (Candidate best : context.heat(context.heat(pots, NEXT_SHOT_BUDGET / 24, 8), 1, 32)) {
            proves = Math.max(proves, best.worth());
        }
        return proves - looks;
    }
}
