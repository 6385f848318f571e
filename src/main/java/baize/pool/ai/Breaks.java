package baize.pool.ai;

import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Proposes hard breaks from along the head string, most of them nearly full on the apex ball. */
final class Breaks {
    /** The least power, as a share of full. */
    private static final double SOFTEST = 0.92;

    /** The thinnest hit, as a share of a graze. */
    private static final double THINNEST = 0.85;

    /** The most follow or draw, in ball radii. More would cost too much speed. */
    private static final double SPIN = 0.25;

    private Breaks() {}

    static List<Candidate> propose(SearchContext context, Position position, int count, Random random) {
        Referee referee = context.referee;
        Point apex = IntStream.of(referee.targets(position).ids())
                .mapToObj(position.layout()::at)
                .min(Comparator.comparingDouble(Point::y))
                .orElseThrow();
        IndirectShots sweep = new IndirectShots(context);
        List<Candidate> breaks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Position from = Placements.inHand(referee, position)
                    ? Placements.onHeadString(referee, position, random)
                    : position;
            double cut = THINNEST * (2 * random.nextDouble() - 1) * random.nextDouble();
            Strike strike = context.strike(
                    from,
                    referee.simulator().model().fullPowerSpeed() * (SOFTEST + (1 - SOFTEST) * random.nextDouble()),
                    sweep.across(from.layout().cueBall(), apex, cut),
                    0,
                    SPIN * (2 * random.nextDouble() - 1));
            breaks.add(new Candidate(from, new Move.Shoot(strike, Declaration.NONE), Plan.Purpose.BREAK, null, 0));
        }
        return breaks;
    }
}
