package baize.pool.ai;

import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.match.StrokeError;
import baize.pool.physics.Outcome;
import baize.pool.physics.Strike;
import baize.pool.rules.Call;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One way in which a shot can come out: its facts, its verdict and the position after it. */
public record Rehearsal(ShotFacts facts, Verdict verdict, Position after) {
    /** {@code strike} exactly as it is given. */
    public static Rehearsal of(Referee referee, Position from, Strike strike, Declaration declared) {
        Outcome shot = referee.simulator()
                .outcome(from.layout().balls(), strike.onBall(from.layout().cueBallId()));
        Verdict verdict = referee.judge(from, declared, shot);
        return new Rehearsal(
                ShotFacts.of(referee.table(), from.layout(), shot),
                verdict,
                referee.after(from, verdict, shot, new Random(0)));
    }

    /** {@code shot} under the first {@code draws} of the planner's evenly spread errors, in order. */
    public static List<Rehearsal> under(StrokeError error, int draws, Referee referee, Position from, Move.Shoot shot) {
        return IntStream.range(0, draws)
                .parallel()
                .mapToObj(draw -> of(
                        referee,
                        from,
                        ErrorSamples.apply(
                                draw, error, shot.strike(), referee.table().ballRadius()),
                        shot.declared()))
                .toList();
    }

    /** The expectation of {@code figure} over what {@link #under} gave. */
    public static double mean(List<Rehearsal> draws, ToDoubleFunction<Rehearsal> figure) {
        double sum = 0;
        double weight = 0;
        for (int draw = 0; draw < draws.size(); draw++) {
            sum += ErrorSamples.weight(draw) * figure.applyAsDouble(draws.get(draw));
            weight += ErrorSamples.weight(draw);
        }
        return sum / weight;
    }

    /** Whether it kept the turn, or won. */
    public boolean scored() {
        return verdict.ruling().isSuccess();
    }

    /** The pot that it scored by: that of the ball that was hit, or else the first to drop. */
    public Optional<Call> pot() {
        return facts.drops().stream()
                .filter(drop -> scored())
                .min(Comparator.comparing(drop -> !facts.firstHits().contains(drop.ball())));
    }
}
