package baize.pool.ai;

import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.physics.Cue;
import baize.pool.physics.Outcome;
import baize.pool.physics.PhysicsModel;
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

    /** The same where balls fly, and the hardest break may throw the cue ball off the table. */
    private static final double SOFTEST_IN_FLIGHT = 0.75;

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
        PhysicsModel model = referee.simulator().model();
        double softest = model.hasFlight() ? SOFTEST_IN_FLIGHT : SOFTEST;
        Cue cue = model.hasFlight() ? Cue.BREAK : Cue.PLAYING;
        List<Candidate> breaks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Position from = Placements.inHand(referee, position)
                    ? Placements.onHeadString(referee, position, random)
                    : position;
            double cut = THINNEST * (2 * random.nextDouble() - 1) * random.nextDouble();
            Strike strike = context.strike(
                    from,
                    model.fullPowerSpeed() * (softest + (1 - softest) * random.nextDouble()),
                    sweep.across(from.layout().cueBall(), apex, cut),
                    0,
                    SPIN * (2 * random.nextDouble() - 1));
            breaks.add(new Candidate(
                    from, new Move.Shoot(strike.withCue(cue), Declaration.NONE), Plan.Purpose.BREAK, null, 0));
        }
        return model.hasFlight() ? legalAsMeant(context, breaks) : breaks;
    }

    /** A player with no stroke error gets a hint's exact result, so that must be no foul. All, if every one is. */
    private static List<Candidate> legalAsMeant(SearchContext context, List<Candidate> breaks) {
        List<Candidate> legal = context.each(breaks.size(), index -> {
            Candidate meant = breaks.get(index);
            Outcome exact = context.simulate(meant.from, meant.shot.strike());
            return context.referee.judge(meant.from, Declaration.NONE, exact).foul() == null ? meant : null;
        });
        return legal.isEmpty() ? breaks : legal;
    }
}
