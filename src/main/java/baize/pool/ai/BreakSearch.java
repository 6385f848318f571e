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
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Finds a break that opens the rack: races strokes from along the head string, and then variations on the best. */
final class BreakSearch {
    /** A break takes as long to simulate as this many other shots. */
    private static final int COST = 9;

    /** The least power, as a share of full. */
    private static final double SOFTEST = 0.92;

    /** The same where balls fly, and the hardest break may throw the cue ball off the table. */
    private static final double SOFTEST_IN_FLIGHT = 0.75;

    /** The same for a player who can control where a small rack goes, which a soft break makes easier to foresee. */
    private static final double SOFTEST_CONTROLLED = 0.3;

    private static final int SMALL_RACK = 10;

    /** The thinnest hit, as a share of a graze. */
    private static final double THINNEST = 0.85;

    /** The most follow or draw, in ball radii. More would cost too much speed. */
    private static final double SPIN = 0.35;

    private static final int GENERATIONS = 2;
    private static final int PARENTS = 8;

    /** A generation is bred only if it can have this many simulations. */
    private static final int LEAST_GENERATION = 128;

    private final SearchContext context;
    private final Referee referee;
    private final PhysicsModel model;
    private final Position position;
    private final Random random;
    private final IndirectShots faces;
    private final Point apex;

    BreakSearch(SearchContext context, Position position, Random random) {
        this.context = context;
        this.position = position;
        this.random = random;
        referee = context.referee;
        model = referee.simulator().model();
        faces = new IndirectShots(context);
        apex = IntStream.of(referee.targets(position).ids())
                .mapToObj(position.layout()::at)
                .min(Comparator.comparingDouble(Point::y))
                .orElseThrow();
    }

    /** {@code budget} is in simulations of ordinary shots. */
    Candidate best(int budget) {
        int heat = budget / (5 * COST);
        List<Candidate> field = context.race(propose(Math.max(2, heat / 8), index -> any()), heat, 32);
        for (int i = 0; i < GENERATIONS && heat >= LEAST_GENERATION; i++) {
            List<Candidate> parents =
                    SearchContext.best(context.heat(field, 2 * PARENTS, heat / (4 * PARENTS)), PARENTS);
            field = new ArrayList<>(parents);
            field.addAll(context.race(
                    propose(heat / 16, index -> near(parents.get(index % parents.size()))), heat / 2, 32));
        }
        return context.heat(context.heat(field, 2 * PARENTS, heat / (4 * PARENTS)), 4, heat / 8)
                .get(0);
    }

    private Candidate any() {
        boolean controlled =
                context.skill.foresight() > 1 && position.layout().objectBalls().size() <= SMALL_RACK;
        double softest = !model.hasFlight() ? SOFTEST : controlled ? SOFTEST_CONTROLLED : SOFTEST_IN_FLIGHT;
        return stroke(
                Placements.inHand(referee, position) ? Placements.onHeadString(referee, position, random) : position,
                model.fullPowerSpeed() * StrictMath.pow(softest, random.nextDouble()),
                THINNEST * (2 * random.nextDouble() - 1) * random.nextDouble(),
                SPIN * (2 * random.nextDouble() - 1));
    }

    private Candidate near(Candidate parent) {
        Point place = parent.from.layout().cueBall();
        Strike strike = parent.shot.strike();
        return stroke(
                Placements.moved(referee, parent.from, new Point(place.x() + 0.025 * random.nextGaussian(), place.y())),
                strike.speed() * (1 + 0.06 * random.nextGaussian()),
                faces.offset(place, apex, strike.heading()) + 0.04 * random.nextGaussian(),
                strike.height() + 0.06 * random.nextGaussian());
    }

    private Candidate stroke(Position from, double speed, double cut, double height) {
        Strike strike = context.strike(from, speed, faces.across(from.layout().cueBall(), apex, cut), 0, height)
                .withCue(model.hasFlight() ? Cue.BREAK : Cue.PLAYING);
        return new Candidate(from, new Move.Shoot(strike, Declaration.NONE), Plan.Purpose.BREAK, null, 0);
    }

    /** A player with no stroke error gets a hint's exact result, so fouls are left out, unless every break is one. */
    private List<Candidate> propose(int count, IntFunction<Candidate> draw) {
        List<Candidate> breaks = IntStream.range(0, count).mapToObj(draw).toList();
        List<Candidate> legal = context.each(count, index -> {
            Candidate meant = breaks.get(index);
            Outcome exact = context.simulate(meant.from, meant.shot.strike());
            return referee.judge(meant.from, Declaration.NONE, exact).foul() == null ? meant : null;
        });
        return legal.isEmpty() ? breaks : legal;
    }
}
