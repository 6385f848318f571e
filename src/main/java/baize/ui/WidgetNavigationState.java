package baize.ui;

import com.jme3.input.KeyInput;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.focus.FocusManagerState;
import com.simsilica.lemur.focus.FocusNavigationState;
import org.jspecify.annotations.Nullable;

/**
 * Lemur's focus navigation, with its standard keys, along the nearest {@link FocusOrder}. It is enabled only while a
 * dialog or a field has the keyboard, so that the arrows stay free for play.
 */
final class WidgetNavigationState extends FocusNavigationState {
    private final DirectInputMapper mapper;

    WidgetNavigationState(DirectInputMapper mapper, FocusManagerState focus) {
        super(mapper, focus);
        this.mapper = mapper;
        setEnabled(false);
    }

    /** Presses and releases a key, so that none is still down when the dialog that it works closes. */
    void tap(int code, boolean shift) {
        mapper.setKey(KeyInput.KEY_LSHIFT, shift);
        mapper.setKey(code, true);
        // With Shift let go first, Shift+Tab would turn into Tab.
        mapper.setKey(code, false);
        mapper.setKey(KeyInput.KEY_LSHIFT, false);
    }

    /** A slider takes the focus itself, instead of passing it to its hidden arrows. */
    @Override
    public @Nullable Spatial getDefaultFocus(@Nullable Spatial spatial) {
        return spatial;
    }

    @Override
    protected @Nullable Spatial getFocusContainer(Spatial spatial) {
        Node parent = spatial.getParent();
        return parent == null || parent.getControl(FocusOrder.class) != null ? parent : getFocusContainer(parent);
    }

    @Override
    protected void navigateLeft() {
        if (getCurrentFocus() instanceof ValueSlider slider) {
            slider.nudge(-1);
        } else {
            super.navigateLeft();
        }
    }

    @Override
    protected void navigateRight() {
        if (getCurrentFocus() instanceof ValueSlider slider) {
            slider.nudge(1);
        } else {
            super.navigateRight();
        }
    }
}
