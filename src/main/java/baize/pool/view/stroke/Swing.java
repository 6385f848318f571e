package baize.pool.view.stroke;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Follows a hand back and through, and measures the push where the tip meets the ball. It knows only timed places, so
 * frames play no part. Lengths are in UI units.
 */
final class Swing {
    /**
     * How the tip met the ball.
     *
     * @param speed in UI units a second
     * @param drift the push's angle from the cue's line, in radians to the right
     */
    record Contact(double speed, double drift) {}

    private record Place(double seconds, double forward, double right) {}

    /** A shorter backswing is a tremor. */
    private static final double LEAST_BACKSWING = 15;
    /** In UI units a second: a tip that creeps up to the ball is only addressing it again. */
    private static final double LEAST_SPEED = 25;
    /** The speed is the mean over this long before the contact: several of any mouse's reports. */
    private static final double MEASURED_SECONDS = 0.06;
    /** Drift is taken over at least this length, so that one pixel is no great error in a short stroke. */
    private static final double DRIFT_BASE = 80;

    private final Deque<Place> recent = new ArrayDeque<>();
    /** Where the tip touches the ball. Until the backswing it goes forward with the hand, which can so make room. */
    private double address;

    private Place pushStart = new Place(0, 0, 0);
    private boolean drawn;

    /** How far the tip is from the ball. */
    double backswing() {
        return recent.isEmpty() ? 0 : Math.max(0, address - recent.getLast().forward);
    }

    /** Takes the hand's next place, measured from where it began. Returns the contact if this place makes it. */
    Optional<Contact> reach(double seconds, double forward, double right) {
        Place now = new Place(seconds, forward, right);
        if (recent.isEmpty() || forward < recent.getLast().forward) {
            pushStart = now;
        }
        Place before = placeAt(seconds - MEASURED_SECONDS, now);
        recent.addLast(now);
        drawn |= backswing() >= LEAST_BACKSWING;
        if (forward < address) {
            return Optional.empty();
        }
        boolean pushed = drawn;
        drawn = false;
        address = forward;
        double speed = (forward - before.forward) / MEASURED_SECONDS;
        double drift = Math.atan2(right - pushStart.right, Math.max(DRIFT_BASE, forward - pushStart.forward));
        return pushed && speed >= LEAST_SPEED ? Optional.of(new Contact(speed, drift)) : Optional.empty();
    }

    /** Where the hand was at a time before {@code now}, or where the push began if that is later. Forgets what is older still. */
    private Place placeAt(double seconds, Place now) {
        Place earlier = recent.pollFirst();
        if (earlier == null) {
            return now;
        }
        while (!recent.isEmpty() && recent.getFirst().seconds <= seconds) {
            earlier = recent.removeFirst();
        }
        Place later = recent.isEmpty() ? now : recent.getFirst();
        recent.addFirst(earlier);
        if (seconds <= pushStart.seconds) {
            return pushStart;
        }
        double part = (seconds - earlier.seconds) / (later.seconds - earlier.seconds);
        return new Place(
                seconds,
                earlier.forward + part * (later.forward - earlier.forward),
                earlier.right + part * (later.right - earlier.right));
    }
}
