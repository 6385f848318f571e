package baize.pool.ai;

import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import baize.pool.rules.Choice;
import baize.pool.rules.Position;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;

/** Racks between two computer players, each a match of its own, and the figures that they add up to. */
public final class SelfPlay {
    private final Setup setup;
    private final OptionalInt budget;
    private final Planner planner;
    private int racks;
    private final int[] wins = new int[2];
    private final int[] pottingBreaks = new int[2];
    private final int[] breakAndRuns = new int[2];
    private final int[] fouls = new int[2];
    private final int[] shots = new int[2];
    private long thinkingNanos;

    /** The figures so far. Each list holds the first player's number and then the second's. */
    public record Figures(
            int racks,
            List<Integer> wins,
            List<Integer> pottingBreaks,
            List<Integer> breakAndRuns,
            List<Integer> fouls,
            List<Integer> shots,
            double secondsPerShot) {}

    /** Both of the setup's players are computers. Without a {@code budget} each spends what it does in the game. */
    public SelfPlay(Setup setup, OptionalInt budget) {
        this.setup = setup;
        this.budget = budget;
        planner = new Planner(new Referee(setup));
    }

    /** Plays the next rack to its end. The first player breaks first, and breaks alternate. */
    public Match playRack() {
        Match match = Match.start(
                setup.toBuilder().seed(Seeds.mix(setup.seed(), racks)).build());
        boolean tossWinnerBreaks = match.position().turn() == racks % 2;
        match = match.play(Move.Choose.of(tossWinnerBreaks ? Choice.BREAK_FIRST : Choice.OPPONENT_BREAKS_FIRST));
        while (!match.position().rackOver()) {
            Level level = match.playerToMove().level();
            long began = System.nanoTime();
            Plan plan = budget.isPresent()
                    ? planner.plan(match.position(), level, budget.getAsInt())
                    : planner.plan(match.position(), level);
            thinkingNanos += System.nanoTime() - began;
            match = match.play(plan.moves());
        }
        count(match);
        return match;
    }

    public Figures figures() {
        double seconds = thinkingNanos / 1e9 / Math.max(1, shots[0] + shots[1]);
        return new Figures(
                racks, pair(wins), pair(pottingBreaks), pair(breakAndRuns), pair(fouls), pair(shots), seconds);
    }

    private void count(Match match) {
        int winner = match.position().rackWinner().orElseThrow();
        // Whether every shot since the last break has been its breaker's, and has kept the turn.
        boolean running = false;
        for (int index : match.shotSteps()) {
            Position before = match.positionBefore(index);
            Verdict verdict = Objects.requireNonNull(match.steps().get(index).verdict());
            int shooter = before.turn();
            shots[shooter]++;
            fouls[shooter] += verdict.foul() == null ? 0 : 1;
            boolean kept = verdict.ruling().isSuccess();
            running = kept && (running || before.breakShot());
            pottingBreaks[shooter] += running && before.breakShot() ? 1 : 0;
        }
        racks++;
        wins[winner]++;
        breakAndRuns[winner] += running ? 1 : 0;
    }

    private static List<Integer> pair(int[] counts) {
        return List.of(counts[0], counts[1]);
    }
}
