package baize.shell;

import baize.ui.Screen;
import com.jme3.input.MouseInput;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.Vector2f;
import com.simsilica.lemur.GuiGlobals;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Gives the pointer to the panel under it, and otherwise to the listeners of the enabled sets. */
final class PointerRouter {
    private static final float WHEEL_UNITS_PER_NOTCH = 120;

    private final Supplier<Screen> screen;
    private final List<InputSet> enabledSets;
    private final InputDevices devices;
    /** Each button that is down on the scene, and the one that it stands for. */
    private final Map<Integer, Integer> sceneButtons = new HashMap<>();

    private final Set<Integer> panelButtons = new HashSet<>();
    private final Deque<MouseMotionEvent> motions = new ArrayDeque<>();
    private final Vector2f pointer = new Vector2f();
    private boolean captureWanted;
    private boolean claimed;

    PointerRouter(Supplier<Screen> screen, List<InputSet> enabledSets, InputDevices devices) {
        this.screen = screen;
        this.enabledSets = enabledSets;
        this.devices = devices;
    }

    Vector2f position() {
        return pointer.clone();
    }

    boolean isDragging(int button) {
        return sceneButtons.containsValue(button);
    }

    void capture(boolean capture) {
        captureWanted = capture;
    }

    boolean isCaptured() {
        return captureWanted && !screen.get().hasDialog();
    }

    void claim(boolean claim) {
        claimed = claim;
    }

    void interrupt() {
        if (claimed || !sceneButtons.isEmpty()) {
            claimed = false;
            sceneButtons.clear();
            tell(PointerListener::interrupted);
        }
    }

    void motion(MouseMotionEvent event) {
        motions.add(event);
    }

    /** With {@code leftAsRight}, a press of the left button reaches the scene as one of the right. */
    void button(MouseButtonEvent event, boolean leftAsRight) {
        // jME reports all of a frame's movements before its buttons. In a slow frame that would aim with a whole drag.
        while (!motions.isEmpty() && (pointer.x != event.getX() || pointer.y != event.getY())) {
            move(motions.remove());
        }
        int button = event.getButtonIndex();
        pointer.set(event.getX(), event.getY());
        if (event.isPressed()) {
            screen.get().pressed(pointer);
            if (sceneButtons.isEmpty() && isOverPanel()) {
                panelButtons.add(button);
            } else {
                int meant = leftAsRight && button == MouseInput.BUTTON_LEFT ? MouseInput.BUTTON_RIGHT : button;
                sceneButtons.put(button, meant);
                tell(listener -> listener.pressed(meant, position()));
            }
        } else if (sceneButtons.containsKey(button)) {
            int meant = sceneButtons.remove(button);
            tell(listener -> listener.released(meant, position()));
        }
        boolean forLemur = event.isPressed() ? panelButtons.contains(button) : panelButtons.remove(button);
        if (!forLemur || button != MouseInput.BUTTON_LEFT) {
            event.setConsumed();
        }
    }

    void endFrame() {
        while (!motions.isEmpty()) {
            move(motions.remove());
        }
        if (screen.get().hasDialog()) {
            interrupt();
        }
        GuiGlobals lemur = GuiGlobals.getInstance();
        if (lemur.isCursorEventsEnabled() == isCaptured()) {
            lemur.setCursorEventsEnabled(!isCaptured());
            if (!isCaptured()) {
                devices.reportPointer();
            }
        }
    }

    private void move(MouseMotionEvent event) {
        pointer.set(event.getX(), event.getY());
        boolean forScene = claimed || !sceneButtons.isEmpty() || (panelButtons.isEmpty() && !isOverPanel());
        float notches = event.getDeltaWheel() / WHEEL_UNITS_PER_NOTCH;
        if (notches != 0 && forScene) {
            tell(listener -> listener.wheeled(notches));
        } else if (notches != 0) {
            screen.get().scroll(pointer, notches);
        }
        if (forScene && (event.getDX() != 0 || event.getDY() != 0)) {
            // A hidden pointer measures the hand, which moves no farther for a Retina screen.
            float scale = isCaptured() ? 1 / devices.pixelsPerWindowUnit() : 1;
            tell(listener -> listener.moved(position(), new Vector2f(event.getDX(), event.getDY()).multLocal(scale)));
        }
    }

    private boolean isOverPanel() {
        return !isCaptured() && screen.get().covers(pointer);
    }

    private void tell(Consumer<PointerListener> news) {
        enabledSets.stream().flatMap(set -> set.listeners().stream()).toList().forEach(news);
    }
}
