package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Where racked balls stand. Neighbours touch exactly: with any gap the simulator passes a break's energy down the edges
 * of the rack and leaves the middle standing. Contacts at one instant go by ball number, so the shuffle varies a break.
 */
final class Racks {
    private static final int[] TRIANGLE = {1, 2, 3, 4, 5};
    private static final int[] DIAMOND = {1, 2, 3, 2, 1};

    // Places are numbered row by row from the apex.
    private static final int APEX = 0;
    private static final int MIDDLE = 4;
    private static final int BACK_LEFT = 10;
    private static final int BACK_RIGHT = 14;

    private final TableSpec table;
    private final List<Point> triangle;

    Racks(TableSpec table) {
        this.table = table;
        triangle = places(TRIANGLE, 0);
    }

    /** The object balls of a new rack. */
    Layout full(Game game, Random random) {
        List<Integer> order = shuffled(game.balls(), random);
        if (game == Game.NINE_BALL) {
            put(order, 1, APEX);
            put(order, NineBallRules.NINE, MIDDLE);
            return fill(places(DIAMOND, 2), order);
        }
        if (game != Game.STRAIGHT) {
            boolean solidLeft = random.nextBoolean();
            put(order, EightBallRules.EIGHT, MIDDLE);
            put(order, shuffled(Group.SOLIDS.balls(), random).get(0), solidLeft ? BACK_LEFT : BACK_RIGHT);
            put(order, shuffled(Group.STRIPES.balls(), random).get(0), solidLeft ? BACK_RIGHT : BACK_LEFT);
        }
        return fill(triangle, order);
    }

    /** Straight pool: every ball but {@code standing}, with the apex empty. */
    Layout fourteen(int standing, Random random) {
        List<Integer> order = shuffled(Game.STRAIGHT.balls().without(standing), random);
        return fill(triangle.subList(APEX + 1, triangle.size()), order);
    }

    /** Whether a ball at {@code place} overlaps the outline of the triangle. */
    boolean inRackArea(Point place) {
        List<Point> corners = List.of(triangle.get(APEX), triangle.get(BACK_RIGHT), triangle.get(BACK_LEFT));
        boolean inside = true;
        for (int i = 0; i < corners.size(); i++) {
            Point from = corners.get(i);
            Point to = corners.get((i + 1) % corners.size());
            if (new Segment(from, to).distanceTo(place.x(), place.y()) < 2 * table.ballRadius()) {
                return true;
            }
            inside &= (to.x() - from.x()) * (place.y() - from.y()) > (to.y() - from.y()) * (place.x() - from.x());
        }
        return inside;
    }

    private List<Point> places(int[] rows, int rowOnFootSpot) {
        double pitch = 2 * table.ballRadius();
        Point spot = table.footSpot();
        List<Point> places = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            double y = spot.y() + (row - rowOnFootSpot) * pitch * Math.sqrt(3) / 2;
            for (int i = 0; i < rows[row]; i++) {
                places.add(new Point(spot.x() + (i - (rows[row] - 1) / 2.0) * pitch, y));
            }
        }
        return places;
    }

    private static Layout fill(List<Point> places, List<Integer> order) {
        return Layout.of(IntStream.range(0, places.size())
                .mapToObj(i ->
                        Ball.at(order.get(i), places.get(i).x(), places.get(i).y()))
                .toList());
    }

    private static List<Integer> shuffled(BallSet balls, Random random) {
        List<Integer> order = new ArrayList<>(IntStream.of(balls.ids()).boxed().toList());
        Collections.shuffle(order, random);
        return order;
    }

    private static void put(List<Integer> order, int ball, int place) {
        Collections.swap(order, order.indexOf(ball), place);
    }
}
