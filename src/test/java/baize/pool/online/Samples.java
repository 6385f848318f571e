package baize.pool.online;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.physics.Strike;
import baize.pool.rules.Position;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Offers, moves and damaged messages for the tests of both ends. */
public final class Samples {
    /** A match that lasts as long as a test needs. */
    public static final Offer LONG_MATCH = offer(Setup.MAX_TARGET, 0, false);

    public static final Offer ONE_RACK = offer(1, 0, false);

    private static final List<String> ODD_VALUES = List.of(
            "null",
            "-1",
            "0",
            "1",
            "7",
            "63",
            "64",
            "2147483647",
            "1e308",
            "1e999",
            "-0.0",
            "5e-324",
            "\"NaN\"",
            "\"\"",
            "\"\\u001b[2J\\ud800\"",
            "true",
            "[]",
            "{}",
            "[null]");
    private static final Pattern VALUE = Pattern.compile("(?<=[:\\[,])(\"[^\"]*\"(?!:)|[-\\w.]+)");

    private Samples() {}

    public static Offer offer(int target, int clock, boolean unlisted) {
        return new Offer("nine-ball", null, null, null, null, null, target, null, false, clock, unlisted);
    }

    /** A legal turn with no skill in it. With ball in hand it has two moves. */
    public static List<Move> turn(Match match, Random random) {
        Position position = match.position();
        Referee referee = match.referee();
        if (!position.awaitsShot()) {
            return List.of(
                    position.rackOver()
                            ? new Move.NextRack()
                            : Move.Choose.of(referee.choices(position).get(0)));
        }
        Strike strike = Strike.of(0.5 + 2 * random.nextDouble(), 2 * Math.PI * random.nextDouble());
        Move shot = new Move.Shoot(referee.cleared(position, strike), referee.withoutCall(position));
        Move place =
                new Move.Place(position.layout().cueBallId(), position.layout().cueBall());
        return match.check(place).isEmpty() ? List.of(place, shot) : List.of(shot);
    }

    /** Mostly with one value replaced, so that it is still JSON; else with a stretch left out. */
    public static String mutated(String json, Random random) {
        if (random.nextInt(6) == 0) {
            int from = random.nextInt(json.length());
            return json.substring(0, from) + json.substring(Math.min(json.length(), from + 1 + random.nextInt(30)));
        }
        List<MatchResult> values = VALUE.matcher(json).results().toList();
        MatchResult value = values.get(random.nextInt(values.size()));
        return json.substring(0, value.start())
                + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                + json.substring(value.end());
    }
}
