package baize.pool.review;

import baize.pool.ai.Planner;
import baize.pool.ai.TableReader;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Setup;
import baize.pool.match.StrokeError;
import baize.pool.rules.Position;
import baize.pool.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/**
 * Goes through a match, shot by shot. The same match always gets the same review, on any number of cores. It takes
 * seconds, so call it off the render thread; interrupting the calling thread ends it with a {@link CancellationException}.
 */
public final class Reviewer {
    // The coach's simulations for every shot, and for its second look at those that cost most.
    private static final int FIRST_LOOK = 1800;
    private static final int SECOND_LOOK = 6000;

    /** The second looks together take about as long as this many first ones. */
    private static final int SECOND_LOOKS_WORK = 20;

    private final Match match;
    private final TableReader reader;
    private final Weights weights;
    private final Planner planner;

    /** What people meant, by step, where it could be read. */
    private final Map<Integer, Intention> intentions = new TreeMap<>();

    private Reviewer(Match match) {
        this.match = match;
        reader = new TableReader(match.referee());
        weights = Weights.of(match.setup().game());
        planner = new Planner(match.referee());
    }

    /** Practice has no winner, and so no chance of winning. */
    public static boolean canReview(Match match) {
        return !match.setup().game().isFreePlay();
    }

    /** {@code progress} is told the share that is done, from 0 to 1, on the calling thread. */
    public static Review review(Match match, DoubleConsumer progress) {
        if (!canReview(match)) {
            throw new IllegalArgumentException("practice has no winner, so it cannot be reviewed");
        }
        return new Reviewer(match).review(progress);
    }

    /** Without the shot clock's touches, and any shot that an edited file holds where none was due. */
    static List<Integer> shotSteps(Match match) {
        return match.shotSteps().stream()
                .filter(step -> match.positionBefore(step).awaitsShot()
                        && !match.steps().get(step).late())
                .toList();
    }

    private Review review(DoubleConsumer progress) {
        List<Integer> steps = shotSteps(match);
        steps.forEach(this::readIntention);
        List<PersonalError> estimates = List.of(errorOf(0), errorOf(1));
        List<StrokeError> errors = estimates.stream().map(PersonalError::error).toList();
        WinChance chances = new WinChance(reader, weights, estimates);
        Accuracy accuracy = new Accuracy(reader, weights);
        List<OptionalDouble> marks = List.of(accuracy.of(match, 0), accuracy.of(match, 1));

        double work = steps.size() + SECOND_LOOKS_WORK;
        List<ShotStudy> studies = new ArrayList<>();
        List<ReviewedShot> shots = new ArrayList<>();
        for (int step : steps) {
            stopIfInterrupted();
            ShotStudy study = new ShotStudy(
                    reader,
                    chances,
                    errors,
                    match.positionBefore(step),
                    match.steps().get(step),
                    meant(step));
            study.consult(planner, FIRST_LOOK);
            studies.add(study);
            shots.add(study.result(step));
            progress.accept(shots.size() / work);
        }
        List<ReviewedShot> costliest = new Review(match, marks, errors, shots).costliest();
        for (int i = 0; i < costliest.size(); i++) {
            int index = steps.indexOf(costliest.get(i).step());
            studies.get(index).consult(planner, SECOND_LOOK);
            shots.set(index, studies.get(index).result(steps.get(index)));
            progress.accept((steps.size() + SECOND_LOOKS_WORK * (i + 1.0) / costliest.size()) / work);
        }
        progress.accept(1);
        return new Review(match, marks, errors, List.copyOf(shots));
    }

    private void readIntention(int step) {
        stopIfInterrupted();
        Position from = match.positionBefore(step);
        if (!match.setup().player(from.turn()).computer()) {
            Intention.of(match.referee(), from, aimed(step)).ifPresent(intention -> intentions.put(step, intention));
        }
    }

    private PersonalError errorOf(int player) {
        Setup setup = match.setup();
        if (setup.player(player).computer()) {
            return PersonalError.exactly(setup.errorOf(player));
        }
        List<PersonalError.Attempt> attempts = new ArrayList<>();
        intentions.forEach((step, intention) -> {
            if (match.positionBefore(step).turn() == player) {
                Verdict verdict = Objects.requireNonNull(match.steps().get(step).verdict());
                attempts.add(new PersonalError.Attempt(
                        intention.leeway(), verdict.ruling().isSuccess()));
            }
        });
        return PersonalError.estimate(attempts, setup.game(), setup.errorOf(player));
    }

    private Move.Shoot meant(int step) {
        Intention intention = intentions.get(step);
        return intention == null ? aimed(step) : intention.shot();
    }

    private Move.Shoot aimed(int step) {
        return (Move.Shoot) match.steps().get(step).move();
    }

    private static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the review was interrupted");
        }
    }
}
