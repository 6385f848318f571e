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
    private static final int BREAK_COST = 5;

    private static final int FINALISTS = 8;
    private static final int SAFETY_FINALISTS = 4;
    private static final int FINALISTS_PER_LINE = 3;

    /** The simulations of the small search for the shot after this one. */
    private static final int NEXT_SHOT_BUDGET = 150;

    /** Likewise for the opponent's reply to a safety. */
    private static final int REPLY_BUDGET = 450;

    private static final int MOST_FUTURES = 32;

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
            return bench.race(Breaks.propose(bench, position, Math.max(2, heat / 8), random), heat, Draws.COUNT)
                    .get(0);
        }
        boolean looksAhead = bench.skill.foresight() > 1 && bench.referee.game() != Game.PRACTICE;
        List<Candidate> pots = directPots(budget / 2);
        if (!pots.isEmpty() && pots.get(0).chance() >= bench.skill.caution()) {
            return looksAhead ? lookAhead(pots, budget / 2, false) : pots.get(0);
        }
        List<Candidate> field = new ArrayList<>(Workbench.best(pots, 2));
        List<Candidate> others = indirect(pots.isEmpty() ? 2 * budget / 3 : budget / 3);
        field.addAll(others.stream()
                .filter(other -> other.purpose == Plan.Purpose.POT)
                .limit(1)
                .toList());
        field.addAll(others.stream()
                .filter(other -> other.purpose != Plan.Purpose.POT)
                .limit(SAFETY_FINALISTS)
                .toList());
        field = Workbench.best(field, field.size());
        return looksAhead ? lookAhead(field, budget / 3, true) : field.get(0);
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
        return bench.heat(field, 2 * FINALISTS, Math.max(8, heat / FINALISTS));
    }

    /** The best few, but not all on one ball and pocket. */
    private static List<Candidate> finalists(List<Candidate> field) {
        Map<Call, Integer> taken = new HashMap<>();
        return Workbench.best(field, field.size()).stream()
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
        List<Double> surprises = bench.each(finalists.size() * draws, task -> {
            Trial trial = bench.trial(finalists.get(task / draws), task % draws);
            boolean again = trial.verdict().ruling() == Ruling.POTTED;
            boolean reply = replies
                    && !again
                    && trial.after().awaitsShot()
                    && !trial.after().breakShot();
            if (!again && !reply) {
                return 0.0;
            }
            double surprise =
                    new Search(bench.onOneCore(), trial.after(), Seeds.mix(seed, task % draws)).surprise(reply);
            return again ? surprise : -surprise;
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

    /** How much better this position proves under a small search than it looks, for the player who is to shoot. */
    private double surprise(boolean indirectToo) {
        List<Candidate> pots = new ArrayList<>(new Pots(bench).propose(position, NEXT_SHOT_BUDGET / 5, random));
        if (indirectToo) {
            new Sweep(bench)
                    .propose(position, REPLY_BUDGET - NEXT_SHOT_BUDGET, random).stream()
                            .filter(shot -> shot.purpose == Plan.Purpose.POT)
                            .forEach(pots::add);
        }
        double looks = bench.appraiser.worth(position.turn(), position);
        double proves = Math.min(looks, bench.appraiser.withoutPot(position));
        for (Candidate best : bench.heat(bench.heat(pots, NEXT_SHOT_BUDGET / 24, 8), 1, 32)) {
            proves = Math.max(proves, best.worth());
        }
        return proves - looks;
    }
}
