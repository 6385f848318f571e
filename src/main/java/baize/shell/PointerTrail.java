package baize.shell;

import baize.threads.Daemons;
import com.jme3.math.Vector2f;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The pointer's path with the time of each point, for as long as this is open. Window events carry no time and arrive
 * once a frame, so at a low frame rate they cannot tell how fast the hand moved. Where the system allows it, a thread
 * therefore looks at the pointer between frames.
 */
public final class PointerTrail implements AutoCloseable {
    /** A place in pixels from the lower left corner, at a time on a steady clock. */
    public record Sample(double seconds, float x, float y) {}

    private static final long LOOK_MILLIS = 2;
    /** A pointer at rest is noted this often. One that moves is noted only when it has, so as to time the mouse's own reports. */
    private static final double REST_SECONDS = 0.02;

    private final Supplier<Vector2f> probe;
    private final List<Sample> samples = new ArrayList<>();
    private @Nullable Sample last;
    private boolean closed;

    PointerTrail(Supplier<Vector2f> probe, boolean betweenFrames) {
        this.probe = probe;
        if (betweenFrames) {
            Daemons.start("pointer-trail", this::watch);
        }
    }

    /** The samples since the last call, up to this moment. */
    public synchronized List<Sample> take() {
        look();
        List<Sample> taken = List.copyOf(samples);
        samples.clear();
        return taken;
    }

    /** Once this returns the window is no longer looked at, and so may be destroyed. */
    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    private synchronized void watch() {
        try {
            while (!closed) {
                look();
                wait(LOOK_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void look() {
        if (closed) {
            return;
        }
        Vector2f place = probe.get();
        Sample now = new Sample(System.nanoTime() / 1e9, place.x, place.y);
        if (last == null || now.x != last.x || now.y != last.y || now.seconds - last.seconds > REST_SECONDS) {
            samples.add(now);
            last = now;
        }
    }
}
