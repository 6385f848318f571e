package baize.pool.ai;

import baize.pool.match.Match;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Objects;

/** Adds finished racks up to the figures of {@link SelfPlay}. */
final class Scorebook {
    private static final int FIFTY = 50;
    private static final int CENTURY = 100;

    private int racks;
    private int racksWithFifty;
    private int racksWithCentury;
    private final int[] wins = new int[2];
    private final int[] pottingBreaks = new int[2];
    private final int[] breakAndRuns = new int[2];
    private final int[] fouls = new int[2];
    private final int[] shots = new int[2];
    private final int[] points = new int[2];
    private final int[] visits = new int[2];
    private final int[] highRun = new int[2];
    private final int[] runs = new int[2];
    private final int[] pointsInRuns = new int[2];

    void add(Match match) {
        int winner = match.position().rackWinner().orElseThrow();
        Game game = match.setup().game();
        boolean hasPoints =
                !game.race().countsRacks() || game.rackPoints(match.position()).isPresent();
        // Who kept the turn with the last shot, if anyone, and whether they have had it since a break.
        int atTable = -1;
        boolean sinceBreak = false;
        int run = 0;
        int longest = 0;
        for (int index : match.shotSteps()) {
            Position before = match.positionBefore(index);
            Verdict verdict = Objects.requireNonNull(match.steps().get(index).verdict());
            int shooter = before.turn();
            if (shooter != atTable) {
                visits[shooter]++;
                sinceBreak = false;
                run = 0;
            }
            boolean kept = verdict.ruling().isSuccess();
            int scored =
                    hasPoints ? verdict.points() : kept ? verdict.pocketed().size() : 0;
            shots[shooter]++;
            fouls[shooter] += verdict.foul() == null ? 0 : 1;
            pottingBreaks[shooter] += kept && before.breakShot() ? 1 : 0;
            points[shooter] += scored;
            points[before.opponent()] += verdict.penalty();
            if (scored > 0) {
                runs[shooter] += run == 0 ? 1 : 0;
                pointsInRuns[shooter] += scored;
                run += scored;
                highRun[shooter] = Math.max(highRun[shooter], run);
                longest = Math.max(longest, run);
            }
            sinceBreak |= before.breakShot();
            atTable = kept ? shooter : -1;
        }
        racks++;
        wins[winner]++;
        breakAndRuns[winner] += atTable == winner && sinceBreak ? 1 : 0;
        racksWithFifty += longest >= FIFTY ? 1 : 0;
        racksWithCentury += longest >= CENTURY ? 1 : 0;
    }

    SelfPlay.Figures figures(double thinkingSeconds) {
        return new SelfPlay.Figures(
                racks,
                pair(wins),
                pair(pottingBreaks),
                pair(breakAndRuns),
                pair(fouls),
                pair(shots),
                thinkingSeconds / Math.max(1, shots[0] + shots[1]),
                pair(points),
                pair(visits),
                pair(highRun),
                pair(runs),
                List.of(meanRun(0), meanRun(1)),
                racksWithFifty,
                racksWithCentury);
    }

    private double meanRun(int player) {
        return (double) pointsInRuns[player] / Math.max(1, runs[player]);
    }

    private static List<Integer> pair(int[] counts) {
        return List.of(counts[0], counts[1]);
    }
}
