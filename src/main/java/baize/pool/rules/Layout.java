package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The balls on the table, at rest. Immutable. */
public final class Layout {
    private final List<Ball> balls;
    private final BallSet present;

    private Layout(List<Ball> ascending, BallSet present) {
        this.balls = ascending;
        this.present = present;
    }

    /** Those of {@code balls} that are not pocketed, standing still. Their ids are distinct, and from 0 to 15. */
    public static Layout of(List<Ball> balls) {
        Ball[] byId = new Ball[BallSet.CAPACITY];
        int bits = 0;
        for (Ball ball : balls) {
            if (!ball.isPocketed()) {
                bits |= 1 << BallSet.checked(ball.id());
                byId[ball.id()] = ball.isMoving() ? Ball.at(ball.id(), ball.x(), ball.y()) : ball;
            }
        }
        int count = 0;
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            byId[count++] = byId[Integer.numberOfTrailingZeros(rest)];
        }
        return new Layout(List.of(Arrays.copyOf(byId, count)), new BallSet(bits));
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
        return present.without(Ball.CUE);
    }

    /** Where {@code ball} stands. It must be on the table. */
    public Point at(int ball) {
        if (!has(ball)) {
            throw new IllegalArgumentException("ball " + ball + " is not on the table");
        }
        return balls.get(Integer.bitCount(present.bits() & ((1 << ball) - 1))).position();
    }

    public Point cueBall() {
        return at(Ball.CUE);
    }

    /** This layout with {@code ball} added or moved. Nothing is checked: see {@link Referee#checkPlacement}. */
    public Layout with(int ball, Point place) {
        List<Ball> changed = new ArrayList<>(balls);
        changed.removeIf(other -> other.id() == ball);
        changed.add(Ball.at(ball, place.x(), place.y()));
        return of(changed);
    }

    public Layout without(int ball) {
        return of(balls.stream().filter(other -> other.id() != ball).toList());
    }

    /** The object balls whose centres lie on the head's side of the line at {@code y}, the line excluded. */
    public BallSet behind(double y) {
        int bits = 0;
        for (Ball ball : balls) {
            bits |= ball.y() < y ? 1 << ball.id() : 0;
        }
        return new BallSet(bits).without(Ball.CUE);
    }

    /** Whether a ball other than {@code except} has its centre less than {@code distance} from {@code place}. */
    public boolean crowds(Point place, double distance, int except) {
        for (Ball ball : balls) {
            if (ball.id() != except && ball.position().distanceTo(place) < distance) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout layout && balls.equals(layout.balls);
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
