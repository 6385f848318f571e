package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Foul;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Verdict;
import baize.pool.rules.Visit;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Pieces of sentences that the games share. */
final class Phrases {
    /** More balls than this are counted, not listed. */
    private static final int MOST_LISTED = 4;

    private static final List<String> SMALL_NUMBERS = List.of("no", "a", "two", "three", "four", "five", "six");

    private Phrases() {}

    /** Such as "the 3, 5 and 9". */
    static String numbered(BallSet balls) {
        return balls.isEmpty() || balls.size() > MOST_LISTED
                ? balls.size() + " balls"
                : "the "
                        + list(Arrays.stream(balls.ids())
                                .mapToObj(String::valueOf)
                                .toList());
    }

    /** Such as "two reds and the blue". The balls of {@code alike} have no name of their own. */
    static String coloured(BallSet balls, BallSet alike, IntFunction<String> colour) {
        Map<String, String> parts = new LinkedHashMap<>();
        for (int ball : balls.ids()) {
            String name = colour.apply(ball);
            int count = (int) IntStream.of(balls.ids())
                    .mapToObj(colour)
                    .filter(name::equals)
                    .count();
            parts.put(name, alike.contains(ball) ? counted(count, name) : "the " + name);
        }
        return parts.isEmpty() ? "no ball" : list(List.copyOf(parts.values()));
    }

    /** Such as "a red", "two cushions" or "12 reds". */
    static String counted(int count, String noun) {
        return (count < SMALL_NUMBERS.size() ? SMALL_NUMBERS.get(count) : String.valueOf(count)) + " " + noun
                + (count == 1 ? "" : "s");
    }

    /** What was wrong with a shot, as a clause. */
    static String foul(NamedGame game, ShotReport shot) {
        Foul foul = shot.verdict().foul();
        if (foul == null) {
            return "the shot was not legal";
        }
        return switch (foul) {
            case ILLEGAL_BREAK -> "the break must pot a ball or send four to a rail";
            case SCRATCH -> "the cue ball dropped";
            case OFF_TABLE -> offTable(game, shot.facts());
            case DOUBLE_HIT -> "a double hit. The balls were so close that the tip met the cue ball twice";
            case NO_CONTACT -> "the cue ball hit nothing";
            case WRONG_BALL -> hitFirst(game, shot) + ", and was not a legal ball";
            case KITCHEN -> "the cue ball must cross the head string before it hits a ball behind it";
            case NO_RAIL -> "no ball reached a rail after the hit";
            case WRONG_POT -> "a ball dropped that was not on";
            case PUSH -> "a push. The cue ball must be played away from what it touches";
            case JUMP -> "the cue ball may not jump over a ball in this game";
            case SNOOKERED_BY_NOMINATED -> "a snooker may not be laid behind the nominated ball";
        };
    }

    static String hitFirst(NamedGame game, ShotReport shot) {
        BallSet hits = shot.facts().firstHits();
        return (hits.isEmpty() ? "another ball" : game.ballName(hits.lowest())) + " was hit first";
    }

    /** A shot's points, and the balls that came back after it. Empty, or with a space in front. */
    static String consequences(NamedGame game, ShotReport shot) {
        Verdict verdict = shot.verdict();
        String points = verdict.points() == 0
                ? ""
                : String.format(Locale.ROOT, " (%+d)", verdict.points()).replace('-', '−');
        String spotted = verdict.spotted().isEmpty() ? "" : " Spotted: " + game.names(verdict.spotted()) + ".";
        // Another foul can outrank it, but the player has seen the ball fly.
        boolean unexplained =
                verdict.foul() != Foul.OFF_TABLE && !shot.facts().offTable().isEmpty();
        return points
                + (unexplained ? " Also, " + offTable(game, shot.facts()) + "." : "")
                + (shot.reracked() ? " The balls are racked again." : spotted);
    }

    private static String offTable(NamedGame game, ShotFacts facts) {
        BallSet off = facts.offTable();
        BallSet others = off.without(facts.cueBallId());
        if (others.isEmpty()) {
            return (off.isEmpty() ? "a ball" : "the cue ball") + " left the table";
        }
        return (off.contains(facts.cueBallId()) ? "the cue ball and " : "") + game.names(others) + " left the table";
    }

    private static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** A visit's points as a feat, if they are at least {@code least}. */
    static Optional<String> run(Visit visit, int least) {
        return visit.points() >= least ? Optional.of("a run of " + visit.points()) : Optional.empty();
    }
}
