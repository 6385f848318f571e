package baize.pool.view.stroke;

import baize.pool.view.controls.PoolKeys;
import baize.pool.view.turn.Aim;
import baize.shell.Shell;
import com.jme3.math.Vector2f;
import java.util.Optional;

/** Raises and lowers the cue with the pointer. */
final class ElevationGesture implements Gesture {
    private static final double PER_UI_UNIT = Math.toRadians(0.3);
    private static final double FINE_PER_UI_UNIT = Math.toRadians(0.05);

    private final Shell shell;
    private final Aim aim;
    private final double before;

    ElevationGesture(Shell shell, Aim aim) {
        this.shell = shell;
        this.aim = aim;
        before = aim.elevation();
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        aim.raise(movement.y
                / shell.screen().scale()
                * (shell.controls().isHeld(PoolKeys.FINE) ? FINE_PER_UI_UNIT : PER_UI_UNIT));
    }

    @Override
    public void cancel() {
        aim.setElevation(before);
    }

    @Override
    public Optional<ControlsTutor.Topic> practised() {
        return Optional.of(ControlsTutor.Topic.ELEVATION).filter(topic -> aim.elevation() != before);
    }

    @Override
    public String instruction() {
        return "Move the mouse up to raise the cue, and down to lower it.";
    }
}
