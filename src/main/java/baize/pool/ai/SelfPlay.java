package baize.pool.ai;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.match.Referee;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import baize.pool.rules.Choice;
import java.util.List;
import java.util.OptionalInt;

/** Racks between two computer players, each a match of its own, and the figures that they add up to. */
public final class SelfPlay {
    private final Setup setup;
    private final OptionalInt budget;
    private final Planner planner;
    private final Scorebook scorebook = new Scorebook();
    private int racks;
    private long thinkingNanos;

    /**
     * The figures so far. Each list holds the first player's number and then the second's.
     *
     * @param points as on the scoreboard, penalties included; in a game without points, the balls of successful shots
     * @param average what a visit scored, penalties apart. Each error is the standard error of the mean before it
     * @param runs the visits that scored. A run is what one of them scored, penalties apart
     */
    public record Figures(
            int racks,
            List<Integer> wins,
            List<Integer> pottingBreaks,
            List<Integer> breakAndRuns,
            List<Integer> fouls,
            List<Integer> shots,
            double secondsPerShot,
            List<Integer> points,
            List<Integer> visits,
            List<Integer> highRun,
            List<Double> average,
            List<Double> averageError,
            List<Integer> runs,
            List<Double> meanRun,
            List<Double> meanRunError,
            int racksWithFifty,
            int racksWithCentury) {}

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
            Player player = match.playerToMove();
            long began = System.nanoTime();
            Plan plan = budget.isPresent()
                    ? planner.plan(match.position(), player.level(), budget.getAsInt())
                    : planner.plan(match.position(), player);
            thinkingNanos += System.nanoTime() - began;
            match = match.play(plan.moves());
        }
        racks++;
        scorebook.add(match);
        return match;
    }

    public Figures figures() {
        return scorebook.figures(thinkingNanos / 1e9);
    }
}
