package baize.shell;

import baize.ui.DirectInputMapper;
import baize.ui.KeyStroke;
import baize.ui.Screen;
import com.jme3.input.KeyInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.Vector2f;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Routes keys and the pointer: to a field or a dialog if one wants them, and otherwise to the mode. So typing or
 * dragging a slider can never also move the camera. Keys reach both through Lemur's input mapper. This must see events
 * before Lemur's other listeners do.
 */
public final class Controls extends RawInputListenerAdapter {
    /** The system does not say when the player switches layout. */
    private static final long LAYOUT_CHECK_NANOS = 500_000_000;

    private final Settings settings;
    private final Supplier<Screen> screen;
    private final InputDevices devices;
    private final List<InputSet> enabledSets = new CopyOnWriteArrayList<>();
    private final Set<Integer> keysDown = new HashSet<>();
    private final KeyDispatcher keys;
    private final PointerRouter pointer;
    private Keymap keymap;
    private @Nullable Consumer<Chord> recorder;
    private long layoutCheckedNanos = System.nanoTime();

    public Controls(Settings settings, Supplier<Screen> screen, DirectInputMapper mapper, InputDevices devices) {
        this.settings = settings;
        this.screen = screen;
        this.devices = devices;
        keymap = new Keymap(settings, devices.keyboard(), List.of());
        keys = new KeyDispatcher(mapper, enabledSets, keymap);
        pointer = new PointerRouter(screen, enabledSets, devices);
    }

    /** An empty set of actions, switched off. */
    public InputSet newSet() {
        return new InputSet(enabledSets);
    }

    public boolean isHeld(KeyBinding binding) {
        return keys.isHeld(binding);
    }

    /** -1, 0 or 1, by which of two opposite keys is held. */
    public int axis(KeyBinding negative, KeyBinding positive) {
        return (isHeld(positive) ? 1 : 0) - (isHeld(negative) ? 1 : 0);
    }

    /** Whether a drag with this button began on the scene and goes on. */
    public boolean isDragging(int button) {
        return pointer.isDragging(button);
    }

    /** Where the pointer is, in pixels from the lower left corner. */
    public Vector2f pointer() {
        return pointer.position();
    }

    /** A movement in pixels, as far as the hand moved for it: half that on a Retina screen. */
    public float handDistance(float pixels) {
        return pixels / devices.pixelsPerWindowUnit();
    }

    /** Hides the pointer and frees it from the window's edges, for mouse look. A dialog brings it back while open. */
    public void capturePointer(boolean capture) {
        pointer.capture(capture);
    }

    /** While claimed, the pointer's movement goes to the scene even over a panel, as in a drag, and ends as one does if interrupted. */
    public void claimPointer(boolean claim) {
        pointer.claim(claim);
    }

    /** Starts timing the pointer's path. The caller closes it. */
    public PointerTrail trailPointer() {
        return new PointerTrail(devices.pointerProbe(), devices.probesFromAnyThread());
    }

    public String clipboard() {
        return devices.clipboard();
    }

    public void setClipboard(String text) {
        devices.setClipboard(text);
    }

    public boolean isPointerCaptured() {
        return pointer.isCaptured();
    }

    /** The key that the player has for this now, as it is labelled on their keyboard. */
    public String keyName(KeyBinding binding) {
        return keymap.label(binding);
    }

    /** "Ctrl", or "Cmd" on a Mac. */
    public String controlKeyName() {
        return keymap.keyboard().label(new Chord(KeyInput.KEY_LCONTROL, false));
    }

    /** Another binding of this mode that is on the same key. */
    public Optional<KeyBinding> clash(KeyBinding binding) {
        return keymap.sharing(binding).stream()
                .filter(other -> !other.equals(binding))
                .findFirst();
    }

    public void rebind(KeyBinding binding, Chord chord) {
        keymap = keymap.with(binding, chord);
    }

    /** Forgets the player's choices for this mode's keys. */
    public void restoreStandardKeys() {
        keymap = keymap.withStandardKeys();
    }

    /** Hands the next key to {@code receiver} instead of acting on it. A click stops the wait. */
    public void recordNextKey(Consumer<Chord> receiver) {
        recorder = receiver;
    }

    public boolean isRecording() {
        return recorder != null;
    }

    /** Forgets all that the last mode asked for, and maps the next one's keys. Of two on one key, the earlier acts. */
    public void startMode(List<KeyBinding> bindings) {
        interrupt();
        enabledSets.clear();
        pointer.capture(false);
        keymap = new Keymap(settings, keymap.keyboard(), bindings);
    }

    /** Lets go of every key and button, whose releases may never arrive. */
    public void interrupt() {
        keys.releaseAll();
        pointer.interrupt();
    }

    @Override
    public void endInput() {
        pointer.endFrame();
        if (System.nanoTime() - layoutCheckedNanos > LAYOUT_CHECK_NANOS) {
            checkLayout();
        }
        chooseReceiver();
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        int code = Chord.unsided(event.getKeyCode());
        // jME marks a held key's repeats as not pressed.
        if (event.isReleased() && !event.isRepeating()) {
            event.setConsumed();
            keyReleased(code);
            return;
        }
        boolean control = isControlDown();
        keysDown.add(code);
        checkLayout();
        chooseReceiver();
        if (recorder == null && screen.get().wantsKeys()) {
            int meant = control ? keymap.keyboard().letterAt(code) : code;
            KeyStroke stroke = new KeyStroke(meant, event.getKeyChar(), isShiftDown(), control, event.isRepeating());
            if (screen.get().key(stroke, devices::clipboard)) {
                event.setConsumed();
            }
            return;
        }
        event.setConsumed();
        if (event.isRepeating() || !Chord.isNamed(code)) {
            return;
        }
        if (recorder == null) {
            pressInMode(code);
        } else if (code != KeyInput.KEY_LCONTROL) {
            finishRecording(new Chord(code, control));
        }
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        if (event.isPressed()) {
            recorder = null;
        }
        // A trackpad's right button is hard to drag with.
        boolean controlIsFree =
                keymap.on(new Chord(KeyInput.KEY_LCONTROL, false)).isEmpty();
        pointer.button(event, isControlDown() && controlIsFree);
    }

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        pointer.motion(event);
    }

    public boolean isShiftDown() {
        return keysDown.contains(KeyInput.KEY_LSHIFT);
    }

    /** AltGr arrives as Ctrl with Alt on Windows, and types characters. */
    public boolean isControlDown() {
        return keysDown.contains(KeyInput.KEY_LCONTROL) && !keysDown.contains(KeyInput.KEY_LMENU);
    }

    private void pressInMode(int code) {
        if (code != KeyInput.KEY_LCONTROL && code != KeyInput.KEY_LSHIFT) {
            // A modifier may have gone down while a dialog had the keyboard.
            keys.setModifiers(isControlDown(), isShiftDown());
        }
        keys.press(code);
    }

    private void keyReleased(int code) {
        keysDown.remove(code);
        if (code == KeyInput.KEY_LCONTROL) {
            finishRecording(new Chord(code, false));
        }
        chooseReceiver();
        keys.release(code);
    }

    private void finishRecording(Chord chord) {
        Consumer<Chord> receiver = recorder;
        recorder = null;
        if (receiver != null) {
            receiver.accept(chord);
        }
    }

    private void checkLayout() {
        layoutCheckedNanos = System.nanoTime();
        Keyboard keyboard = devices.keyboard();
        if (!keyboard.equals(keymap.keyboard())) {
            keymap = new Keymap(settings, keyboard, keymap.bindings());
        }
    }

    private void chooseReceiver() {
        keys.use(keymap, !screen.get().wantsKeys());
        screen.get().updateNavigation();
    }
}
