package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.rules.BallSet;
import baize.pool.rules.Layout;
import baize.pool.rules.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Balls being racked: shuffled, and then some put in their places. Contacts at one instant go by ball number, so the
 * shuffle varies a break.
 */
final class Rack {
    /** How far each ball may stray along x and along y, as a share of the gap. Neighbours then never overlap. */
    private static final double STRAY = 0.3;

    private final List<Integer> order;
    private final Random random;

    Rack(BallSet balls, Random random) {
        this.random = random;
        order = shuffled(balls);
    }

    Rack put(int ball, int place) {
        Collections.swap(order, order.indexOf(ball), place);
        return this;
    }

    Rack putAny(BallSet balls, int place) {
        return put(shuffled(balls).get(0), place);
    }

    /** With fewer balls than places, the front of the rack stays empty. */
    Layout standIn(RackShape shape, Terms terms) {
        return standIn(shape.places(terms.table(), terms.rackGap()), terms);
    }

    Layout standIn(List<Point> places, Terms terms) {
        int empty = places.size() - order.size();
        return Layout.of(IntStream.range(0, order.size())
                .mapToObj(i -> near(order.get(i), places.get(empty + i), STRAY * terms.rackGap()))
                .toList());
    }

    private Ball near(int id, Point place, double reach) {
        return Ball.at(
                id,
                place.x() + reach * (2 * random.nextDouble() - 1),
                place.y() + reach * (2 * random.nextDouble() - 1));
    }

    private List<Integer> shuffled(BallSet balls) {
        List<Integer> ids = new ArrayList<>(IntStream.of(balls.ids()).boxed().toList());
        Collections.shuffle(ids, random);
        return ids;
    }
}
