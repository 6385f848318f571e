package baize.pool.practice;

import baize.pool.games.Games;
import baize.pool.match.Difficulty;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.match.StrokeError;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.rules.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;

/** Tries strokes at one goal from one position, exactly and with a person's error. */
record Trials(Match ready, Goal goal) {
    /** The error that a match on Medium adds to a stroke. */
    private static final StrokeError ERROR = Difficulty.MEDIUM.error();

    /** The trials of a drill's shot, from where its demonstration has left the balls. */
    static Trials of(Drill drill, int shot) {
        Layout balls = DrillRun.demonstrated(drill).shots().get(shot).before().layout();
        return new Trials(
                drill.start().play(new Move.Arrange(balls)), drill.goals().get(shot));
    }

    Shot simulate(Strike strike) {
        Referee referee = ready.referee();
        return referee.simulator()
                .simulate(ready.position().layout().balls(), referee.cleared(ready.position(), strike));
    }

    Attempt mark(Strike strike) {
        return new Examiner(
                        ready.referee(),
                        goal,
                        ready.position().layout(),
                        simulate(strike),
                        new StrokeAdvice(strike, null))
                .mark();
    }

    /** The same errors are drawn for every stroke, in opposite pairs. */
    List<Attempt> withError(Strike strike, int pairs) {
        Random random = new Random(1);
        StrokeError error = ERROR.in(Games.ALL.stream()
                .filter(game -> game.tables().contains(ready.setup().table()))
                .findFirst()
                .orElseThrow());
        List<Attempt> attempts = new ArrayList<>();
        for (int pair = 0; pair < pairs; pair++) {
            double[] off = DoubleStream.generate(random::nextGaussian)
                    .limit(StrokeError.DIMENSIONS)
                    .toArray();
            for (double[] each : List.of(off, DoubleStream.of(off).map(d -> -d).toArray())) {
                attempts.add(mark(error.apply(strike, ready.referee().table().ballRadius(), each)));
            }
        }
        return attempts;
    }

    /** The share of 100 tries with error that pass. */
    double forgiveness(Strike strike) {
        return withError(strike, 50).stream().filter(Attempt::passed).count() / 100.0;
    }
}
