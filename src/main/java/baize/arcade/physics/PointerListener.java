package baize.arcade.physics;

/**
 * Hears the pointer on one body. The body that is pressed hears the rest of the gesture, wherever the pointer goes.
 * Points are in the world's metres.
 */
public interface PointerListener {
    default void pressed(Vec point) {}

    default void dragged(Vec point) {}

    default void released(Vec point) {}

    /** Follows {@link #released} if the pointer is still over the body. */
    default void clicked(Vec point) {}
}
