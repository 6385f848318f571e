package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The balls on the table, at rest, and which of them is to be struck. Immutable. */
public final class Layout {
    /** In metres: how far two balls may reach into each other and still be played from. */
    public static final double OVERLAP_TOLERANCE = 1e-9;

    /** In metres: balls that were set touching can be nearer than a diameter by a rounding error. */
    private static final double ROUNDING = 1e-12;

    private final List<Ball> balls;
    private final BallSet present;
    private final int cue;

    private Layout(List<Ball> ascending, BallSet present, int cue) {
        this.balls = ascending;
        this.present = present;
        this.cue = cue;
    }

    /** Those of {@code balls} that are in play, standing still. Their ids are distinct, and ball 0 is to be struck. */
    public static Layout of(List<Ball> balls) {
        Ball[] byId = new Ball[BallSet.CAPACITY];
        int bits = 0;
        for (Ball ball : balls) {
            if (ball.isInPlay()) {
                bits |= 1 << BallSet.checked(ball.id());
                byId[ball.id()] = ball.isMoving() ? Ball.at(ball.id(), ball.x(), ball.y()) : ball;
            }
        }
        int count = 0;
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            byId[count++] = byId[Integer.numberOfTrailingZeros(rest)];
        }
        return new Layout(List.of(Arrays.copyOf(byId, count)), new BallSet(bits), Ball.CUE);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Layout read(Map<Integer, List<Double>> places) {
        List<Ball> balls = new ArrayList<>();
        places.forEach((id, place) -> {
            if (place == null || place.size() != 2 || place.contains(null)) {
                throw new IllegalArgumentException("ball " + id + " needs a place, [x, y]");
            }
            balls.add(Ball.at(id, place.get(0), place.get(1)));
        });
        return of(balls);
    }

    @JsonValue
    Map<Integer, List<Double>> written() {
        Map<Integer, List<Double>> places = new TreeMap<>();
        balls.forEach(ball -> places.put(ball.id(), List.of(ball.x(), ball.y())));
        return places;
    }

    /** By ascending id, ready for the simulator. */
    public List<Ball> balls() {
        return balls;
    }

    public boolean has(int ball) {
        return present.contains(ball);
    }

    public BallSet objectBalls() {
        return present.without(cue);
    }

    /** Where {@code ball} stands. It must be on the table. */
    public Point at(int ball) {
        if (!has(ball)) {
            throw new IllegalArgumentException("ball " + ball + " is not on the table");
        }
        return balls.get(Integer.bitCount(present.bits() & ((1 << ball) - 1))).position();
    }

    /** The number of the ball that is to be struck. */
    public int cueBallId() {
        return cue;
    }

    /** Where that ball stands. */
    public Point cueBall() {
        return at(cue);
    }

    /** The same balls, with {@code ball} to be struck. */
    public Layout striking(int ball) {
        return ball == cue ? this : new Layout(balls, present, ball);
    }

    /** This layout with {@code ball} added or moved. Nothing is checked. */
    public Layout with(int ball, Point place) {
        List<Ball> changed = new ArrayList<>(balls);
        changed.removeIf(other -> other.id() == ball);
        changed.add(Ball.at(ball, place.x(), place.y()));
        return of(changed).striking(cue);
    }

    public Layout without(int ball) {
        return of(balls.stream().filter(other -> other.id() != ball).toList()).striking(cue);
    }

    /** The object balls whose centres lie on the head's side of the line at {@code y}, the line excluded. */
    public BallSet behind(double y) {
        int bits = 0;
        for (Ball ball : balls) {
            bits |= ball.y() < y ? 1 << ball.id() : 0;
        }
        return new BallSet(bits).without(cue);
    }

    /** Whether a ball other than {@code except} has its centre less than {@code distance} from {@code place}. */
    public boolean crowds(Point place, double distance, int except) {
        for (Ball ball : balls) {
            if (ball.id() != except && ball.position().distanceTo(place) < distance - ROUNDING) {
                return true;
            }
        }
        return false;
    }

    /** Whether {@code ball} would overlap another at {@code place}, by more than {@code slack} metres. */
    public boolean overlaps(TableSpec table, int ball, Point place, double slack) {
        for (Ball other : balls) {
            if (other.id() != ball
                    && other.position().distanceTo(place) < reach(table, ball, other.id()) - slack - ROUNDING) {
                return true;
            }
        }
        return false;
    }

    /** The balls that the cue ball is frozen to. */
    public BallSet touchingCueBall(TableSpec table) {
        Point place = cueBall();
        int bits = 0;
        for (Ball other : balls) {
            double gap = other.position().distanceTo(place) - reach(table, cue, other.id());
            bits |= gap <= Ball.FROZEN_GAP ? 1 << other.id() : 0;
        }
        return new BallSet(bits).without(cue);
    }

    /** The distance, seen from above, between the centres of two balls that touch. Unequal balls touch below their widest. */
    public static double reach(TableSpec table, int ball, int other) {
        double radius = table.ball(ball).radius();
        double otherRadius = table.ball(other).radius();
        return radius == otherRadius ? 2 * radius : 2 * Math.sqrt(radius * otherRadius);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout layout && balls.equals(layout.balls) && cue == layout.cue;
    }

    @Override
    public int hashCode() {
        return balls.hashCode();
    }

    @Override
    public String toString() {
        return balls.toString();
    }
}
