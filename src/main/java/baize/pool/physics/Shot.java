package baize.pool.physics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** An outcome with its trajectory, which can be read at any time and in any order. */
public final class Shot extends Outcome {
    private final Trajectory trajectory;

    Shot(Recorder.Ending ending, TableSpec table, Trajectory trajectory) {
        super(ending, table);
        this.trajectory = trajectory;
    }

    /**
     * One ball {@code time} seconds into the shot. At the time of an event this is the state just after it; times
     * outside the shot give its start or its end. In the classic model the spin is that of rolling without slipping.
     */
    public Ball ballAt(int id, double time) {
        return stateAt(indexOf(id), time);
    }

    /** Every ball {@code time} seconds into the shot, in the order given. */
    public List<Ball> ballsAt(double time) {
        Ball[] states = new Ball[balls().size()];
        Arrays.setAll(states, index -> stateAt(index, time));
        return List.of(states);
    }

    /**
     * The line that a ball's centre draws between two times, with a point at every corner, and curves good to a
     * tenth of a millimetre. A ball that stays still gives one point.
     */
    public List<Point> path(int id, double from, double to) {
        List<Point> points = new ArrayList<>();
        for (Ball state : statesAlongPath(id, from, to)) {
            if (points.isEmpty() || !points.get(points.size() - 1).equals(state.position())) {
                points.add(state.position());
            }
        }
        return List.copyOf(points);
    }

    /** The same line with its heights: the ball's state at every corner, and along every curve and arc. */
    public List<Ball> statesAlongPath(int id, double from, double to) {
        int index = indexOf(id);
        double start = clamp(from);
        double end = clamp(to);
        if (from > to) {
            throw new IllegalArgumentException("a path from " + from + " s cannot end at " + to + " s");
        }
        return trajectory.cornerTimes(index, start, end).stream()
                .map(time -> stateAt(index, time))
                .toList();
    }

    /** What became of a ball after it went off the table in this shot, for display. */
    public Optional<Fall> fall(int id) {
        return trajectory.fall(indexOf(id));
    }

    private Ball stateAt(int index, double time) {
        Ball last = balls().get(index);
        double within = clamp(time);
        return within >= duration() || trajectory.isDown(index, within)
                ? last
                : trajectory.motionAt(index, within).toBall(last.id());
    }

    private double clamp(double time) {
        if (Double.isNaN(time)) {
            throw new IllegalArgumentException("time must be a number");
        }
        return Math.max(0, Math.min(duration(), time));
    }
}
