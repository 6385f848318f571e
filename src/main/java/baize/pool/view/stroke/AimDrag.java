package baize.pool.view.stroke;

import baize.pool.view.controls.PoolKeys;
import baize.pool.view.turn.Aim;
import baize.shell.Shell;
import com.jme3.math.Vector2f;

/** A drag that aims. The cue points at the pointer or, when the camera turns with it, turns by the drag's sideways length. */
final class AimDrag implements Gesture {
    private static final double FINE_PER_PIXEL = Math.toRadians(0.01);
    // Down the cue a short drag is fine, and one across half the window turns right round. Per UI unit, and its cube.
    private static final double TURN_NEAR = Math.toRadians(0.04);
    private static final double TURN_FAR = Math.toRadians(1.3e-6);

    private final Shell shell;
    private final TablePicker picker;
    private final Aim aim;
    private final double headingBefore;
    private double sideways;
    /** The aim's lead over the pointer, in radians, which keeps a fine correction when the drag goes on. */
    private double correction;

    AimDrag(Shell shell, TablePicker picker, Aim aim) {
        this.shell = shell;
        this.picker = picker;
        this.aim = aim;
        headingBefore = aim.heading();
    }

    /** Turns the cue by a hair for each pixel. */
    static void turnFinely(Shell shell, Aim aim, Vector2f movement) {
        aim.turn(-shell.controls().handDistance(shell.profile().settings().turning(movement).x) * FINE_PER_PIXEL);
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        if (shell.controls().isHeld(PoolKeys.FINE)) {
            turnFinely(shell, aim, movement);
            picker.place(pixel).ifPresent(at -> correction = aim.heading() - aim.headingTo(at));
        } else if (picker.isDownTheCue()) {
            double before = turnFor(sideways);
            sideways += shell.profile().settings().turning(movement).x
                    / shell.screen().scale();
            aim.turn(before - turnFor(sideways));
        } else {
            picker.place(pixel).ifPresent(at -> aim.setHeading(aim.headingTo(at) + correction));
        }
    }

    @Override
    public void cancel() {
        aim.setHeading(headingBefore);
    }

    private static double turnFor(double units) {
        return TURN_NEAR * units + TURN_FAR * units * units * units;
    }
}
