package baize.shell;

import baize.ui.Screen;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.Vector2f;
import com.simsilica.lemur.GuiGlobals;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Routes keys and the pointer: to a field or a dialog if one wants them, and otherwise to the mode. So typing or
 * dragging a slider can never also move the camera. It must see events before Lemur does.
 */
public final class Controls extends RawInputListenerAdapter {
    private static final float WHEEL_UNITS_PER_NOTCH = 120;

    private final Settings settings;
    private final Supplier<Screen> screen;
    private final Supplier<String> clipboard;
    private final Map<KeyBinding, Chord> chords = new HashMap<>();
    private final List<InputSet> enabled = new CopyOnWriteArrayList<>();
    private InputSet visit = newSet();
    private final Set<Integer> keysDown = new HashSet<>();
    private final Set<Chord> held = new HashSet<>();
    private final Set<Integer> sceneButtons = new HashSet<>();
    private final Set<Integer> panelButtons = new HashSet<>();
    private final Deque<MouseMotionEvent> motions = new ArrayDeque<>();
    private final Vector2f pointer = new Vector2f();
    private @Nullable Consumer<Chord> recorder;
    private boolean captureWanted;

    public Controls(Settings settings, Supplier<Screen> screen, Supplier<String> clipboard) {
        this.settings = settings;
        this.screen = screen;
        this.clipboard = clipboard;
        visit.enable();
    }

    /** An empty set of actions, switched off. */
    public InputSet newSet() {
        return new InputSet(enabled);
    }

    /** Acts once for each press, however long. */
    public void onPress(KeyBinding binding, Runnable action) {
        visit.onPress(binding, action);
    }

    /** Not called for a key that was interrupted. */
    public void onRelease(KeyBinding binding, Runnable action) {
        visit.onRelease(binding, action);
    }

    public void listen(PointerListener listener) {
        visit.listen(listener);
    }

    public boolean isHeld(KeyBinding binding) {
        return held.contains(chord(binding));
    }

    /** -1, 0 or 1, by which of two opposite keys is held. */
    public int axis(KeyBinding negative, KeyBinding positive) {
        return (isHeld(positive) ? 1 : 0) - (isHeld(negative) ? 1 : 0);
    }

    /** Whether a drag with this button began on the scene and goes on. */
    public boolean isDragging(int button) {
        return sceneButtons.contains(button);
    }

    /** Where the pointer is, in pixels from the lower left corner. */
    public Vector2f pointer() {
        return pointer.clone();
    }

    /** Hides the pointer and frees it from the window's edges, for mouse look. A dialog brings it back while open. */
    public void capturePointer(boolean capture) {
        captureWanted = capture;
    }

    public boolean isPointerCaptured() {
        return captureWanted && !screen.get().hasDialog();
    }

    /** The key as the player has it now; its {@code toString} is fit to show. */
    public Chord chord(KeyBinding binding) {
        return chords.computeIfAbsent(
                binding, key -> Chord.parse(settings.get(key.setting())).orElse(key.standard()));
    }

    public void rebind(KeyBinding binding, Chord chord) {
        settings.set(binding.setting(), chord.toString());
        chords.remove(binding);
    }

    /** Hands the next key to {@code receiver} instead of acting on it; null stops waiting. */
    public void recordNextKey(@Nullable Consumer<Chord> receiver) {
        recorder = receiver;
    }

    public boolean isRecording() {
        return recorder != null;
    }

    /** Forgets all that a mode asked for. */
    public void clear() {
        interrupt();
        enabled.clear();
        visit = newSet();
        visit.enable();
        captureWanted = false;
    }

    /** Lets go of every key and button, whose releases may never arrive. */
    public void interrupt() {
        boolean busy = !held.isEmpty() || !sceneButtons.isEmpty();
        held.clear();
        sceneButtons.clear();
        if (busy) {
            listeners().forEach(PointerListener::interrupted);
        }
    }

    @Override
    public void endInput() {
        while (!motions.isEmpty()) {
            move(motions.remove());
        }
        if (screen.get().hasDialog()) {
            interrupt();
        }
        GuiGlobals lemur = GuiGlobals.getInstance();
        if (lemur.isCursorEventsEnabled() == isPointerCaptured()) {
            lemur.setCursorEventsEnabled(!isPointerCaptured());
        }
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        int code = Chord.unsided(event.getKeyCode());
        // jME marks a held key's repeats as not pressed.
        if (event.isReleased() && !event.isRepeating()) {
            keyReleased(code);
            event.setConsumed();
            return;
        }
        // AltGr arrives as Ctrl with Alt on Windows, and types characters.
        boolean control = keysDown.contains(KeyInput.KEY_LCONTROL) && !keysDown.contains(KeyInput.KEY_LMENU);
        keysDown.add(code);
        if (recorder == null && screen.get().wantsKeys()) {
            screen.get().key(event, keysDown.contains(KeyInput.KEY_LSHIFT), control, clipboard);
            return;
        }
        event.setConsumed();
        if (event.isRepeating() || !Chord.isNamed(code)) {
            return;
        }
        Chord chord = new Chord(code, control && code != KeyInput.KEY_LCONTROL);
        if (recorder == null) {
            held.add(chord);
            run(InputSet::presses, chord);
        } else if (code != KeyInput.KEY_LCONTROL) {
            finishRecording(chord);
        }
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        // jME reports all of a frame's movements before its buttons. In a slow frame that would aim with a whole drag.
        while (!motions.isEmpty() && (pointer.x != event.getX() || pointer.y != event.getY())) {
            move(motions.remove());
        }
        int button = event.getButtonIndex();
        pointer.set(event.getX(), event.getY());
        if (event.isPressed()) {
            recorder = null;
            screen.get().pressed(pointer);
            if (sceneButtons.isEmpty() && isOverPanel()) {
                panelButtons.add(button);
            } else {
                sceneButtons.add(button);
                listeners().forEach(listener -> listener.pressed(button, pointer()));
            }
        } else if (sceneButtons.remove(button)) {
            listeners().forEach(listener -> listener.released(button, pointer()));
        }
        boolean forLemur = event.isPressed() ? panelButtons.contains(button) : panelButtons.remove(button);
        if (!forLemur || button != MouseInput.BUTTON_LEFT) {
            event.setConsumed();
        }
    }

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        motions.add(event);
    }

    private void move(MouseMotionEvent event) {
        pointer.set(event.getX(), event.getY());
        boolean forScene = !sceneButtons.isEmpty() || (panelButtons.isEmpty() && !isOverPanel());
        float notches = event.getDeltaWheel() / WHEEL_UNITS_PER_NOTCH;
        if (notches != 0 && forScene) {
            listeners().forEach(listener -> listener.wheeled(notches));
        } else if (notches != 0) {
            screen.get().scroll(pointer, notches);
        }
        if (forScene && (event.getDX() != 0 || event.getDY() != 0)) {
            listeners().forEach(listener -> listener.moved(pointer(), new Vector2f(event.getDX(), event.getDY())));
        }
    }

    private boolean isOverPanel() {
        return !isPointerCaptured() && screen.get().covers(pointer);
    }

    private void keyReleased(int code) {
        keysDown.remove(code);
        if (code == KeyInput.KEY_LCONTROL) {
            finishRecording(new Chord(code, false));
        }
        for (Chord chord : List.of(new Chord(code, false), new Chord(code, true))) {
            if (held.remove(chord)) {
                run(InputSet::releases, chord);
            }
        }
    }

    private void finishRecording(Chord chord) {
        Consumer<Chord> receiver = recorder;
        recorder = null;
        if (receiver != null) {
            receiver.accept(chord);
        }
    }

    private List<PointerListener> listeners() {
        return enabled.stream().flatMap(set -> set.listeners().stream()).toList();
    }

    /** The set that was enabled last has the first say. */
    private void run(Function<InputSet, Map<KeyBinding, Runnable>> actions, Chord chord) {
        List<InputSet> newestFirst = new ArrayList<>(enabled);
        Collections.reverse(newestFirst);
        newestFirst.stream()
                .flatMap(set -> actions.apply(set).entrySet().stream())
                .filter(action -> chord(action.getKey()).equals(chord))
                .findFirst()
                .ifPresent(action -> action.getValue().run());
    }
}
