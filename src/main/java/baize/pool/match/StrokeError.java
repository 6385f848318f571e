package baize.pool.match;

import baize.pool.physics.Strike;
import baize.pool.rules.GameTactics;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * How far a stroke strays from what was meant, as standard deviations.
 *
 * @param speed of the cue, in m/s
 * @param tip of each of the tip's two offsets, in metres
 */
public record StrokeError(double headingDegrees, double elevationDegrees, double speed, double tip) {
    public static final StrokeError NONE = new StrokeError(0, 0, 0, 0);

    /** The error set for the pool tournaments of the Computer Olympiad. */
    public static final StrokeError OLYMPIAD = new StrokeError(0.125, 0.1, 0.075, 0.0005);

    /** How many numbers one draw of the error takes. */
    public static final int DIMENSIONS = 5;

    /** This error, which is stated for pool, as it is in {@code game}. */
    public StrokeError in(GameTactics game) {
        return times(game.errorScale());
    }

    public StrokeError times(double scale) {
        return new StrokeError(scale * headingDegrees, scale * elevationDegrees, scale * speed, scale * tip);
    }

    /** This error together with an independent one, which is {@code times} as large as {@code other}. */
    StrokeError plus(double times, StrokeError other) {
        return new StrokeError(
                StrictMath.hypot(headingDegrees, times * other.headingDegrees),
                StrictMath.hypot(elevationDegrees, times * other.elevationDegrees),
                StrictMath.hypot(speed, times * other.speed),
                StrictMath.hypot(tip, times * other.tip));
    }

    /** The stroke that comes out when {@code meant} is tried. */
    public Strike draw(Strike meant, double ballRadius, Random random) {
        return apply(
                meant,
                ballRadius,
                IntStream.range(0, DIMENSIONS)
                        .mapToDouble(i -> random.nextGaussian())
                        .toArray());
    }

    /** {@code meant}, off by so many standard deviations in heading, speed, side, height and elevation. */
    public Strike apply(Strike meant, double ballRadius, double[] deviations) {
        if (equals(NONE)) {
            return meant;
        }
        double side = meant.side() + deviations[2] * tip / ballRadius;
        double height = meant.height() + deviations[3] * tip / ballRadius;
        double excess = Math.max(1, Math.sqrt(side * side + height * height) / Strike.MISCUE_LIMIT);
        double elevation = meant.elevation() + deviations[4] * Math.toRadians(elevationDegrees);
        return Strike.of(
                        Math.max(0, meant.speed() + deviations[1] * speed),
                        meant.heading() + deviations[0] * Math.toRadians(headingDegrees))
                .withElevation(Math.max(0, Math.min(Math.PI / 2, elevation)))
                .withTip(side / excess, height / excess)
                .onBall(meant.ball())
                .withCue(meant.cue());
    }
}
