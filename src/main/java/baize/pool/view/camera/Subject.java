package baize.pool.view.camera;

import baize.pool.match.PlayedShot;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.shell.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the camera has to show at this moment. */
public sealed interface Subject {
    /** The stretches of play. A camera that was taken by hand is handed back when one gives way to another. */
    enum Part {
        OWN_TURN,
        OWN_SHOT,
        COMPUTER,
        REPLAY;

        public Setting<ShotCamera> setting() {
            return this == OWN_TURN || this == OWN_SHOT ? ShotCamera.OWN : ShotCamera.WATCHED;
        }
    }

    default Part part() {
        return Part.OWN_TURN;
    }

    /**
     * A person lines up a shot.
     *
     * @param target the ball that the cue ball would hit first
     * @param hint the places of a hinted shot that is on show
     */
    record Aiming(Point cueBall, Strike strike, @Nullable Point target, List<Point> hint) implements Subject {}

    /** A person looks the table over, and needs to see these places. */
    record Surveying(List<Point> places) implements Subject {}

    /** A person's hand is on the cue or a ball, so the picture must keep still. */
    record Handling() implements Subject {}

    /** There is nothing to see but the table, as while the computer thinks. */
    record Waiting(Part part) implements Subject {}

    /**
     * A shot runs.
     *
     * @param seconds since the strike; negative during the stroke
     * @param hurried whether it runs too fast to be cut or followed
     */
    record Shooting(Part part, PlayedShot played, double seconds, boolean hurried) implements Subject {}
}
