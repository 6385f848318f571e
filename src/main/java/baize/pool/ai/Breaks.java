package baize.pool.ai;

import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.pool.rules.Move;
import baize.pool.rules.Position;
import baize.pool.rules.Referee;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Proposes hard breaks from along the head string. A full hit on a triangle's apex sends its energy down the edges and
 * leaves the middle standing, so where any ball may be hit first, most go into the flank from the side.
 */
final class Breaks {
    /** The least power, as a share of full. */
    private static final double SOFTEST = 0.92;

    // Where the stroke passes the apex ball, in ball diameters from its centre.
    private static final double THINNEST_APEX_HIT = 0.9;
    private static final double FLANK_FROM = 1.55;
    private static final double FLANK_TO = 1.95;

    /** The flank is in sight from this far beside the centre line, in metres. */
    private static final double FLANK_SIGHT = 0.25;

    /** The most follow or draw, in ball radii. More would cost too much speed. */
    private static final double SPIN = 0.25;

    private Breaks() {}

    static List<Candidate> propose(Workbench bench, Position position, int count, Random random) {
        Referee referee = bench.referee;
        BallSet targets = referee.targets(position);
        Point apex = IntStream.of(targets.ids())
                .mapToObj(position.layout()::at)
                .min(Comparator.comparingDouble(Point::y))
                .orElseThrow();
        Sweep sweep = new Sweep(bench);
        List<Candidate> breaks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Position from = Placements.inHand(referee, position)
                    ? Placements.onHeadString(referee, position, random)
                    : position;
            Point cue = from.layout().cueBall();
            double offset = targets.size() > 1 && Math.abs(apex.x() - cue.x()) > FLANK_SIGHT
                    ? Math.copySign(FLANK_FROM + (FLANK_TO - FLANK_FROM) * random.nextDouble(), apex.x() - cue.x())
                    : THINNEST_APEX_HIT * (2 * random.nextDouble() - 1);
            Strike strike = bench.strike(
                    from,
                    referee.simulator().model().fullPowerSpeed() * (SOFTEST + (1 - SOFTEST) * random.nextDouble()),
                    sweep.across(cue, apex, offset),
                    0,
                    SPIN * (2 * random.nextDouble() - 1));
            breaks.add(new Candidate(from, new Move.Shoot(strike, Declaration.NONE), Plan.Purpose.BREAK, null, 0));
        }
        return breaks;
    }
}
