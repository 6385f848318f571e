package baize.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The key actions and pointer listeners of one state, which fills the set in {@code initialize} and switches it in
 * {@code onEnable} and {@code onDisable}. Nothing refers to a disabled set, so there is nothing more to release. If two
 * enabled sets act on one key, the one enabled later does.
 */
public final class InputSet {
    private final List<InputSet> enabledSets;
    private final Map<KeyBinding, Runnable> presses = new HashMap<>();
    private final List<PointerListener> listeners = new ArrayList<>();

    InputSet(List<InputSet> enabledSets) {
        this.enabledSets = enabledSets;
    }

    /** Acts once for each press, however long. */
    public void onPress(KeyBinding binding, Runnable action) {
        presses.put(binding, action);
    }

    public void listen(PointerListener listener) {
        listeners.add(listener);
    }

    public void enable() {
        if (!enabledSets.contains(this)) {
            enabledSets.add(this);
        }
    }

    /** Its listeners are told that any drag is interrupted, since they will not see the release. */
    public void disable() {
        if (enabledSets.remove(this)) {
            listeners.forEach(PointerListener::interrupted);
        }
    }

    Optional<Runnable> action(KeyBinding binding) {
        return Optional.ofNullable(presses.get(binding));
    }

    List<PointerListener> listeners() {
        return listeners;
    }
}
