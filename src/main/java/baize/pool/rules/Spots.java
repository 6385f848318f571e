package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;

/** Where balls go that come back to the table. */
final class Spots {
    /** Left between a spotted ball and the cue ball, in metres. */
    private static final double CUE_BALL_GAP = 0.001;

    /** Keeps a ball that is set against another from overlapping it by a rounding error, in metres. */
    private static final double TOUCHING = 1e-10;

    /** How far behind the head string a cue ball in hand is first offered, in metres. */
    private static final double BEHIND_STRING = 0.05;

    private final TableSpec table;
    private final double diameter;

    Spots(TableSpec table) {
        this.table = table;
        diameter = 2 * table.ballRadius();
    }

    /** Spots {@code balls}, the lowest first. */
    Layout spot(Layout layout, BallSet balls) {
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
    Layout onHeadSpot(Layout layout, int ball) {
        return layout.with(
                ball, layout.crowds(table.headSpot(), diameter, ball) ? table.centreSpot() : table.headSpot());
    }

    /** Puts the cue ball at a free place in the kitchen, as near to the head spot as there is one. */
    Layout cueBallInKitchen(Layout layout) {
        Point middle = table.headSpot();
        // Places are three diameters apart, so a ball blocks at most one, and three rows hold more than fifteen.
        double step = 3 * diameter;
        for (double y = middle.y() - BEHIND_STRING; ; y -= step) {
            for (int column : new int[] {0, 1, -1, 2, -2, 3, -3}) {
                Point place = new Point(middle.x() + column * step, y);
                if (!layout.crowds(place, diameter + CUE_BALL_GAP, Ball.CUE)) {
                    return layout.with(Ball.CUE, place);
                }
            }
        }
    }

    /** The first free y on the centre line, going from the foot spot towards the foot (1) or the head (-1). */
    private double firstFree(Layout layout, int direction) {
        Point spot = table.footSpot();
        double y = spot.y();
        boolean moved = true;
        while (moved) {
            moved = false;
            for (Ball ball : layout.balls()) {
                double reach = diameter + (ball.id() == Ball.CUE ? CUE_BALL_GAP : 0);
                if (ball.position().distanceTo(new Point(spot.x(), y)) < reach) {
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
