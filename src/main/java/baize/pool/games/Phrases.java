package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.rules.BallSet;
import baize.pool.rules.Foul;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Pieces of sentences that the games of pool share. */
final class Phrases {
    /** More balls than this are counted, not listed. */
    private static final int MOST_LISTED = 4;

    private Phrases() {}

    /** Such as "the 3, 5 and 9". */
    static String balls(BallSet balls) {
        List<String> numbers =
                Arrays.stream(balls.ids()).mapToObj(String::valueOf).toList();
        if (numbers.size() == 1) {
            return "the " + numbers.get(0);
        }
        return numbers.isEmpty() || numbers.size() > MOST_LISTED
                ? numbers.size() + " balls"
                : "the " + String.join(", ", numbers.subList(0, numbers.size() - 1)) + " and "
                        + numbers.get(numbers.size() - 1);
    }

    /** What was wrong with a shot, as a clause. */
    static String foul(ShotReport shot) {
        Foul foul = shot.verdict().foul();
        if (foul == null) {
            return "the shot was not legal";
        }
        return switch (foul) {
            case ILLEGAL_BREAK -> "the break must pot a ball or send four to a rail";
            case SCRATCH -> "the cue ball dropped";
            case OFF_TABLE -> offTable(shot.facts().offTable());
            case DOUBLE_HIT -> "a double hit. The balls were so close that the tip met the cue ball twice";
            case NO_CONTACT -> "the cue ball hit nothing";
            case WRONG_BALL -> hitFirst(shot) + ", and was not a legal ball";
            case KITCHEN -> "the cue ball must cross the head string before it hits a ball behind it";
            case NO_RAIL -> "no ball reached a rail after the hit";
        };
    }

    private static String offTable(BallSet off) {
        BallSet others = off.without(Ball.CUE);
        if (others.isEmpty()) {
            return (off.isEmpty() ? "a ball" : "the cue ball") + " left the table";
        }
        return (off.contains(Ball.CUE) ? "the cue ball and " : "") + balls(others) + " left the table";
    }

    static String hitFirst(ShotReport shot) {
        BallSet hits = shot.facts().firstHits();
        return (hits.isEmpty() ? "another ball" : "the " + hits.lowest()) + " was hit first";
    }

    /** A shot's points, and the balls that came back after it. Empty, or with a space in front. */
    static String consequences(ShotReport shot) {
        Verdict verdict = shot.verdict();
        String points = verdict.points() == 0
                ? ""
                : String.format(Locale.ROOT, " (%+d)", verdict.points()).replace('-', '−');
        String spotted = verdict.spotted().isEmpty() ? "" : " Spotted: " + balls(verdict.spotted()) + ".";
        // Another foul can outrank it, but the player has seen the ball fly.
        boolean unexplained =
                verdict.foul() != Foul.OFF_TABLE && !shot.facts().offTable().isEmpty();
        return points
                + (unexplained ? " Also, " + offTable(shot.facts().offTable()) + "." : "")
                + (shot.reracked() ? " The balls are racked again." : spotted);
    }
}
