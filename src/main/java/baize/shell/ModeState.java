package baize.shell;

import baize.obj.ObjModel;
import baize.ui.Dialog;
import com.jme3.app.state.AppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.app.state.BaseAppState;
import com.jme3.scene.Spatial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One visit to a mode, and the parent of that mode's states, which are attached, detached, disabled and enabled with
 * it. When it ends, the shell empties the screen and the scene; threads, files and anything else are for
 * {@code cleanup} to release.
 */
public abstract class ModeState extends BaseAppState {
    private final List<AppState> children = new ArrayList<>();
    private final List<AppState> suspended = new ArrayList<>();
    private final Shell shell;
    private final InputSet keys;

    protected ModeState(Shell shell) {
        this.shell = shell;
        keys = shell.controls().newSet();
    }

    /** This mode's own keys and pointer listeners, which act while it is enabled. */
    protected final InputSet keys() {
        return keys;
    }

    /** Esc was pressed. Returns true if it cancelled something; if not, the menu opens. */
    public boolean cancel() {
        return false;
    }

    /** Adds this mode's entries at the top of the menu, usually as {@code menu.add(menu.closing(text, action))}. */
    public void addMenuEntries(Dialog menu) {}

    /** A file was dropped on the window. Returns whether it was of use. */
    public boolean fileDropped(Path file) {
        return false;
    }

    /** Takes what {@link Shell#bringIndoors} was given; called after {@code initialize}. */
    public void modelBrought(String name, Supplier<ObjModel> model) {}

    /** Arranges the scene for a screenshot; called once, after {@code initialize}. */
    public void stage(ScreenshotView view) {}

    /** Whether the picture is complete: loading is done and the camera has arrived. */
    public boolean isSettled() {
        return true;
    }

    /** Keeps the scene in motion while its frame rate is measured; called before every frame. */
    public abstract void demonstrate(float tpf);

    /** Adds a state that is started and updated after those added before, and before this one. Call from the constructor. */
    protected final <T extends AppState> T addChild(T child) {
        children.add(child);
        return child;
    }

    @Override
    public final void stateAttached(AppStateManager states) {
        children.forEach(states::attach);
    }

    @Override
    public final void stateDetached(AppStateManager states) {
        for (int i = children.size() - 1; i >= 0; i--) {
            states.detach(children.get(i));
        }
    }

    @Override
    protected final void onEnable() {
        suspended.forEach(child -> child.setEnabled(true));
        suspended.clear();
        keys.enable();
        setShown(true);
    }

    @Override
    protected final void onDisable() {
        keys.disable();
        shell.controls().capturePointer(false);
        setShown(false);
        children.stream().filter(AppState::isEnabled).forEach(suspended::add);
        suspended.forEach(child -> child.setEnabled(false));
    }

    private void setShown(boolean shown) {
        shell.scene().setCullHint(shown ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        shell.screen().setPanelsShown(shown);
    }
}
