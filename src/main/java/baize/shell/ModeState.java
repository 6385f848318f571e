package baize.shell;

import baize.ui.Dialog;
import com.jme3.app.state.BaseAppState;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One visit to a mode, and the parent of that mode's states. When it ends, the shell takes back the keys and the
 * pointer and empties the screen and the scene; threads, files and anything else are for {@code cleanup} to release.
 */
public abstract class ModeState extends BaseAppState {
    private final List<BaseAppState> children = new ArrayList<>();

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

    /** Arranges the scene for a screenshot; called once, after {@code initialize}. */
    public void stage(View view) {}

    /** Whether the picture is complete: loading is done and the camera has arrived. */
    public boolean isSettled() {
        return true;
    }

    /** Keeps the scene in motion while its frame rate is measured; called before every frame. */
    public abstract void demonstrate(float tpf);

    /** This mode's own work for a frame, done before its children's. */
    protected void advance(float tpf) {}

    /** Starts a state at once, updates it after those added before, and ends it with this one. Call from {@code initialize}. */
    protected final <T extends BaseAppState> T addChild(T child) {
        children.add(child);
        child.initialize(getStateManager(), getApplication());
        return child;
    }

    @Override
    public final void update(float tpf) {
        advance(tpf);
        for (BaseAppState child : children) {
            if (child.isEnabled()) {
                child.update(tpf);
            }
        }
    }

    @Override
    protected final void onEnable() {}

    @Override
    protected final void onDisable() {
        while (!children.isEmpty()) {
            children.remove(children.size() - 1).cleanup();
        }
    }
}
