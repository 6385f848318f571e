package baize.shell;

import com.jme3.math.Vector2f;
import java.util.function.Supplier;

/** What the window system knows about the player's keyboard and pointer, beyond their events. */
public interface InputDevices {
    /** With the layout that is chosen now. */
    Keyboard keyboard();

    String clipboard();

    void setClipboard(String text);

    /** 2 on a Retina screen, whose windows and pointer are measured in points; otherwise 1. */
    float pixelsPerWindowUnit();

    /** Asks the system where the pointer is at this instant, in pixels from the lower left corner. */
    Supplier<Vector2f> pointerProbe();

    /** Sends a movement to where the pointer is. The system sends none when it gives a hidden pointer back. */
    void reportPointer();

    /** Whether that probe may be used on any thread. */
    boolean probesFromAnyThread();
}
