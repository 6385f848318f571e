package baize.pool.ai;

import baize.pool.match.Referee;
import baize.pool.physics.Outcome;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import baize.pool.rules.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What every part of one search works with: the rules, the planner's own skill, and the cores. */
final class SearchContext {
    /** What a foul costs beyond the position that it leaves: the estimate of that position errs on the kind side. */
    private static final double FOUL_COST = 0.08;

    /** A budget under this is for playing very many games. */
    private static final int HASTY = 50;

    private static final Comparator<Candidate> BEST_FIRST =
            Comparator.comparingDouble(Candidate::worth).reversed();

    final Referee referee;
    final Appraiser appraiser;
    final Skill skill;
    final Effort effort;

    private final Thread caller;
    private final boolean parallel;

    SearchContext(Referee referee, Appraiser appraiser, Skill skill) {
        this(referee, appraiser, skill, new Effort(), Thread.currentThread(), true);
    }

    private SearchContext(
            Referee referee, Appraiser appraiser, Skill skill, Effort effort, Thread caller, boolean parallel) {
        this.referee = referee;
        this.appraiser = appraiser;
        this.skill = skill;
        this.effort = effort;
        this.caller = caller;
        this.parallel = parallel;
    }

    /** For a search inside a task that already has a core to itself. */
    SearchContext onOneCore() {
        return new SearchContext(referee, appraiser, skill, effort, caller, false);
    }

    /** The results that are not null, in order. Tasks share nothing, so the number of cores changes no result. */
    <T> List<T> each(int count, IntFunction<@Nullable T> task) {
        IntStream indices = IntStream.range(0, count);
        return (parallel ? indices.parallel() : indices)
                .mapToObj(index -> {
                    if (caller.isInterrupted()) {
                        throw new CancellationException("planning was interrupted");
                    }
                    return task.apply(index);
                })
                .filter(Objects::nonNull)
                .toList();
    }

    /** A level stroke within this player's range of spin and the game's limits, not yet aimed. */
    Strike stroke(double speed, double side, double height) {
        PhysicsModel model = referee.simulator().model();
        Strike stroke = Strike.of(Math.max(0.1, Math.min(model.fullPowerSpeed(), speed)), 0);
        if (!model.hasSpin()) {
            return stroke;
        }
        double offset = Math.sqrt(side * side + height * height);
        double scale = offset > skill.spin() ? skill.spin() / offset : 1;
        return stroke.withTip(side * scale, height * scale);
    }

    /** {@code stroke} turned to {@code heading}, with the cue raised further if it would not clear. */
    Strike aimed(Position from, Strike stroke, double heading) {
        Strike strike = stroke.withHeading(heading);
        return referee.simulator().model().hasSpin() ? referee.cleared(from, strike) : strike;
    }

    Strike strike(Position from, double speed, double heading, double side, double height) {
        return aimed(from, stroke(speed, side, height), heading);
    }

    Outcome simulate(Position from, Strike strike) {
        Outcome shot = referee.simulator()
                .outcome(from.layout().balls(), strike.onBall(from.layout().cueBallId()));
        effort.add(shot);
        return shot;
    }

    Trial judge(Position from, Declaration declared, Outcome shot) {
        Verdict verdict = referee.judge(from, declared, shot);
        effort.add(verdict, shot);
        Position after = appraiser.after(from, verdict, shot);
        double worth = appraiser.worth(from.turn(), verdict, after);
        boolean hit = shot.firstContact().isPresent();
        // However badly it leaves the opponent, a foul is never better than a plain safety.
        boolean faulty = verdict.foul() != null || (!hit && !hasPockets());
        return new Trial(verdict, hit, after, faulty ? Math.min(worth, appraiser.withoutPot(from)) - FOUL_COST : worth);
    }

    /** Without them all that a shot can do is hit a ball. */
    boolean hasPockets() {
        return !referee.table().pockets().isEmpty();
    }

    /** {@code candidate} under one of the {@link ErrorSamples}. */
    Trial trial(Candidate candidate, int draw) {
        Strike struck = ErrorSamples.apply(
                draw, skill.error(), candidate.shot.strike(), referee.table().ballRadius());
        Outcome shot = simulate(candidate.from, struck);
        Trial trial = judge(candidate.from, candidate.shot.declared(), shot);
        return skill.taste().colour(trial, candidate.purpose, isIndirect(candidate, shot));
    }

    /** Without pockets every stroke is found by a sweep, and the indirect ones are those off a cushion first. */
    private boolean isIndirect(Candidate candidate, Outcome shot) {
        if (hasPockets()) {
            return candidate.aimed == null && candidate.purpose == Plan.Purpose.POT;
        }
        for (ShotEvent event : shot.events()) {
            if (event.kind() != ShotEvent.Kind.SLATE) {
                return event.kind() == ShotEvent.Kind.CUSHION;
            }
        }
        return false;
    }

    /** The best {@code count} of {@code field}, each tried until it has {@code trials} trials, best first. */
    List<Candidate> heat(List<Candidate> field, int count, int trials) {
        List<Candidate> runners = best(field, count);
        return best(
                each(runners.size(), index -> {
                    Candidate runner = runners.get(index);
                    while (runner.trials() < Math.min(trials, ErrorSamples.COUNT)) {
                        runner.add(trial(runner, runner.trials()));
                    }
                    return runner;
                }),
                count);
    }

    /**
     * Successive halving: each heat gives a quarter of the runners four times the trials, and costs about
     * {@code simulations}. Returns the last heat, best first.
     */
    List<Candidate> race(List<Candidate> field, int simulations, int mostTrials) {
        List<Candidate> runners = heat(field, Math.max(2, simulations / 8), atLeast(8, 0));
        for (int trials = 32; trials <= mostTrials && simulations / trials >= 2; trials *= 4) {
            runners = heat(runners, simulations / trials, trials);
        }
        return runners;
    }

    /** {@code wanted}, or {@code least} if that is more. A hasty player makes do with a quarter of the least. */
    int atLeast(int least, int wanted) {
        return Math.max(skill.budget() < HASTY ? least / 4 : least, wanted);
    }

    static List<Candidate> best(List<Candidate> field, int count) {
        return field.stream().sorted(BEST_FIRST).limit(Math.max(1, count)).toList();
    }
}
