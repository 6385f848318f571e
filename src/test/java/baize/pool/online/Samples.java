package baize.pool.online;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.physics.Strike;
import baize.pool.rules.Position;
import java.util.List;
import java.util.Random;

/** Offers and moves for the tests of both ends. */
public final class Samples {
    /** A match that lasts as long as a test needs. */
    public static final Offer LONG_MATCH = offer(Setup.MAX_TARGET, 0, false);

    public static final Offer ONE_RACK = offer(1, 0, false);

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
}
