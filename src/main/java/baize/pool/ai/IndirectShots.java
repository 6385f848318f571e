package baize.pool.ai;

import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.physics.Ball;
import baize.pool.physics.Outcome;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Collisions;
import baize.pool.rules.Declaration;
import baize.pool.rules.Headings;
import baize.pool.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Proposes everything but direct pots, by trying strokes across the face of each legal ball and all round the table.
 * Those that drop a ball are the banks, kicks, caroms and combinations; the others are the safeties.
 */
final class IndirectShots {
    /** The share of strokes in any direction at all while a legal ball is in sight. */
    private static final double KICK_SHARE = 0.2;

    /** The worth that a pot loses for each impact before the ball drops: long chains seldom come off twice. */
    private static final double IMPACT_COST = 0.04;

    /** Likewise for each impact in a safety. */
    private static final double SAFETY_IMPACT_COST = 0.006;

    /** In m/s. */
    private static final double SOFTEST = 0.25;

    private record Attempt(Position from, Strike stroke, double heading, boolean pushOut) {}

    private final SearchContext context;
    private final Referee referee;
    private final double reach;
    private final double squirt;

    IndirectShots(SearchContext context) {
        this.context = context;
        referee = context.referee;
        reach = referee.table().ball(Ball.CUE).radius() + referee.table().ballRadius();
        squirt = CueResponse.of(referee.simulator().model()).squirtPerRadius();
    }

    List<Candidate> propose(Position position, int count, Random random) {
        LayoutSurvey survey = context.appraiser.survey(position.layout());
        boolean inHand = Placements.inHand(referee, position);
        int[] targets = referee.targets(position).ids();
        List<Attempt> attempts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int first = random.nextInt(targets.length);
            Position from = inHand
                    ? Placements.behind(referee, position, targets[first], 2 * Math.PI * random.nextDouble(), random)
                    : position;
            Point cue = from.layout().cueBall();
            OptionalInt inSight = IntStream.range(first, first + targets.length)
                    .map(index -> targets[index % targets.length])
                    .filter(ball -> survey.sees(cue.x(), cue.y(), ball))
                    .findFirst();
            double heading = inSight.isPresent() && random.nextDouble() > KICK_SHARE
                    ? across(cue, position.layout().at(inSight.getAsInt()), 2 * random.nextDouble() - 1)
                    : 2 * Math.PI * random.nextDouble();
            double share = random.nextDouble();
            double speed = SOFTEST + share * share * referee.simulator().model().fullPowerSpeed() / 2;
            double spin = context.skill.spin();
            double side = random.nextBoolean() ? 0 : spin * ErrorSamples.peaked(random);
            boolean pushOut = position.pushOutAllowed() && i % 4 == 3;
            Strike stroke = context.stroke(speed, side, spin * (2 * random.nextDouble() - 1));
            attempts.add(new Attempt(from, stroke, heading, pushOut));
        }
        return context.each(count, index -> play(attempts.get(index)));
    }

    /** Strokes near those of {@code parents}. With {@code raised} they keep their cue and its elevation. */
    List<Candidate> vary(List<Candidate> parents, boolean raised, int count, Random random) {
        List<Attempt> attempts = new ArrayList<>();
        for (int i = 0; i < count && !parents.isEmpty(); i++) {
            Candidate parent = parents.get(i % parents.size());
            Strike strike = parent.shot.strike();
            double step = 2 * random.nextDouble();
            double speed = strike.speed() * (1 + 0.07 * step * random.nextGaussian());
            double side = strike.side() + (raised ? 0 : 0.04 * step * random.nextGaussian());
            Strike stroke = context.stroke(speed, side, strike.height() + 0.05 * step * random.nextGaussian());
            double heading = strike.heading()
                    + squirt * (stroke.side() - strike.side())
                    + 1.5 * context.appraiser.spread() * step * random.nextGaussian();
            attempts.add(new Attempt(
                    parent.from,
                    raised ? stroke.withElevation(strike.elevation()).withCue(strike.cue()) : stroke,
                    heading,
                    parent.purpose == Plan.Purpose.PUSH_OUT));
        }
        return context.each(attempts.size(), index -> play(attempts.get(index)));
    }

    /** The heading that meets {@code ball} full (0) or grazes its left (1) or right (-1) edge. */
    double across(Point cue, Point ball, double offset) {

        double sine = offset * reach / cue.distanceTo(ball);
        return Headings.of(cue, ball) + StrictMath.asin(Math.max(-1, Math.min(1, sine)));
    }

    /** The offset at which {@code heading} meets {@code ball}: the inverse of {@link #across}. */
    double offset(Point cue, Point ball, double heading) {
        return ((ball.x() - cue.x()) * StrictMath.sin(heading) - (ball.y() - cue.y()) * StrictMath.cos(heading))
                / reach;
    }

    private Candidate play(Attempt attempt) {
        return play(attempt.from, context.aimed(attempt.from, attempt.stroke, attempt.heading), attempt.pushOut);
    }

    /** Plays {@code strike} exactly, and declares whatever it turns out to be. */
    Candidate play(Position from, Strike strike, boolean pushOut) {
        Outcome shot = context.simulate(from, strike);
        List<ShotEvent> events = Collisions.in(shot).toList();
        for (int i = 0; i < events.size() && !pushOut; i++) {
            ShotEvent event = events.get(i);
            Pocket pocket = event.pocket();
            if (pocket == null || event.ball() == from.layout().cueBallId()) {
                continue;
            }
            Declaration declared =
                    referee.isCalled(from) ? Declaration.calling(event.ball(), pocket) : nomination(from, shot);
            Trial trial = context.judge(from, declared, shot);
            if (trial.verdict().ruling().isSuccess()) {
                return new Candidate(
                        from,
                        new Move.Shoot(strike, declared),
                        Plan.Purpose.POT,
                        null,
                        trial.worth() - IMPACT_COST * i);
            }
        }

        Declaration declared = pushOut
                ? Declaration.PUSH_OUT
                : referee.isCalled(from) ? referee.withoutCall(from) : nomination(from, shot);
        return new Candidate(
                from,
                new Move.Shoot(strike, declared),
                pushOut ? Plan.Purpose.PUSH_OUT : Plan.Purpose.SAFETY,
                null,
                context.judge(from, declared, shot).worth() - SAFETY_IMPACT_COST * events.size());
    }

    /** Where a ball may be nominated: the one that is hit first, or else one that the cue ball is played away from. */
    private Declaration nomination(Position from, Outcome shot) {
        BallSet nominable = referee.nominable(from);
        int hit = shot.firstContact().orElse(-1);
        if (nominable.contains(hit)) {
            return Declaration.nominating(hit);
        }
        if (nominable.isEmpty() || referee.targets(from).contains(hit)) {
            return Declaration.NONE;
        }
        BallSet touching = from.layout().touchingCueBall(referee.table()).and(nominable);
        return touching.isEmpty() ? Declaration.NONE : Declaration.nominating(touching.lowest());
    }
}
