package baize.pool.view.controls;

import baize.shell.Controls;
import baize.shell.InputSet;
import baize.shell.KeyBinding;
import java.util.function.DoubleConsumer;

/** A pair of keys that step a value once for a tap, and run it ever faster when held. */
public final class KeyRamp {
    private static final float DELAY_SECONDS = 0.3f;
    private static final float FIRST_STEPS_PER_SECOND = 12;
    private static final float ACCELERATION = 70;
    private static final float MOST_STEPS_PER_SECOND = 160;

    private final Controls controls;
    private final KeyBinding down;
    private final KeyBinding up;
    private final DoubleConsumer steps;
    private float heldSeconds;

    public KeyRamp(Controls controls, InputSet keys, KeyBinding down, KeyBinding up, DoubleConsumer steps) {
        this.controls = controls;
        this.down = down;
        this.up = up;
        this.steps = steps;
        keys.onPress(down, () -> tap(-1));
        keys.onPress(up, () -> tap(1));
    }

    public void update(float tpf) {
        int direction = controls.axis(down, up);
        // A slow frame must not turn a tap into a hold.
        float seconds = Math.min(tpf, 0.1f);
        heldSeconds = direction == 0 ? 0 : heldSeconds + seconds;
        if (heldSeconds > DELAY_SECONDS) {
            float rate = FIRST_STEPS_PER_SECOND + ACCELERATION * (heldSeconds - DELAY_SECONDS);
            steps.accept(direction * Math.min(rate, MOST_STEPS_PER_SECOND) * seconds);
        }
    }

    /** Whether the last step came from holding. */
    public boolean isRunning() {
        return heldSeconds > DELAY_SECONDS;
    }

    private void tap(int direction) {
        heldSeconds = 0;
        steps.accept(direction);
    }
}
