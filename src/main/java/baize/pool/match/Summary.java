package baize.pool.match;

import baize.pool.rules.Position;
import baize.pool.rules.Verdict;
import baize.pool.rules.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** The figures of a match, or of one of its racks, counted from the verdicts without simulating anything. */
public record Summary(List<Visit> visits) {
    /**
     * One player's totals.
     *
     * @param highRun the most points in one visit
     * @param mostBalls the most balls pocketed in one visit
     */
    public record Figures(
            int visits,
            int shots,
            int successes,
            int balls,
            int points,
            int highRun,
            int mostBalls,
            int fouls,
            int breakAndRuns) {}

    public Summary {
        visits = List.copyOf(visits);
    }

    public static Summary of(Match match) {
        List<Visit> visits = new ArrayList<>();
        for (int index : match.shotSteps()) {
            Position before = match.positionBefore(index);
            Verdict verdict = Objects.requireNonNull(match.steps().get(index).verdict());
            int last = visits.size() - 1;
            if (last >= 0 && continues(visits.get(last), before)) {
                visits.set(last, visits.get(last).after(verdict));
            } else {
                visits.add(Visit.of(before, verdict));
            }
        }
        return new Summary(visits);
    }

    /** Only one rack, counted from 1. */
    public static Summary ofRack(Match match, int rack) {
        return new Summary(
                of(match).visits.stream().filter(visit -> visit.rack() == rack).toList());
    }

    public Figures of(int player) {
        List<Visit> own =
                visits.stream().filter(visit -> visit.player() == player).toList();
        return new Figures(
                own.size(),
                sum(own, Visit::shots),
                sum(own, Visit::successes),
                sum(own, Visit::balls),
                sum(own, Visit::points),
                own.stream().mapToInt(Visit::points).max().orElse(0),
                own.stream().mapToInt(Visit::balls).max().orElse(0),
                sum(own, Visit::fouls),
                sum(own, visit -> visit.isBreakAndRun() ? 1 : 0));
    }

    /** A run goes on into the next rack if that needs no break, as in straight pool. */
    private static boolean continues(Visit visit, Position next) {
        return visit.isOpen() && visit.player() == next.turn() && (visit.rack() == next.rack() || !next.breakShot());
    }

    private static int sum(List<Visit> visits, ToIntFunction<Visit> count) {
        return visits.stream().mapToInt(count).sum();
    }
}
