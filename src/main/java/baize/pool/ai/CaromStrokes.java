package baize.pool.ai;

import baize.pool.match.Move;
import baize.pool.physics.Outcome;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Proposes strokes on a table without pockets, and plays each once, exactly, to see whether it scores. */
final class CaromStrokes {
    // The range of the cue's speed, in m/s: from nursing two balls to going twice round the table.
    private static final double SOFTEST = 0.3;
    private static final double HARDEST = 5.5;

    /** The share of strokes in any direction at all, which are those that go to a cushion first. */
    private static final double CUSHION_FIRST_SHARE = 0.2;

    /** A soft carom is likelier than a hard one to come off twice: worth lost for each event of the shot. */
    private static final double EVENT_COST = 0.004;

    /** Of two strokes that are as good, a player takes the softer: worth lost for each m/s. */
    private static final double POWER_COST = 0.005;

    /** {@code heading} is the way that the cue ball is meant to go, before squirt is allowed for. */
    private record Attempt(double speed, double heading, double side, double height) {}

    private final SearchContext context;
    private final Position position;
    private final Random random;
    private final IndirectShots faces;
    private final int[] targets;
    private final double squirt;

    CaromStrokes(SearchContext context, Position position, Random random) {
        this.context = context;
        this.position = position;
        this.random = random;
        faces = new IndirectShots(context);
        targets = context.referee.targets(position).ids();
        squirt = CueResponse.of(context.referee.simulator().model()).squirtPerRadius();
    }

    /** Strokes of every speed and spin, across the face of each ball and all round the table. */
    List<Candidate> sweep(int count) {
        return play(count, index -> {
            double offset = context.skill.spin() * Math.sqrt(random.nextDouble());
            double clock = 2 * Math.PI * random.nextDouble();
            return new Attempt(
                    SOFTEST * StrictMath.pow(HARDEST / SOFTEST, random.nextDouble()),
                    anyHeading(),
                    offset * StrictMath.cos(clock),
                    offset * StrictMath.sin(clock));
        });
    }

    /** Strokes like those of {@code parents} in any direction: what scores once shows the pace that this game needs. */
    List<Candidate> sweepLike(List<Candidate> parents, int count) {
        return play(count, index -> {
            Strike parent = parents.get(index % parents.size()).shot.strike();
            return near(
                    random.nextBoolean() ? parent : parent.withTip(-parent.side(), parent.height()), anyHeading(), 1.5);
        });
    }

    /** Strokes near those of {@code parents}, some very near and some well along the family of caroms that each is of. */
    List<Candidate> vary(List<Candidate> parents, int count) {
        return play(count, index -> {
            Strike parent = parents.get(index % parents.size()).shot.strike();
            double step = 0.15 + 1.2 * random.nextDouble();
            double turn = step * (context.appraiser.spread() + 0.06 * face()) * random.nextGaussian();
            return near(parent, parent.heading() - squirt * parent.side() + turn, step);
        });
    }

    private Attempt near(Strike parent, double heading, double step) {
        return new Attempt(
                parent.speed() * StrictMath.exp(0.12 * step * random.nextGaussian()),
                heading,
                parent.side() + 0.08 * step * random.nextGaussian(),
                parent.height() + 0.08 * step * random.nextGaussian());
    }

    private double anyHeading() {
        if (!position.breakShot() && random.nextDouble() < CUSHION_FIRST_SHARE) {
            return 2 * Math.PI * random.nextDouble();
        }
        Layout layout = position.layout();
        return faces.across(
                layout.cueBall(), layout.at(targets[random.nextInt(targets.length)]), 2 * random.nextDouble() - 1);
    }

    /** In radians, roughly: from a full hit to a graze, on one of the balls. */
    private double face() {
        Layout layout = position.layout();
        return 2
                * context.referee.table().ballRadius()
                / layout.cueBall().distanceTo(layout.at(targets[random.nextInt(targets.length)]));
    }

    /** The attempts are drawn on this thread, so that the number of cores changes none. */
    private List<Candidate> play(int count, IntFunction<Attempt> draw) {
        List<Attempt> attempts = IntStream.range(0, count).mapToObj(draw).toList();
        return context.each(count, index -> play(attempts.get(index)));
    }

    private Candidate play(Attempt attempt) {
        Strike stroke = context.stroke(attempt.speed, attempt.side, attempt.height);
        Strike strike = context.aimed(position, stroke, attempt.heading + squirt * stroke.side());
        Outcome shot = context.simulate(position, strike);
        Trial exact = context.judge(position, Declaration.NONE, shot);
        Candidate candidate = new Candidate(
                position,
                new Move.Shoot(strike, Declaration.NONE),
                exact.verdict().ruling().isSuccess() ? Plan.Purpose.POT : Plan.Purpose.HIT,
                null,
                exact.worth() - EVENT_COST * shot.events().size());
        candidate.correct(-POWER_COST * strike.speed());
        return candidate;
    }
}
