package baize.ui;

import com.jme3.input.InputManager;
import com.simsilica.lemur.input.InputMapper;

/**
 * Lemur's {@link InputMapper}, told of each key by its caller and acting on it at once. The stock one reports only
 * at the end of a frame, so it misses a tap shorter than that, and it would also hear keys typed into a field.
 */
public final class DirectInputMapper extends InputMapper {
    public DirectInputMapper(InputManager input) {
        super(input);
        release();
    }

    /** Notifies the listeners of every function that this changes. They must not change mappings meanwhile. */
    public void setKey(int code, boolean down) {
        getIndex(code, true).updateValue(down ? 1 : 0);
        update();
    }
}
