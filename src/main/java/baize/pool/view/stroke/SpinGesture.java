package baize.pool.view.stroke;

import baize.pool.view.controls.PoolKeys;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.Commentary;
import baize.shell.Shell;
import com.jme3.math.Vector2f;
import java.util.Optional;

/** Moves the tip over the cue ball with the pointer. A mere tap of the key gives a level centre hit. */
final class SpinGesture implements Gesture {
    private static final double RADII_PER_UI_UNIT = 1 / 240.0;
    private static final double FINE_SHARE = 0.2;
    /** In ball radii: the centre lines hold the tip a little, since pure follow, draw and side are wanted most. */
    private static final double HOLD = 0.03;

    private static final float TAP_SECONDS = 0.35f;
    private static final float TAP_UI_UNITS = 4;

    private final Shell shell;
    private final Aim aim;
    private final double sideBefore;
    private final double heightBefore;
    private double side;
    private double height;
    private float seconds;
    private float travelled;

    SpinGesture(Shell shell, Aim aim) {
        this.shell = shell;
        this.aim = aim;
        sideBefore = aim.side();
        heightBefore = aim.height();
        side = sideBefore;
        height = heightBefore;
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        Vector2f units = movement.divide(shell.screen().scale());
        travelled += units.length();
        boolean fine = shell.controls().isHeld(PoolKeys.FINE);
        double step = RADII_PER_UI_UNIT * (fine ? FINE_SHARE : 1);
        aim.setTip(side - units.x * step, height + units.y * step);
        side = aim.side();
        height = aim.height();
        if (!fine) {
            aim.setTip(Math.abs(side) < HOLD ? 0 : side, Math.abs(height) < HOLD ? 0 : height);
        }
    }

    @Override
    public void update(float tpf) {
        // A slow frame must not turn a tap into a hold.
        seconds += Math.min(tpf, 0.1f);
    }

    @Override
    public void finish() {
        if (seconds < TAP_SECONDS && travelled < TAP_UI_UNITS) {
            aim.centre();
        }
    }

    @Override
    public void cancel() {
        aim.setTip(sideBefore, heightBefore);
    }

    @Override
    public Optional<ControlsTutor.Topic> practised() {
        return Optional.of(ControlsTutor.Topic.SPIN).filter(topic -> travelled >= TAP_UI_UNITS);
    }

    @Override
    public String instruction() {
        return "Move the tip with the mouse: " + Commentary.spin(aim.preview().strike()) + ".";
    }
}
