package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Layout;
import baize.pool.rules.Markings;
import baize.pool.rules.Named;
import baize.pool.rules.Terms;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The balls of snooker: their values, their names and their spots. */
final class SnookerBalls {
    static final int YELLOW = 16;
    static final int PINK = 20;
    static final int BLACK = 21;
    static final BallSet REDS = BallSet.range(1, YELLOW - 1);
    static final BallSet COLOURS = BallSet.range(YELLOW, BLACK);

    private static final List<String> NAMES = List.of("red", "yellow", "green", "brown", "blue", "pink", "black");

    /** In metres: left between a ball that is set down and the next, so that they do not touch. */
    private static final double CLEARANCE = 0.001;

    private SnookerBalls() {}

    static int value(int ball) {
        return REDS.contains(ball) ? 1 : ball - YELLOW + 2;
    }

    static String name(int ball) {
        return ball == Ball.CUE ? "cue ball" : NAMES.get(value(ball) - 1);
    }

    /** The colour with this name, or -1 for "red". */
    static int named(String name) {
        int index = NAMES.indexOf(Named.folded(name));
        if (index < 0) {
            throw new IllegalArgumentException(
                    "game.on: expected one of \"" + String.join("\", \"", NAMES) + "\", not \"" + name + "\"");
        }
        return index == 0 ? -1 : YELLOW + index - 1;
    }

    /** The colours on their spots, and a triangle of reds with so many rows behind the pink. */
    static Layout rack(int rows, Terms terms, Random random) {
        TableSpec table = terms.table();
        double behindPink = 2 * table.ballRadius() + CLEARANCE;
        List<Point> places = new RackShape(
                        IntStream.rangeClosed(1, rows).boxed().toList(), 0)
                .places(table, terms.rackGap()).stream()
                        .map(place -> new Point(place.x(), place.y() + behindPink))
                        .toList();
        return spot(table, new Rack(BallSet.range(1, places.size()), random).standIn(places, terms), COLOURS);
    }

    /** Colours whose own spots are free go first, then the others from the highest down. */
    static Layout spot(TableSpec table, Layout layout, BallSet colours) {
        if (colours.isEmpty()) {
            return layout;
        }
        List<Point> spots = Markings.colourSpots(table);
        Layout result = layout;
        for (int ball : colours.ids()) {
            if (isFree(table, result, ball, spots.get(ball - YELLOW))) {
                result = result.with(ball, spots.get(ball - YELLOW));
            }
        }
        for (int ball = BLACK; ball >= YELLOW; ball--) {
            if (colours.contains(ball) && !result.has(ball)) {
                result = result.with(ball, otherPlace(table, result, ball));
            }
        }
        return result;
    }

    /** The highest free spot. Failing that, the nearest place above the ball's own, or else below it. */
    private static Point otherPlace(TableSpec table, Layout layout, int ball) {
        List<Point> spots = Markings.colourSpots(table);
        Point own = spots.get(ball - YELLOW);
        Stream<Point> highestFirst = IntStream.range(0, spots.size()).mapToObj(i -> spots.get(spots.size() - 1 - i));
        return Stream.concat(
                        highestFirst,
                        Stream.concat(line(table, ball, own, CLEARANCE), line(table, ball, own, -CLEARANCE)))
                .filter(place -> isFree(table, layout, ball, place))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Point> line(TableSpec table, int ball, Point from, double step) {
        return Stream.iterate(from, at -> table.canRest(ball, at), at -> new Point(at.x(), at.y() + step));
    }

    private static boolean isFree(TableSpec table, Layout layout, int ball, Point place) {
        return !layout.overlaps(table, ball, place, -2 * Ball.FROZEN_GAP);
    }
}
