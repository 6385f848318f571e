package baize.pool.fit;

import baize.pool.fit.Descent.Result;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Simulator;
import baize.pool.rules.Collisions;
import baize.pool.rules.Headings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Finds the strike behind one tracked shot. A whole shot has too many false minima to be fitted at once, so the search
 * fits its first moments, then ever longer spans, and carries a few of the best guesses from each span to the next. Spin
 * shows only at later impacts, so every span also tries those guesses with other tips. The same shot gives the same fit.
 */
public final class StrikeSearch {
    /** In seconds from the strike. */
    private static final double[] SPANS = {0.12, 0.3, 0.6, 1, 1.6, 2.5, 4, 6.5};

    private static final int KEPT_GUESSES = 6;
    private static final int FIRST_GUESSES = 20;
    private static final int FINAL_ROUNDS = 8;
    private static final int STEPS = 12;
    private static final int FINAL_STEPS = 40;

    /** Samples beyond this many add cost, but hardly any knowledge. */
    private static final int ENOUGH_SAMPLES = 90;

    private static final int ENOUGH_FOR_THE_FINAL_STEPS = 2000;

    /** Guesses whose errors differ by less than this share have found the same minimum. */
    private static final double SAME_MINIMUM = 0.01;

    /** The {@linkplain Misfit#work() work} after which a round starts no more descents. It bounds the time of a shot. */
    private static final long WORK_A_ROUND = 400_000;

    private static final Comparator<Result> BEST_FIRST = Comparator.comparingDouble(Result::rms);

    private final Simulator simulator;
    private final TrackedShot tracked;
    private final Random random;

    StrikeSearch(Simulator simulator, TrackedShot tracked, long seed) {
        this.simulator = simulator;
        this.tracked = tracked;
        random = new Random(seed);
    }

    /** The best fit that the search finds. */
    public static Fit fit(Simulator simulator, TrackedShot tracked) {
        Result best = new StrikeSearch(simulator, tracked, 1).search();
        return new Fit(
                best.guess().strike(tracked.cueBall()),
                best.guess().time(),
                best.rms() / best.guess().handicap());
    }

    Result search() {
        List<Track.Sample> samples = tracked.cueTrack().samples();
        int moved = tracked.cueTrack().firstMoved();
        List<Guess> guesses = firstGuesses(samples, moved);
        double begin = samples.get(moved).time();
        double third = samples.get(Math.min(moved + 2, samples.size() - 1)).time();
        for (double span : SPANS) {
            guesses = improve(guesses, Math.max(third, begin + span));
        }
        for (int round = 0; round < FINAL_ROUNDS; round++) {
            guesses = improve(guesses, Double.POSITIVE_INFINITY);
        }
        Misfit nearlyAll = new Misfit(simulator, tracked, Double.POSITIVE_INFINITY, ENOUGH_FOR_THE_FINAL_STEPS);
        Result best = guesses.stream()
                .limit(KEPT_GUESSES / 2)
                .map(guess -> new Descent(nearlyAll, guess, FINAL_STEPS).result())
                .min(BEST_FIRST)
                .orElseThrow();
        return new Descent(new Misfit(simulator, tracked), best.guess(), 0).result();
    }

    /** The best few that descents from these guesses and from variants of them find, best first. */
    List<Guess> improve(List<Guess> guesses, double until) {
        Misfit misfit = new Misfit(simulator, tracked, until, ENOUGH_SAMPLES);
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < guesses.size() && misfit.work() < WORK_A_ROUND; i++) {
            results.add(new Descent(misfit, guesses.get(i), STEPS).result());
        }
        results.sort(BEST_FIRST);
        int parents = Math.min(KEPT_GUESSES, results.size());
        while (misfit.work() < WORK_A_ROUND) {
            double pick = random.nextDouble();
            Guess parent = results.get((int) (pick * pick * parents)).guess();
            results.add(new Descent(misfit, variantOf(parent), STEPS).result());
        }
        results.sort(BEST_FIRST);
        List<Guess> kept = new ArrayList<>();
        double last = -1;
        for (Result result : results) {
            if (kept.size() < KEPT_GUESSES && result.rms() > last * (1 + SAME_MINIMUM)) {
                kept.add(result.guess());
                last = result.rms();
            }
        }
        return kept;
    }

    /** Strikes that send the ball the way it was first seen to go. */
    private List<Guess> firstGuesses(List<Track.Sample> samples, int moved) {
        Point start = samples.get(0).place();
        Track.Sample seen = samples.get(moved);
        Track.Sample next = samples.get(Math.min(moved + 1, samples.size() - 1));
        double distance = seen.place().distanceTo(start);
        double sinceRest = seen.time() - samples.get(Math.max(0, moved - 1)).time();
        double speed = Math.max(
                distance / sinceRest,
                next.equals(seen) ? 0 : next.place().distanceTo(seen.place()) / (next.time() - seen.time()));
        double heading = Headings.of(start, seen.place());
        List<Guess> guesses = new ArrayList<>();
        for (int i = 0; i < FIRST_GUESSES; i++) {
            guesses.add(new Guess(
                    StrictMath.log(speed * (0.8 + 0.4 * random.nextDouble())),
                    heading + 0.02 * random.nextGaussian(),
                    anyTilt(),
                    0.6 * random.nextGaussian(),
                    0.6 * random.nextGaussian(),
                    seen.time() - distance / speed));
        }
        return guesses;
    }

    private double anyTilt() {
        return random.nextInt(6) == 0 ? 1.3 * random.nextDouble() : 0.15 * random.nextDouble();
    }

    /** Another tip and elevation, by a little or by a lot, with much the same way to the first impact. */
    private Guess variantOf(Guess parent) {
        double size = StrictMath.pow(0.05, random.nextDouble());
        Guess changed = new Guess(
                parent.logSpeed(),
                parent.heading(),
                size > 0.5 ? anyTilt() : parent.tilt() + 0.15 * size * random.nextGaussian(),
                parent.tipAcross() + size * random.nextGaussian(),
                parent.tipUp() + size * random.nextGaussian(),
                parent.time());
        Shot shot = simulator.simulate(tracked.start(), parent.strike(tracked.cueBall()));
        double time =
                Collisions.in(shot).mapToDouble(ShotEvent::time).findFirst().orElse(shot.duration());
        Ball start = shot.ballAt(tracked.cueBall(), 0);
        Ball wanted = shot.ballAt(tracked.cueBall(), 0.7 * time);
        Ball got = simulator
                .simulate(tracked.start(), changed.strike(tracked.cueBall()))
                .ballAt(tracked.cueBall(), 0.7 * time);
        double wantedWay = start.position().distanceTo(wanted.position());
        double gotWay = start.position().distanceTo(got.position());
        if (wantedWay == 0 || gotWay == 0) {
            return changed;
        }
        double turn = Headings.of(start.position(), wanted.position()) - Headings.of(start.position(), got.position());
        return new Guess(
                changed.logSpeed() + StrictMath.log(wantedWay / gotWay) + 0.05 * size * random.nextGaussian(),
                changed.heading() + turn + 0.01 * size * random.nextGaussian(),
                changed.tilt(),
                changed.tipAcross(),
                changed.tipUp(),
                changed.time());
    }
}
