package baize.pool.ai;

import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.Call;
import baize.pool.rules.Declaration;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Proposes direct pots: geometry finds the lines, and the simulator corrects each aim for squirt, swerve and throw. */
final class DirectPots {
    /** Lines less likely than this are not tried. */
    private static final double LEAST_CHANCE = 0.02;

    private static final int PLACES_PER_LANE = 16;

    /** The hardest pot, as a share of full power. */
    private static final double HARDEST = 0.7;

    /** The harder a stroke, the less its one exact result says about the rest: worth lost for each m/s. */
    private static final double SPEED_COST = 0.01;

    /** In metres: two strokes that leave the cue ball nearer than this play for the same position. */
    private static final double SAME_PLACE = 0.15;

    // The worth that a finalist loses for each better one on its ball and pocket, and for each that is all but the
    // same.
    private static final double SAME_CALL_COST = 0.004;
    private static final double SAME_PLACE_COST = 0.015;

    /** One ball into one pocket from one place, with the chance that geometry gives it and the cosine of its cut. */
    record Line(Position from, Call call, Lane lane, double chance, double cut) {}

    /** How a line is played. {@code cheat} is the part of the lane that is aimed at, from -1 to 1. */
    record Stroke(Line line, double speed, double side, double height, double cheat) {}

    /** A stroke that pots, and where it leaves the cue ball. */
    record Aimed(Stroke stroke, Point cueBall) {}

    private final SearchContext context;
    private final Referee referee;
    private final CueResponse response;

    DirectPots(SearchContext context) {
        this.context = context;
        referee = context.referee;
        response = CueResponse.of(referee.simulator().model());
    }

    /** Up to {@code count} strokes, most of them along the likeliest lines. */
    List<Candidate> propose(Position position, int count, Random random) {
        List<Line> lines = lines(position, random);
        double total = lines.stream().mapToDouble(DirectPots::weight).sum();
        List<Stroke> strokes = new ArrayList<>();
        double due = 0.5;
        for (Line line : lines) {
            for (due += count * weight(line) / total; due >= 1; due--) {
                strokes.add(randomStroke(line, random));
            }
        }
        return context.each(strokes.size(), index -> aim(strokes.get(index)));
    }

    /** Up to {@code count} strokes near those of {@code parents}. */
    List<Candidate> vary(List<Candidate> parents, int count, Random random) {
        List<Stroke> strokes = new ArrayList<>();
        for (int i = 0; i < count && !parents.isEmpty(); i++) {
            Stroke parent = Objects.requireNonNull(parents.get(i % parents.size()).aimed).stroke;
            double step = 0.3 + random.nextDouble();
            strokes.add(new Stroke(
                    parent.line,
                    parent.speed * (1 + 0.1 * step * random.nextGaussian()),
                    parent.side + 0.08 * step * random.nextGaussian(),
                    parent.height + 0.08 * step * random.nextGaussian(),
                    parent.cheat + 0.12 * step * random.nextGaussian()));
        }
        return context.each(strokes.size(), index -> aim(strokes.get(index)));
    }

    /** The best {@code count} of {@code pots}, favouring those that differ from the others in ball, pocket and position. */
    static List<Candidate> varied(List<Candidate> pots, int count) {
        List<Candidate> left = new ArrayList<>(SearchContext.best(pots, 8 * count));
        List<Candidate> taken = new ArrayList<>();
        while (taken.size() < count && !left.isEmpty()) {
            Candidate next =
                    Collections.max(left, Comparator.comparingDouble(pot -> pot.worth() - sameness(pot, taken)));
            left.remove(next);
            taken.add(next);
        }
        return taken;
    }

    private static double sameness(Candidate pot, List<Candidate> taken) {
        Aimed aimed = Objects.requireNonNull(pot.aimed);
        double cost = 0;
        for (Candidate each : taken) {
            Aimed other = Objects.requireNonNull(each.aimed);
            if (aimed.stroke.line.call.equals(other.stroke.line.call)) {
                cost += aimed.cueBall.distanceTo(other.cueBall) < SAME_PLACE ? SAME_PLACE_COST : SAME_CALL_COST;
            }
        }
        return cost;
    }

    private static double weight(Line line) {
        double square = line.chance * line.chance;
        return square * square;
    }

    private List<Line> lines(Position position, Random random) {
        LayoutSurvey survey = context.appraiser.survey(position.layout());
        boolean inHand = Placements.inHand(referee, position);
        List<Line> lines = new ArrayList<>();
        for (int ball : referee.targets(position).ids()) {
            if (position.inHand() == InHand.KITCHEN
                    && survey.y(ball) < referee.table().headString()) {
                continue;
            }
            for (Pocket pocket : LayoutSurvey.POCKETS) {
                Lane lane = survey.lane(ball, pocket, 0);
                for (int i = 0; lane != null && i < (inHand ? PLACES_PER_LANE : 1); i++) {
                    Position from = inHand
                            ? Placements.behind(referee, position, ball, StrictMath.atan2(lane.y(), lane.x()), random)
                            : position;
                    Point cue = from.layout().cueBall();
                    double chance = survey.chance(ball, lane, cue.x(), cue.y(), context.appraiser.spread(), 0);
                    if (chance > LEAST_CHANCE) {
                        lines.add(new Line(
                                from, new Call(ball, pocket), lane, chance, survey.cut(ball, lane, cue.x(), cue.y())));
                    }
                }
            }
        }
        return lines;
    }

    private Stroke randomStroke(Line line, Random random) {
        PhysicsModel model = referee.simulator().model();
        Layout layout = line.from.layout();
        double kept = model.hasSpin() ? PocketMap.ROLLING_SHARE : 1;
        double run = line.lane.length() / (kept * kept * line.cut * line.cut)
                + layout.cueBall().distanceTo(layout.at(line.call.ball()));
        double softest = Math.sqrt(2 * model.rollingDeceleration(referee.table()) * run) / (response.gain() * kept)
                + 2 * context.skill.error().speed();
        double share = random.nextDouble();
        double speed = softest + share * share * Math.max(0, HARDEST * model.fullPowerSpeed() - softest);
        double spin = context.skill.spin();
        double side = random.nextInt(4) == 0 ? 0 : spin * ErrorSamples.peaked(random);
        return new Stroke(line, speed, side, spin * (2 * random.nextDouble() - 1), 0);
    }

    /** The stroke with the heading that sends the ball down its lane, or null if it does not pot it. */
    private @Nullable Candidate aim(Stroke stroke) {
        Line line = stroke.line;
        Position from = line.from;
        Point ball = from.layout().at(line.call.ball());
        double offset = stroke.cheat * line.lane.halfAngle();
        Lane wanted = line.lane.between(offset, offset);
        Aiming aiming = new Aiming(
                referee.simulator(),
                from.layout().cueBall(),
                heading -> context.strike(from, stroke.speed, heading, stroke.side, stroke.height));
        double guess =
                aiming.headingTo(aiming.ghost(ball, wanted.x(), wanted.y())) + response.squirtPerRadius() * stroke.side;
        Strike strike = aiming.send(ball, wanted, line.lane.halfAngle() / 2, guess);
        if (strike == null) {
            return null;
        }
        Declaration declared = declaration(line);
        Trial exact = context.judge(from, declared, context.simulate(from, strike));
        if (!exact.verdict().ruling().isSuccess()) {
            return null;
        }
        Stroke played = new Stroke(line, strike.speed(), strike.side(), strike.height(), stroke.cheat);
        double promise = exact.worth() - (1 - line.chance) / 2 - SPEED_COST * strike.speed();
        return new Candidate(
                from,
                new Move.Shoot(strike, declared),
                Plan.Purpose.POT,
                new Aimed(played, exact.after().layout().cueBall()),
                promise);
    }

    private Declaration declaration(Line line) {
        if (referee.nominable(line.from).contains(line.call.ball())) {
            return Declaration.nominating(line.call.ball());
        }
        return referee.isCalled(line.from) ? Declaration.calling(line.call) : Declaration.NONE;
    }
}
