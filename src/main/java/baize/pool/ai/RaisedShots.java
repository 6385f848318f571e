package baize.pool.ai;

import baize.pool.match.Referee;
import baize.pool.physics.Cue;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Proposes jumps over, and swerves and massés round, the balls that block the cue ball's way. */
final class RaisedShots {
    /** A pot that would be less likely than this with nothing in the way is not tried. */
    private static final double LEAST_CHANCE = 0.3;

    private static final int MOST_POTS = 4;

    // In degrees.
    private static final Range JUMP_ELEVATION = new Range(22, 70);
    private static final Range SWERVE_ELEVATION = new Range(10, 70);

    /** In metres: the top of a jump, from just over a ball. */
    private static final Range JUMP_HEIGHT = new Range(0.062, 0.2);

    /** A jump rises at this share of the cue's downward speed: the light cue's gain times the slate's bounce. */
    private static final double JUMP_GAIN = 0.69;

    /** In m/s². */
    private static final double GRAVITY = 9.81;

    /** In m/s. */
    private static final Range SWERVE_SPEED = new Range(0.8, 4.5);

    // In ball radii. A tip above the centre traps a jump.
    private static final Range JUMP_TIP_HEIGHT = new Range(-0.3, 0.1);
    private static final Range SWERVE_TIP_HEIGHT = new Range(-0.3, 0.15);
    private static final Range SWERVE_SIDE = new Range(0.25, 0.5);

    /** The thinnest hit on a hidden ball, as a share of a graze. */
    private static final double THINNEST = 0.8;

    private record Range(double least, double most) {
        double draw(Random random) {
            return least + (most - least) * random.nextDouble();
        }

        /** Most often near the least. */
        double drawLow(Random random) {
            double share = random.nextDouble();
            return least + (most - least) * share * share;
        }
    }

    /** A ball that the cue ball cannot reach in a straight line, to be sent down {@code lane} or, with none, just hit. */
    private record Target(Point ball, @Nullable Lane lane, double chance) {}

    /** {@code cut} is how a ball with no lane is hit, from -1 to 1. */
    private record Attempt(Target target, Strike stroke, double cut) {}

    private final SearchContext context;
    private final Referee referee;
    private final Position position;
    private final List<Target> targets;

    RaisedShots(SearchContext context, Position position) {
        this.context = context;
        this.position = position;
        referee = context.referee;
        boolean possible = context.skill.raisesCue()
                && referee.simulator().model().hasFlight()
                && !Placements.inHand(referee, position);
        targets = possible ? blockedTargets() : List.of();
    }

    /** Whether a ball blocks a likely pot, or balls hide every legal one. */
    boolean isCalledFor() {
        return !targets.isEmpty();
    }

    /** Up to {@code count} strokes, half of them jumps if the game allows those. */
    List<Candidate> propose(int count, Random random) {
        List<Attempt> attempts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            attempts.add(new Attempt(
                    targets.get(i / 2 % targets.size()),
                    i % 2 == 0 && referee.game().allowsJumps() ? jump(random) : swerve(random),
                    THINNEST * ErrorSamples.peaked(random)));
        }
        return context.each(count, index -> play(attempts.get(index)));
    }

    private List<Target> blockedTargets() {
        LayoutSurvey survey = context.appraiser.survey(position.layout());
        Point cue = position.layout().cueBall();
        BallSet legal = referee.targets(position);
        int everyBall = position.layout().objectBalls().bits();
        double spread = context.appraiser.spread();
        List<Target> pots = new ArrayList<>();
        for (int ball : legal.ids()) {
            for (Pocket pocket : LayoutSurvey.POCKETS) {
                Lane lane = survey.lane(ball, pocket, 0);
                if (lane != null && survey.chance(ball, lane, cue.x(), cue.y(), spread, 0) == 0) {
                    double chance = survey.chance(ball, lane, cue.x(), cue.y(), spread, everyBall);
                    pots.add(new Target(position.layout().at(ball), lane, chance));
                }
            }
        }
        List<Target> blocked = new ArrayList<>(pots.stream()
                .filter(pot -> pot.chance > LEAST_CHANCE)
                .sorted(Comparator.comparingDouble(Target::chance).reversed())
                .limit(MOST_POTS)
                .toList());
        if (IntStream.of(legal.ids()).noneMatch(ball -> survey.sees(cue.x(), cue.y(), ball))) {
            for (int ball : legal.ids()) {
                blocked.add(new Target(position.layout().at(ball), null, 0));
            }
        }
        return blocked;
    }

    private Strike jump(Random random) {
        double elevation = Math.toRadians(JUMP_ELEVATION.draw(random));
        double rise = Math.sqrt(2 * GRAVITY * JUMP_HEIGHT.drawLow(random));
        return context.stroke(rise / (JUMP_GAIN * StrictMath.sin(elevation)), 0, JUMP_TIP_HEIGHT.draw(random))
                .withElevation(elevation)
                .withCue(Cue.JUMP);
    }

    private Strike swerve(Random random) {
        double side = SWERVE_SIDE.draw(random) * (random.nextBoolean() ? 1 : -1);
        return context.stroke(SWERVE_SPEED.drawLow(random), side, SWERVE_TIP_HEIGHT.draw(random))
                .withElevation(Math.toRadians(SWERVE_ELEVATION.draw(random)));
    }

    private @Nullable Candidate play(Attempt attempt) {
        Point ball = attempt.target.ball;
        Lane lane = attempt.target.lane;
        Aiming aiming = new Aiming(
                referee.simulator(),
                position.layout().cueBall(),
                heading -> context.aimed(position, attempt.stroke, heading));
        Strike strike;
        if (lane == null) {
            double sent = aiming.headingTo(ball) + StrictMath.asin(attempt.cut);
            Point ghost = aiming.ghost(ball, StrictMath.cos(sent), StrictMath.sin(sent));
            strike = context.aimed(position, attempt.stroke, aiming.headingThrough(ghost));
        } else {
            double guess = aiming.headingThrough(aiming.ghost(ball, lane.x(), lane.y()));
            strike = aiming.send(ball, lane, lane.halfAngle() / 4, guess);
        }
        return strike == null ? null : new IndirectShots(context).play(position, strike, false);
    }
}
