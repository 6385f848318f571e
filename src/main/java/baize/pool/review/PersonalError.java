package baize.pool.review;

import baize.pool.match.Level;
import baize.pool.match.StrokeError;
import baize.pool.rules.Game;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A player's stroke error. A person's is estimated from which of their shots went in and how much leeway each had. With
 * few shots to go by it stays near that of a club player.
 *
 * @param doubt the standard deviation of the logarithm of the estimate
 */
record PersonalError(StrokeError error, double doubt) {
    /** One shot that was meant to score, with its {@linkplain Intention#leeway leeway} in degrees. */
    record Attempt(double leeway, boolean made) {}

    // The heading errors that are considered, in degrees at pool, and the belief before any shot: log-normal.
    private static final double FINEST = Level.CHAMPION.error().headingDegrees();
    private static final double COARSEST = 2;
    private static final int CANDIDATES = 60;
    private static final double EXPECTED = 0.5;
    private static final double LOG_DEVIATION = 0.6;

    /** The share of shots that go in or stay out whatever the aim: flukes, and lapses. */
    private static final double ACCIDENTS = 0.05;

    /** A logistic curve of this slope is within 0.01 of the normal distribution's. */
    private static final double NORMAL_SLOPE = 1.702;

    /** An error that is known, as a computer's is. */
    static PersonalError exactly(StrokeError error) {
        return new PersonalError(error, 0);
    }

    /** The error to be expected in {@code game}, and no less than the one that the match {@code imposed}. */
    static PersonalError estimate(List<Attempt> attempts, Game game, StrokeError imposed) {
        double[] logs = IntStream.rangeClosed(0, CANDIDATES)
                .mapToDouble(i -> StrictMath.log(FINEST) + StrictMath.log(COARSEST / FINEST) * i / CANDIDATES)
                .toArray();
        double[] fits = DoubleStream.of(logs)
                .map(log -> logLikelihood(attempts, StrictMath.exp(log), game.errorScale()))
                .toArray();
        double bestFit = DoubleStream.of(fits).max().orElseThrow();
        double total = 0;
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < logs.length; i++) {
            double belief = StrictMath.exp(fits[i] - bestFit);
            total += belief;
            sum += belief * logs[i];
            squares += belief * logs[i] * logs[i];
        }
        double mean = sum / total;
        StrokeError estimate = withHeading(StrictMath.exp(mean)).in(game);
        return new PersonalError(
                estimate.headingDegrees() < imposed.headingDegrees() ? imposed : estimate,
                Math.sqrt(Math.max(0, squares / total - mean * mean)));
    }

    private static double logLikelihood(List<Attempt> attempts, double degrees, double scale) {
        double surprise = StrictMath.log(degrees / EXPECTED) / LOG_DEVIATION;
        double sum = -surprise * surprise / 2;
        for (Attempt attempt : attempts) {
            double within = 2 * Logistic.chance(NORMAL_SLOPE * attempt.leeway / (scale * degrees)) - 1;
            double makes = ACCIDENTS + (1 - 2 * ACCIDENTS) * within;
            sum += StrictMath.log(attempt.made ? makes : 1 - makes);
        }
        return sum;
    }

    /** Speed, tip and elevation stray as they do for the computer's level that is nearest in heading. */
    private static StrokeError withHeading(double degrees) {
        StrokeError like = Stream.of(Level.values())
                .filter(level -> level != Level.HUMAN)
                .map(Level::error)
                .min(Comparator.comparingDouble(error -> Math.abs(StrictMath.log(error.headingDegrees() / degrees))))
                .orElseThrow();
        return new StrokeError(degrees, like.elevationDegrees(), like.speed(), like.tip());
    }
}
