package baize.shell;

import com.jme3.math.Vector2f;

/**
 * The pointer over the scene, never over a panel. Positions are pixels from the lower left corner, and buttons are
 * jME's {@code MouseInput} numbers. A drag that began on the scene stays with it, wherever it goes.
 */
public interface PointerListener {
    default void pressed(int button, Vector2f pixel) {}

    default void moved(Vector2f pixel, Vector2f movement) {}

    default void released(int button, Vector2f pixel) {}

    /** Positive away from the player. */
    default void wheeled(float notches) {}

    /** The window lost the focus or a dialog opened: a drag ends without effect, and no release follows. */
    default void interrupted() {}
}
