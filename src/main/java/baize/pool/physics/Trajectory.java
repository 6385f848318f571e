package baize.pool.physics;

import baize.pool.physics.Motion.Phase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every motion of every ball in a shot. Balls are known by their place in the caller's list. */
final class Trajectory {
    /** In metres: how far a curve may stray from the chords that stand for it. */
    private static final double CURVE_TOLERANCE = 1e-4;

    private final Cloth[] cloths;
    private final List<List<Motion>> motions = new ArrayList<>();
    private final double[] dropTimes;
    private final Map<Integer, Fall> falls = new HashMap<>();

    Trajectory(Ball[] balls) {
        cloths = new Cloth[balls.length];
        dropTimes = new double[balls.length];
        for (int i = 0; i < balls.length; i++) {
            motions.add(new ArrayList<>());
            dropTimes[i] = balls[i].isInPlay() ? Contacts.NEVER : 0;
        }
    }

    void add(Body ball) {
        cloths[ball.listIndex] = ball.kind.cloth();
        motions.get(ball.listIndex).add(ball.copy());
    }

    void drop(int ball, double time) {
        dropTimes[ball] = time;
    }

    void addFall(int ball, Fall fall) {
        falls.put(ball, fall);
    }

    Optional<Fall> fall(int ball) {
        return Optional.ofNullable(falls.get(ball));
    }

    boolean isDown(int ball, double time) {
        return time >= dropTimes[ball];
    }

    Motion motionAt(int ball, double time) {
        Motion motion = motions.get(ball).get(indexAt(ball, time)).copy();
        cloths[ball].advance(motion, time - motion.start);
        return motion;
    }

    /** Times, from {@code from} to {@code to}, between which the ball's path is as good as straight. */
    List<Double> cornerTimes(int ball, double from, double to) {
        List<Double> times = new ArrayList<>(List.of(from));
        List<Motion> all = motions.get(ball);
        double last = Math.min(to, dropTimes[ball]);
        for (int i = indexAt(ball, from); i < all.size() && all.get(i).start < last && from < last; i++) {
            Motion motion = all.get(i);
            double start = Math.max(from, motion.start);
            double end = i + 1 < all.size() ? Math.min(last, all.get(i + 1).start) : last;
            int chords = motion.phase == Phase.ROLLING ? 1 : chordsFor(motion, end - start);
            for (int chord = 1; chord < chords; chord++) {
                times.add(start + (end - start) * chord / chords);
            }
            times.add(end);
        }
        return times;
    }

    /** A parabola strays from a chord of t seconds by at most a t² / 8. */
    private static int chordsFor(Motion motion, double seconds) {
        double acceleration = Math.sqrt(motion.ax * motion.ax + motion.ay * motion.ay) - motion.az();
        return (int) Math.ceil(seconds * Math.sqrt(acceleration / (8 * CURVE_TOLERANCE)));
    }

    /** The last motion that starts no later than {@code time}. */
    private int indexAt(int ball, double time) {
        List<Motion> all = motions.get(ball);
        int low = 0;
        int high = all.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (all.get(middle).start <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
