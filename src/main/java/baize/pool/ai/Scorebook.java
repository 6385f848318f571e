package baize.pool.ai;

import baize.pool.match.Match;
import baize.pool.match.Summary;
import baize.pool.rules.Game;
import baize.pool.rules.Verdict;
import baize.pool.rules.Visit;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Adds finished racks up to the figures of {@link SelfPlay}. */
final class Scorebook {
    private static final int FIFTY = 50;
    private static final int CENTURY = 100;

    /** Counts, with their mean and its standard error. */
    private static final class Sample {
        int count;
        int highest;
        private double sum;
        private double squares;

        void add(int value) {
            count++;
            highest = Math.max(highest, value);
            sum += value;
            squares += (double) value * value;
        }

        double mean() {
            return sum / Math.max(1, count);
        }

        double error() {
            return count < 2 ? 0 : Math.sqrt(Math.max(0, squares - sum * mean()) / (count - 1) / count);
        }
    }

    /** One player's totals. */
    private static final class Page {
        final Sample visits = new Sample();
        final Sample runs = new Sample();
        int wins;
        int pottingBreaks;
        int breakAndRuns;
        int fouls;
        int shots;
        int points;

        void add(Visit visit, int scored) {
            visits.add(scored);
            if (scored > 0) {
                runs.add(scored);
            }
            pottingBreaks += visit.broke() && visit.successes() > 0 ? 1 : 0;
            breakAndRuns += visit.isBreakAndRun() ? 1 : 0;
            fouls += visit.fouls();
            shots += visit.shots();
        }
    }

    private final List<Page> pages = List.of(new Page(), new Page());
    private int racks;
    private int racksWithFifty;
    private int racksWithCentury;

    void add(Match match) {
        Game game = match.setup().game();
        boolean hasPoints = game.hasPoints(match.position());
        int longest = 0;
        for (Visit visit : Summary.of(match).visits()) {
            int scored = hasPoints ? visit.points() : visit.balls();
            pages.get(visit.player()).add(visit, scored);
            pages.get(visit.player()).points += hasPoints ? 0 : scored;
            longest = Math.max(longest, scored);
        }
        for (int index : match.shotSteps()) {
            int shooter = match.positionBefore(index).turn();
            Verdict verdict = Objects.requireNonNull(match.steps().get(index).verdict());
            pages.get(shooter).points += verdict.points();
            pages.get(1 - shooter).points += verdict.penalty();
        }
        racks++;
        pages.get(match.position().rackWinner().orElseThrow()).wins++;
        racksWithFifty += longest >= FIFTY ? 1 : 0;
        racksWithCentury += longest >= CENTURY ? 1 : 0;
    }

    SelfPlay.Figures figures(double thinkingSeconds) {
        return new SelfPlay.Figures(
                racks,
                pair(page -> page.wins),
                pair(page -> page.pottingBreaks),
                pair(page -> page.breakAndRuns),
                pair(page -> page.fouls),
                pair(page -> page.shots),
                thinkingSeconds / Math.max(1, pages.get(0).shots + pages.get(1).shots),
                pair(page -> page.points),
                pair(page -> page.visits.count),
                pair(page -> page.runs.highest),
                pair(page -> page.visits.mean()),
                pair(page -> page.visits.error()),
                pair(page -> page.runs.count),
                pair(page -> page.runs.mean()),
                pair(page -> page.runs.error()),
                racksWithFifty,
                racksWithCentury);
    }

    private <T> List<T> pair(Function<Page, T> figure) {
        return pages.stream().map(figure).toList();
    }
}
