package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Layout;
import baize.pool.rules.Markings;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The three balls of carom, and where they are set up. */
final class CaromBalls {
    static final int WHITE = 0;
    static final int YELLOW = 1;
    static final int RED = 2;
    static final BallSet ALL = BallSet.range(WHITE, RED);

    private static final List<String> NAMES = List.of("white", "yellow", "red");

    private CaromBalls() {}

    static String name(int ball) {
        return NAMES.get(ball);
    }

    static int otherCueBall(int cueBall) {
        return WHITE + YELLOW - cueBall;
    }

    static Layout breakPosition(TableSpec table, int cueBall) {
        return Layout.of(List.of())
                .with(RED, table.footSpot())
                .with(otherCueBall(cueBall), table.headSpot())
                .with(cueBall, Markings.breakSpots(table).get(1));
    }

    /** Sets {@code balls} on their spots. One whose spot is taken goes to the spot of the ball that is in its way. */
    static Layout spot(TableSpec table, Layout layout, BallSet balls) {
        Layout result = layout;
        for (int ball : balls.ids()) {
            result = result.without(ball);
        }
        for (int ball : balls.ids()) {
            Point place = spotOf(table, layout, ball);
            // Two other balls can cover two of the three spots, and no more.
            while (result.overlaps(table, ball, place, -2 * Ball.FROZEN_GAP)) {
                place = spotOf(table, layout, nearest(result, place));
            }
            result = result.with(ball, place);
        }
        return result;
    }

    private static Point spotOf(TableSpec table, Layout layout, int ball) {
        if (ball == RED) {
            return table.footSpot();
        }
        return ball == layout.cueBallId() ? table.headSpot() : table.centreSpot();
    }

    private static int nearest(Layout layout, Point place) {
        return Collections.min(
                        layout.balls(),
                        Comparator.comparingDouble(ball -> ball.position().distanceTo(place)))
                .id();
    }
}
