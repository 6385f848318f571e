package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the cue ball can reach in a straight line. Only balls hide a ball: cushions never do. */
public final class Sight {
    /** In metres: a path that clears a ball by minus this still counts as clear, so a touching ball can be left. */
    private static final double ROUNDING = 1e-6;

    /** So many lines across a ball are tried for a hit on any part of it. */
    private static final int LINES_ACROSS = 40;

    private static final int DIRECTIONS = 72;

    /** In metres: between the places that are tried for a ball in hand. */
    private static final double PLACE_STEP = 0.02;

    private final TableSpec table;
    private final Layout layout;
    private final BallSet targets;
    private final BallSet blockers;

    /** The way to {@code targets}, past every other ball. */
    public Sight(TableSpec table, Layout layout, BallSet targets) {
        this(table, layout, targets, layout.objectBalls().without(targets));
    }

    private Sight(TableSpec table, Layout layout, BallSet targets, BallSet blockers) {
        this.table = table;
        this.layout = layout;
        this.targets = targets.and(layout.objectBalls());
        this.blockers = blockers;
    }

    /** Whether {@code blocker} hides part of every target, with no nearer ball doing so. */
    public boolean isHiddenFirstBy(int blocker) {
        Point from = layout.cueBall();
        BallSet nearer = BallSet.of(IntStream.of(blockers.ids())
                .filter(ball -> from.distanceTo(layout.at(ball)) < from.distanceTo(layout.at(blocker)))
                .toArray());
        return !anyTarget(ball -> new Sight(table, layout, BallSet.of(ball), BallSet.of(blocker)).seesBothEdges(from)
                || !new Sight(table, layout, BallSet.of(ball), nearer).seesBothEdges(from));
    }

    /** Whether no target can be hit on both of its edges; with ball in hand, from anywhere in that area. */
    public boolean isSnookered(InHand inHand) {
        return inHand == InHand.NONE
                ? !seesBothEdges(layout.cueBall())
                : places(inHand).noneMatch(this::seesBothEdges);
    }

    public boolean seesFullBall() {
        return anyTarget(ball -> isClear(layout.cueBall(), ball, 0));
    }

    public boolean seesAnyPart() {
        return anyTarget(ball -> IntStream.rangeClosed(0, LINES_ACROSS)
                .anyMatch(line -> isClear(layout.cueBall(), ball, 2.0 * line / LINES_ACROSS - 1)));
    }

    /** Whether no stroke could hit a target first: the cue ball is walled in, or every target is. */
    public boolean isImpossible() {
        int cue = layout.cueBallId();
        double diameter = 2 * table.ball(cue).radius();
        boolean canLeave = around(layout.cueBall(), diameter)
                .anyMatch(place -> table.canRest(cue, place) && isClear(new Segment(layout.cueBall(), place)));
        boolean canArrive = anyTarget(ball -> around(layout.at(ball), Layout.reach(table, cue, ball))
                .anyMatch(place -> table.canRest(cue, place) && isClear(new Segment(place, place))));
        return !(canLeave && canArrive) && !seesAnyPart();
    }

    private boolean seesBothEdges(Point from) {
        return anyTarget(ball -> isClear(from, ball, -1) && isClear(from, ball, 1));
    }

    private boolean anyTarget(IntPredicate test) {
        return IntStream.of(targets.ids()).anyMatch(test);
    }

    /** The way to a hit on {@code ball}: full at an {@code offset} of 0, and the finest at -1 and 1. */
    private boolean isClear(Point from, int ball, double offset) {
        Point centre = layout.at(ball);
        double distance = from.distanceTo(centre);
        double reach = Math.min(distance, Layout.reach(table, layout.cueBallId(), ball));
        double sine = offset * reach / distance;
        double cosine = Math.sqrt(1 - sine * sine);
        double share = cosine - reach * Math.sqrt(1 - offset * offset) / distance;
        double dx = (centre.x() - from.x()) * share;
        double dy = (centre.y() - from.y()) * share;
        return isClear(
                new Segment(from, new Point(from.x() + dx * cosine - dy * sine, from.y() + dx * sine + dy * cosine)));
    }

    private boolean isClear(Segment path) {
        for (Ball ball : layout.balls()) {
            if (blockers.contains(ball.id())
                    && path.distanceTo(ball.x(), ball.y())
                            < Layout.reach(table, layout.cueBallId(), ball.id()) - ROUNDING) {
                return false;
            }
        }
        return true;
    }

    private Stream<Point> places(InHand area) {
        int cue = layout.cueBallId();
        int columns = (int) (table.width() / PLACE_STEP);
        return Stream.iterate(area.line(table), y -> y > 0, y -> y - PLACE_STEP)
                .flatMap(y -> IntStream.range(0, columns).mapToObj(column -> new Point(column * PLACE_STEP, y)))
                .filter(place -> area.covers(table, place)
                        && table.canRest(cue, place)
                        && !layout.overlaps(table, cue, place, 0));
    }

    private static Stream<Point> around(Point centre, double radius) {
        return IntStream.range(0, DIRECTIONS)
                .mapToDouble(step -> 2 * Math.PI * step / DIRECTIONS)
                .mapToObj(angle -> new Point(
                        centre.x() + radius * StrictMath.cos(angle), centre.y() + radius * StrictMath.sin(angle)));
    }
}
