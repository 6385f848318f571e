package baize.pool.table;

import baize.hall.Rgb;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import java.util.List;

/**
 * The balls that come in one box.
 *
 * @param id what the {@link BallCatalogue} knows it by
 * @param balls in the order of their ids, from 0
 * @param triangle the balls that are racked when the set is only on show, from the apex row by row
 */
public record BallSetLook(String id, List<BallLook> balls, List<Integer> triangle) {
    public BallSetLook {
        balls = List.copyOf(balls);
        triangle = List.copyOf(triangle);
        for (int place = 0; place < balls.size(); place++) {
            if (balls.get(place).id() != place) {
                throw new IllegalArgumentException("the set \"" + id + "\" has no ball " + place + " in its place");
            }
        }
    }

    public BallLook ball(int ballId) {
        return balls.get(ballId);
    }

    /** Of the cue ball, the numbers' discs and the ends of a stripe. */
    public Rgb white() {
        return ball(0).colour();
    }

    /** The same balls in another style. A set that is not in the catalogue has only its own. */
    public BallSetLook in(BallStyle style) {
        return BallCatalogue.find(id, style).orElse(this);
    }

    /** Where a ball lies while the set is on show: in the triangle, or else along the head string. */
    public Point placeOnShow(int ballId, TableSpec table) {
        int place = triangle.indexOf(ballId);
        if (place < 0) {
            List<BallLook> others =
                    balls.stream().filter(ball -> !triangle.contains(ball.id())).toList();
            double across = (others.indexOf(ball(ballId)) + 1.0) / (others.size() + 1);
            return new Point(across * table.width(), table.headString());
        }
        int row = 0;
        while (place > row) {
            row++;
            place -= row;
        }
        double radius = table.ballRadius();
        Point apex = table.footSpot();
        return new Point(apex.x() + (2 * place - row) * radius, apex.y() + row * Math.sqrt(3) * radius);
    }
}
