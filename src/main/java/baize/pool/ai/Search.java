package baize.pool.ai;

import baize.pool.rules.Call;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import baize.pool.rules.Seeds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;

/** Finds the best shot from one position, spending about the skill's budget of simulations. */
final class Search {
    /** A break takes as long to simulate as this many other shots. */
    private static final int BREAK_COST = 2;

    private static final int FINALISTS = 8;
    private static final int FINALISTS_PER_LINE = 3;

    /** The simulations of the small search for the shot after this one. */
    private static final int NEXT_SHOT_BUDGET = 150;

    /** How far that search is trusted over the plain appraisal. */
    private static final double TRUST = 0.8;

    private final Workbench bench;
    private final Position position;
    private final Random random;

    Search(Workbench bench, Position position, long seed) {
        this.bench = bench;
        this.position = position;
        random = new Random(seed);
    }

    Candidate best() {
        int budget = bench.skill.budget();
        if (position.breakShot() && bench.referee.game() != Game.STRAIGHT) {
            int heat = budget / (4 * BREAK_COST);
            return bench.race(Breaks.propose(bench, position, Math.max(2, heat / 8), random), heat, Draws.COUNT).get(0);
        }
        List<Candidate> pots = directPots(budget / 2);
        if (pots.isEmpty() || pots.get(0).chance() < bench.skill.caution()) {
            List<Candidate> field = new ArrayList<>(pots);
            field.addAll(indirect(pots.isEmpty() ? budget : budget / 2));
            return Workbench.best(field, 1).get(0);
        }
        boolean wins = bench.trial(pots.get(0), 0).after().rackOver();
        return bench.skill.foresight() > 1 && !wins ? lookAhead(pots, budget / 2) : pots.get(0);
    }

    /** Races strokes along every line, then races variations on the best. Returns the finalists, best first. */
    private List<Candidate> directPots(int budget) {
        Pots pots = new Pots(bench);
        int heat = budget / 6;
        List<Candidate> first = bench.race(pots.propose(position, Math.max(4, heat / 2), random), heat, 32);
        List<Candidate> field = new ArrayList<>(first);
        field.addAll(bench.race(pots.vary(finalists(first), heat / 6, random), heat / 2, 32));
        return bench.heat(finalists(field), FINALISTS, Math.max(8, 3 * heat / (2 * FINALISTS)));
    }

    /** Pots and safeties race apart, or the few pots that are real would be lost among the lucky ones. */
    private List<Candidate> indirect(int budget) {
        Sweep sweep = new Sweep(bench);
        Map<Boolean, List<Candidate>> kinds = sweep.propose(position, Math.max(32, budget / 3), random).stream()
                .collect(Collectors.partitioningBy(candidate -> candidate.purpose == Plan.Purpose.POT));
        int heat = budget / 12;
        List<Candidate> field = new ArrayList<>();
        for (boolean pots : new boolean[] {true, false}) {
            List<Candidate> first = bench.race(kinds.getOrDefault(pots, List.of()), heat, 32);
            field.addAll(first);
            field.addAll(bench.race(sweep.vary(Workbench.best(first, FINALISTS), heat / 4, random), heat / 2, 32));
        }
        return bench.heat(field, FINALISTS, Math.max(8, heat / FINALISTS));
    }

    /** The best few, but not all on one ball and pocket. */
    private static List<Candidate> finalists(List<Candidate> field) {
        Map<Call, Integer> taken = new HashMap<>();
        return Workbench.best(field, field.size()).stream()
                .filter(pot -> taken.merge(Objects.requireNonNull(pot.stroke).line().call(), 1, Integer::sum) <= FINALISTS_PER_LINE)
                .limit(FINALISTS)
                .toList();
    }

    /** Searches the next shot from where each finalist may leave the balls, and corrects its worth by what is found. */
    private Candidate lookAhead(List<Candidate> finalists, int budget) {
        int draws = Math.min(Draws.COUNT, budget / (finalists.size() * NEXT_SHOT_BUDGET));
        if (draws < 2 || finalists.size() < 2) {
            return finalists.get(0);
        }
        long seed = random.nextLong();
        List<Double> surprises = bench.each(finalists.size() * draws, task -> {
            Trial trial = bench.trial(finalists.get(task / draws), task % draws);
            return surprise(trial, Seeds.mix(seed, task % draws));
        });
        for (int i = 0; i < finalists.size(); i++) {
            double sum = 0;
            double weight = 0;
            for (int draw = 0; draw < draws; draw++) {
                sum += Draws.weight(draw) * surprises.get(i * draws + draw);
                weight += Draws.weight(draw);
            }
            finalists.get(i).correct(TRUST * sum / weight);
        }
        return Workbench.best(finalists, 1).get(0);
    }

    /** How much better the position after {@code trial} proves under search than it looked. */
    private double surprise(Trial trial, long seed) {
        if (trial.verdict().ruling() != Ruling.POTTED) {
            return 0;
        }
        Workbench alone = bench.onOneCore();
        List<Candidate> next = new Pots(alone).propose(trial.after(), NEXT_SHOT_BUDGET / 5, new Random(seed));
        List<Candidate> best = alone.heat(alone.heat(next, NEXT_SHOT_BUDGET / 24, 8), 1, 32);
        double safety = bench.appraiser.withoutPot(trial.after());
        return Math.max(safety, best.isEmpty() ? safety : best.get(0).worth()) - trial.worth();
    }
}
