package baize.pool.view.stroke;

import com.jme3.math.Vector2f;
import java.util.Optional;

/** One thing done with the pointer, from the press of a button or a key until it is let go. Places are in pixels. */
interface Gesture {
    default void moved(Vector2f pixel, Vector2f movement) {}

    /** Called every frame. */
    default void update(float tpf) {}

    /** The button or the key was let go. */
    default void finish() {}

    /** It is given up, and puts back what it changed. */
    default void cancel() {}

    /** Releases what it holds, however it ended. */
    default void close() {}

    /** The lesson that it shows to be learnt. */
    default Optional<ControlsTutor.Topic> practised() {
        return Optional.empty();
    }

    /** What the HUD says meanwhile; empty to leave the usual line. */
    default String instruction() {
        return "";
    }

    /** A gesture that moves the cue along its line. */
    interface Stroke extends Gesture {
        /** In UI units: the draw for full power. */
        float FULL_DRAW = 230;

        /** How far the cue is drawn back, from 0 to 1. */
        double draw();
    }
}
