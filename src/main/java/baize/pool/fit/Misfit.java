package baize.pool.fit;

import baize.pool.physics.Ball;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import java.util.ArrayList;
import java.util.List;

/** How far the shot of a guess strays from some of the samples. */
final class Misfit {
    /** Small enough to stay within one sequence of impacts, and large enough to be clear of rounding. */
    private static final double DIFFERENCE_STEP = 1e-6;

    // Measured costs, in samples: of a shot, of each of its events and balls, and of those again for each ball.
    private static final int WORK_A_SHOT = 50;
    private static final int WORK_AN_EVENT = 6;
    private static final int WORK_AN_EVENT_AND_BALL = 2;

    private final Simulator simulator;
    private final TrackedShot tracked;
    private final List<Track> tracks = new ArrayList<>();
    private final int samples;
    private long work;

    /** Counts every sample. */
    Misfit(Simulator simulator, TrackedShot tracked) {
        this(simulator, tracked, Double.POSITIVE_INFINITY, Integer.MAX_VALUE);
    }

    /** Counts the samples up to the time {@code until}, thinned out evenly to about {@code most}. */
    Misfit(Simulator simulator, TrackedShot tracked, double until, int most) {
        this.simulator = simulator;
        this.tracked = tracked;
        long inTime = tracked.tracks().stream()
                .flatMap(track -> track.samples().stream())
                .filter(sample -> sample.time() <= until)
                .count();
        int stride = (int) (1 + inTime / most);
        for (Track track : tracked.tracks()) {
            List<Track.Sample> early = track.samples().stream()
                    .filter(sample -> sample.time() <= until)
                    .toList();
            List<Track.Sample> kept = new ArrayList<>();
            for (int i = (early.size() + stride - 1) % stride; i < early.size(); i += stride) {
                kept.add(early.get(i));
            }
            tracks.add(new Track(track.ball(), kept));
        }
        samples = tracks.stream().mapToInt(track -> track.samples().size()).sum();
    }

    int samples() {
        return samples;
    }

    /** What the shots so far have cost, in units that take some 40 ns. Unlike a clock, it is the same in every run. */
    long work() {
        return work;
    }

    /** Simulated less tracked, along x and y for each sample, scaled so that the length of the whole is the RMS distance times the guess's handicap. */
    double[] residuals(Guess guess) {
        Shot shot = simulator.simulate(tracked.start(), guess.strike(tracked.cueBall()));
        long events = (long) shot.events().size() + tracks.size();
        long workAnEvent = WORK_AN_EVENT + (long) WORK_AN_EVENT_AND_BALL * tracks.size();
        work += events * workAnEvent + samples + WORK_A_SHOT;
        double[] residuals = new double[2 * samples];
        double scale = guess.handicap() / Math.sqrt(samples);
        int at = 0;
        for (Track track : tracks) {
            for (Track.Sample sample : track.samples()) {
                Ball ball = shot.ballAt(track.ball(), sample.time() - guess.time());
                residuals[at++] = scale * (ball.x() - sample.place().x());
                residuals[at++] = scale * (ball.y() - sample.place().y());
            }
        }
        return residuals;
    }

    /** The slope of each of the guess's {@code residuals}, a row each, along each unknown. */
    double[][] slopes(Guess guess, double[] residuals) {
        double[][] slopes = new double[residuals.length][Guess.UNKNOWNS];
        for (int unknown = 0; unknown < Guess.UNKNOWNS; unknown++) {
            double[] values = guess.values();
            values[unknown] += DIFFERENCE_STEP;
            double[] moved = residuals(Guess.of(values));
            for (int i = 0; i < moved.length; i++) {
                slopes[i][unknown] = (moved[i] - residuals[i]) / DIFFERENCE_STEP;
            }
        }
        return slopes;
    }
}
