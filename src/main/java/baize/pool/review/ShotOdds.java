package baize.pool.review;

import baize.pool.ai.TableReader;
import baize.pool.match.StrokeError;
import baize.pool.rules.InHand;
import baize.pool.rules.Position;

/** The chance that one player makes a shot, which is to keep the turn or win. */
final class ShotOdds {
    /** In metres: the {@linkplain TableReader#range range} of a middling player, whose skill is 0. */
    private static final double MIDDLING_RANGE = 0.3;

    /** The skills that were fitted lie within this of 0. Tighter or wider pockets count as the nearest that were. */
    private static final double MOST_SKILL = 2.3;

    /** Keeps the log odds of a geometric chance finite. */
    private static final double DOUBT = 0.02;

    private final TableReader reader;
    private final Weights weights;
    private final StrokeError error;
    private final double skill;
    private final double spin;

    ShotOdds(TableReader reader, Weights weights, StrokeError error) {
        this.reader = reader;
        this.weights = weights;
        this.error = error;
        skill = Math.max(-MOST_SKILL, Math.min(MOST_SKILL, StrictMath.log(reader.range(error) / MIDDLING_RANGE)));
        spin = reader.referee().simulator().model().hasSpin() ? 1 : 0;
    }

    private ShotOdds(ShotOdds like, double skill) {
        reader = like.reader;
        weights = like.weights;
        error = like.error;
        spin = like.spin;
        this.skill = skill;
    }

    /** The same player, if their error were smaller by a factor of e to the {@code gain}. */
    ShotOdds betterBy(double gain) {
        return new ShotOdds(this, skill + gain);
    }

    double skill() {
        return skill;
    }

    TableReader.Lie lie(Position position) {
        return reader.lie(position, error);
    }

    /** On a table not yet seen, with {@code need} shots to go: left by the opponent if {@code incoming}, else by themselves. */
    double usual(double need, boolean incoming) {
        return Logistic.chance(weights.usual(), usualFeatures(need, incoming));
    }

    /** With the balls as they lie. */
    double present(Position position, TableReader.Lie lie) {
        return Logistic.chance(weights.present(), presentFeatures(position, lie));
    }

    double[] usualFeatures(double need, boolean incoming) {
        double first = incoming ? 1 : 0;
        double late = 1 / Math.max(1, need);
        return new double[] {
            1, skill, skill * skill, first, first * skill, late, late * skill, spin, spin * skill, spin * first
        };
    }

    double[] presentFeatures(Position position, TableReader.Lie lie) {
        if (position.breakShot()) {
            return new double[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, skill, spin};
        }
        double pot = lie.nextShot();
        return new double[] {
            1,
            skill,
            spin,
            pot,
            Logistic.logOdds(DOUBT + (1 - 2 * DOUBT) * pot),
            pot * skill,
            lie.run(),
            lie.hidden() ? 1 : 0,
            position.inHand() == InHand.NONE ? 0 : 1,
            0,
            0,
            0
        };
    }
}
