package baize.shell;

import baize.ui.DirectInputMapper;
import com.jme3.input.KeyInput;
import com.simsilica.lemur.input.FunctionId;
import com.simsilica.lemur.input.InputMapper;
import com.simsilica.lemur.input.InputState;
import com.simsilica.lemur.input.StateFunctionListener;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Keeps a {@link Keymap} in Lemur's input mapper, and turns what the mapper reports into actions and held bindings. */
final class KeyDispatcher {
    private record Change(FunctionId function, boolean pressed) {}

    private final DirectInputMapper mapper;
    private final List<InputSet> enabledSets;
    private final Deque<Change> changes = new ArrayDeque<>();
    private final StateFunctionListener listener =
            (function, state, tpf) -> changes.add(new Change(function, state != InputState.Off));
    private final Map<FunctionId, KeyBinding> bindings = new HashMap<>();
    private final List<InputMapper.Mapping> mappings = new ArrayList<>();
    private final Set<Integer> keysDown = new HashSet<>();
    private final Set<KeyBinding> held = new HashSet<>();
    private Keymap keymap;
    private boolean active;

    KeyDispatcher(DirectInputMapper mapper, List<InputSet> enabledSets, Keymap empty) {
        this.mapper = mapper;
        this.enabledSets = enabledSets;
        keymap = empty;
    }

    /** Activates the groups of {@code wanted}'s functions, or none while a dialog or a field has the keyboard. */
    void use(Keymap wanted, boolean wantedActive) {
        if (wanted.equals(keymap) && wantedActive == active) {
            return;
        }
        releaseAll();
        bindings.keySet().forEach(function -> mapper.deactivateGroup(function.getGroup()));
        if (!wanted.equals(keymap)) {
            remap(wanted);
        }
        active = wantedActive;
        if (active) {
            bindings.keySet().forEach(function -> mapper.activateGroup(function.getGroup()));
        }
    }

    boolean isHeld(KeyBinding binding) {
        return held.contains(binding);
    }

    void setModifiers(boolean control, boolean shift) {
        Map.of(KeyInput.KEY_LCONTROL, control, KeyInput.KEY_LSHIFT, shift).forEach((code, down) -> {
            if (keysDown.contains(code) != down) {
                change(code, down);
            }
        });
    }

    void press(int code) {
        // Ctrl+S is not S, unless Ctrl is itself a key to hold.
        boolean unboundShortcut = keysDown.contains(KeyInput.KEY_LCONTROL)
                && code != KeyInput.KEY_LSHIFT
                && keymap.on(new Chord(code, true)).isEmpty()
                && !usesModifier(code, KeyInput.KEY_LSHIFT)
                && keymap.on(new Chord(KeyInput.KEY_LCONTROL, false)).isEmpty();
        if (!unboundShortcut) {
            change(code, true);
        }
    }

    void release(int code) {
        if (keysDown.contains(code)) {
            change(code, false);
        }
    }

    /** Lets go of every key without any action. */
    void releaseAll() {
        List.copyOf(keysDown).forEach(code -> setKey(code, false));
        changes.clear();
        held.clear();
    }

    private void remap(Keymap wanted) {
        mappings.forEach(mapper::removeMapping);
        mappings.clear();
        bindings.keySet().forEach(function -> mapper.removeStateListener(listener, function));
        bindings.clear();
        keymap = wanted;
        for (KeyBinding binding : keymap.bindings()) {
            bindings.put(binding.function(), binding);
            mapper.addStateListener(listener, binding.function());
            for (Chord key : keymap.keys(binding)) {
                mappings.add(mapper.map(
                        binding.function(), key.code(), key.modifiers().toArray()));
            }
        }
    }

    private void change(int code, boolean down) {
        // The mapper would turn a held Ctrl+Z into a press of Z when Ctrl is let go first, and the reverse.
        keysDown.stream().filter(key -> usesModifier(key, code)).toList().forEach(key -> setKey(key, false));
        setKey(code, down);
        // Actions run only now, outside the mapper, so that they may change modes, sets and keys.
        for (Change change = changes.poll(); change != null; change = changes.poll()) {
            act(change);
        }
    }

    private void setKey(int code, boolean down) {
        if (down) {
            keysDown.add(code);
        } else {
            keysDown.remove(code);
        }
        mapper.setKey(code, down);
    }

    private boolean usesModifier(int key, int modifier) {
        return mappings.stream()
                .anyMatch(mapping -> mapping.getPrimaryActivator().equals(key)
                        && mapping.getModifiers().contains(modifier));
    }

    /** The mapper reports one function a key, but Space may well both strike on a press and fast-forward when held. */
    private void act(Change change) {
        List<KeyBinding> sharing = keymap.sharing(Objects.requireNonNull(bindings.get(change.function)));
        if (!change.pressed) {
            sharing.forEach(held::remove);
            return;
        }
        held.addAll(sharing);
        List<InputSet> newestFirst = new ArrayList<>(enabledSets);
        Collections.reverse(newestFirst);
        newestFirst.stream()
                .flatMap(set -> sharing.stream().flatMap(binding -> set.action(binding).stream()))
                .findFirst()
                .ifPresent(Runnable::run);
    }
}
