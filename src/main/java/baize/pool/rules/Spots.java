package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where balls go that come back to the table. */
public final class Spots {
    /** Left between a spotted ball and the cue ball, in metres. */
    private static final double CUE_BALL_GAP = 0.001;

    /** In metres: balls this near to a diameter apart touch. Rounding puts racked neighbours either side of it. */
    private static final double TOUCHING = 1e-10;

    /** How far behind its line a cue ball in hand is first offered, in metres. */
    private static final double BEHIND_LINE = 0.05;

    private final TableSpec table;
    private final double diameter;

    public Spots(TableSpec table) {
        this.table = table;
        diameter = 2 * table.ballRadius();
    }

    /** Spots {@code balls}, the lowest first. */
    public Layout spot(Layout layout, BallSet balls) {
        Layout result = layout;
        for (int ball : balls.ids()) {
            result = result.without(ball);
            double y = firstFree(result, 1);
            if (y > table.length() - table.ballRadius()) {
                y = firstFree(result, -1);
            }
            result = result.with(ball, new Point(table.footSpot().x(), y));
        }
        return result;
    }

    /** Puts {@code ball} on the head spot or, if that is blocked, on the centre spot. */
    public Layout onHeadSpot(Layout layout, int ball) {
        return layout.with(
                ball, layout.crowds(table.headSpot(), diameter, ball) ? table.centreSpot() : table.headSpot());
    }

    /** Puts the cue ball at a free place in an area, near the middle of its line. Anywhere means the kitchen. */
    public Layout cueBallIn(InHand area, Layout layout) {
        InHand within = area == InHand.NONE || area == InHand.ANYWHERE ? InHand.KITCHEN : area;
        // Well clear of other balls if there is room, and otherwise wherever it fits.
        Point place = Stream.of(3 * diameter, diameter / 2)
                .flatMap(step -> grid(within.line(table), step))
                .filter(at -> within.covers(table, at))
                .filter(at -> table.canRest(at.x(), at.y())
                        && !layout.crowds(at, diameter + CUE_BALL_GAP, layout.cueBallId()))
                .findFirst()
                .orElseThrow();
        return layout.with(layout.cueBallId(), place);
    }

    /** Places {@code step} apart, row by row from the line at {@code lineY}, and in each row from the middle outwards. */
    private Stream<Point> grid(double lineY, double step) {
        Point middle = new Point(table.width() / 2, lineY);
        int columns = (int) (middle.x() / step);
        return Stream.iterate(middle.y() - BEHIND_LINE, y -> y > 0, y -> y - step)
                .flatMap(y -> IntStream.iterate(
                                0, column -> column <= columns, column -> column > 0 ? -column : 1 - column)
                        .mapToObj(column -> new Point(middle.x() + column * step, y)));
    }

    /** The first free y on the centre line, going from the foot spot towards the foot (1) or the head (-1). */
    private double firstFree(Layout layout, int direction) {
        Point spot = table.footSpot();
        double y = spot.y();
        boolean moved = true;
        while (moved) {
            moved = false;
            for (Ball ball : layout.balls()) {
                double reach = diameter + (ball.id() == layout.cueBallId() ? CUE_BALL_GAP : 0);
                if (ball.position().distanceTo(new Point(spot.x(), y)) < reach - TOUCHING) {
                    double aside = ball.x() - spot.x();
                    double clear = reach + TOUCHING;
                    y = ball.y() + direction * Math.sqrt(clear * clear - aside * aside);
                    moved = true;
                }
            }
        }
        return y;
    }
}
