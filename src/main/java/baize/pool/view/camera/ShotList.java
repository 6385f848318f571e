package baize.pool.view.camera;

import baize.shell.Viewpoint;
import java.util.List;
import java.util.OptionalDouble;

/**
 * How one shot is shown: fixed pictures, each held until the next is cut to, and the moment to slow, if any.
 * Times are the shot's, so the same moment has the same picture at any frame rate.
 */
record ShotList(List<Take> takes, OptionalDouble slowed) {
    private static final double SLOWEST = 0.25;
    // In seconds of the shot.
    private static final double SLOW_BEFORE = 0.3;
    private static final double SLOW_AFTER = 0.2;
    private static final double EASING = 0.15;

    /** What a take is of. */
    enum Kind {
        /** The stroke, from behind the cue. */
        STROKE,
        POCKET,
        CONTACT,
        /** The whole table. */
        WIDE
    }

    /** {@code start} is in seconds since the strike. */
    record Take(double start, Kind kind, Viewpoint view) {}

    Take at(double seconds) {
        return takes.stream()
                .filter(take -> take.start <= seconds)
                .reduce((earlier, later) -> later)
                .orElse(takes.get(0));
    }

    /** The seconds of the shot that pass in a real one. */
    double pace(double seconds) {
        if (slowed.isEmpty()) {
            return 1;
        }
        double since = seconds - slowed.getAsDouble();
        double outside = Math.max(0, Math.max(-since - SLOW_BEFORE, since - SLOW_AFTER));
        return Math.min(1, SLOWEST + (1 - SLOWEST) * outside / EASING);
    }
}
