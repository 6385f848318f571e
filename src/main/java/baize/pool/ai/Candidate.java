package baize.pool.ai;

import baize.pool.match.Move;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import baize.pool.rules.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shot under consideration, and how its trials have gone. One thread works on it at a time. */
final class Candidate {
    /** A crowded table is appraised low for whoever has it, so without this limit a dry break would look attractive. */
    private static final double DRY_BREAK_WORTH = 0.3;

    /** The position that it is played from, with the cue ball placed. */
    final Position from;

    final Move.Shoot shot;
    final Plan.Purpose purpose;

    /** For a direct pot, how it was aimed. */
    final DirectPots.@Nullable Aimed aimed;

    private final double promise;
    private int trials;
    private double weight;
    private double worth;
    private double successes;
    private double correction;

    /** {@code promise} ranks it until it has been tried under error. */
    Candidate(Position from, Move.Shoot shot, Plan.Purpose purpose, DirectPots.@Nullable Aimed aimed, double promise) {
        this.from = from;
        this.shot = shot;
        this.purpose = purpose;
        this.aimed = aimed;
        this.promise = promise;
    }

    /** Those of {@code field} that are meant to score. */
    static List<Candidate> pots(List<Candidate> field) {
        return field.stream()
                .filter(candidate -> candidate.purpose == Plan.Purpose.POT)
                .toList();
    }

    /** The rest of it. */
    static List<Candidate> safeties(List<Candidate> field) {
        return field.stream()
                .filter(candidate -> candidate.purpose != Plan.Purpose.POT)
                .toList();
    }

    int trials() {
        return trials;
    }

    /** Adds the trial under the next of the {@link ErrorSamples}. */
    void add(Trial trial) {
        double share = ErrorSamples.weight(trials++);
        weight += share;
        boolean dryBreak = purpose == Plan.Purpose.BREAK && !succeeded(trial);
        worth += share * (dryBreak ? Math.min(DRY_BREAK_WORTH, trial.worth()) : trial.worth());
        successes += succeeded(trial) ? share : 0;
    }

    /** Adds what looking further ahead has shown. */
    void correct(double change) {
        correction = change;
    }

    double worth() {
        if (trials == 0) {
            return promise;
        }
        return worth / weight + correction;
    }

    double chance() {
        return trials == 0 ? 0 : successes / weight;
    }

    private boolean succeeded(Trial trial) {
        Verdict verdict = trial.verdict();
        if (purpose == Plan.Purpose.POT || purpose == Plan.Purpose.BREAK) {
            return verdict.ruling().isSuccess();
        }
        return verdict.foul() == null
                && verdict.ruling() != Ruling.LOST
                && (trial.hit() || purpose != Plan.Purpose.HIT);
    }
}
