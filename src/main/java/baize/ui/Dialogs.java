package baize.ui;

import com.jme3.input.KeyInput;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.event.ConsumingMouseListener;
import com.simsilica.lemur.event.MouseEventControl;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The open dialogs, of which the newest is shown, and the keyboard's focus inside it. */
final class Dialogs {
    private final Node node = new Node("dialogs");
    private final Deque<Dialog> open = new ArrayDeque<>();
    private final Geometry shade = Sketch.newGeometry();
    private final Geometry focusRing = Sketch.newGeometry();
    private @Nullable Panel focused;
    private boolean keyboardInUse;

    Dialogs() {
        // Large enough for any window, so that it needs no resizing.
        new Sketch().rectangle(-1, -1, 20_000, 20_000, 0, Theme.rgb(0, 0.5f)).drawInto(shade);
        shade.addControl(new MouseEventControl(ConsumingMouseListener.INSTANCE));
        shade.setLocalTranslation(0, 0, -1);
    }

    Node node() {
        return node;
    }

    Optional<Dialog> top() {
        return Optional.ofNullable(open.peek());
    }

    void open(Dialog dialog) {
        open.push(dialog);
        showTop();
    }

    void close(Dialog dialog) {
        open.remove(dialog);
        showTop();
    }

    void closeAll() {
        open.clear();
        showTop();
    }

    void pointerUsed() {
        keyboardInUse = false;
    }

    void key(int code, boolean shift, boolean repeat) {
        keyboardInUse = true;
        switch (code) {
            case KeyInput.KEY_TAB -> moveFocus(shift ? -1 : 1);
            case KeyInput.KEY_LEFT -> nudge(-1);
            case KeyInput.KEY_RIGHT -> nudge(1);
            case KeyInput.KEY_UP -> moveLine(-1);
            case KeyInput.KEY_DOWN -> moveLine(1);
            case KeyInput.KEY_ESCAPE -> top().filter(dialog -> !repeat).ifPresent(Dialog::dismiss);
            case KeyInput.KEY_RETURN, KeyInput.KEY_NUMPADENTER, KeyInput.KEY_SPACE -> {
                if (!repeat && focused instanceof Operable widget && operables().contains(focused)) {
                    widget.activate();
                }
            }
            default -> {}
        }
    }

    void updateFocusRing() {
        Sketch ring = new Sketch();
        if (keyboardInUse && focused != null && !(focused instanceof Entry) && focused.hasAncestor(node)) {
            Vector3f size = focused.getSize();
            ring.frame(-2.5f, -size.y - 2.5f, size.x + 5, size.y + 5, Theme.CONTROL_RADIUS + 2, 1.5f, Theme.TEXT);
            focusRing.setLocalTranslation(
                    node.worldToLocal(focused.getWorldTranslation(), null).addLocal(0, 0, 2));
        }
        ring.drawInto(focusRing);
    }

    private void showTop() {
        GuiGlobals.getInstance().requestFocus(null);
        node.detachAllChildren();
        focused = null;
        top().ifPresent(dialog -> {
            node.attachChild(shade);
            node.attachChild(dialog.panel());
            node.attachChild(focusRing);
            focused = dialog.firstFocus()
                    .or(() -> operables().stream().findFirst())
                    .orElse(null);
            if (dialog.firstFocus().orElse(null) instanceof Entry entry) {
                entry.activate();
            }
        });
    }

    private void nudge(int direction) {
        if (!(focused instanceof Operable widget && widget.nudge(direction))) {
            moveFocus(direction);
        }
    }

    private void moveFocus(int direction) {
        List<Panel> widgets = operables();
        if (!widgets.isEmpty()) {
            Spatial current = GuiGlobals.getInstance().getCurrentFocus() instanceof Entry typing ? typing : focused;
            focus(widgets.get(Math.floorMod(widgets.indexOf(current) + direction, widgets.size())));
        }
    }

    /** Moves past the rest of this line of widgets. */
    private void moveLine(int direction) {
        float line = focused == null ? Float.NaN : focused.getWorldTranslation().y;
        for (int tries = operables().size(); tries > 0; tries--) {
            moveFocus(direction);
            if (focused == null || focused.getWorldTranslation().y != line) {
                return;
            }
        }
    }

    private void focus(Panel widget) {
        focused = widget;
        GuiGlobals.getInstance().requestFocus(widget instanceof Entry ? widget : null);
        for (Node parent = widget.getParent(); parent != null; parent = parent.getParent()) {
            if (parent instanceof ScrollPane pane) {
                pane.reveal(widget);
            }
        }
    }

    private List<Panel> operables() {
        List<Panel> found = new ArrayList<>();
        top().ifPresent(dialog -> collect(dialog.panel(), found));
        return found;
    }

    private static void collect(Spatial spatial, List<Panel> found) {
        if (spatial instanceof Operable && spatial instanceof Panel widget) {
            found.add(widget);
        } else if (spatial instanceof Box box) {
            box.getLayout().getChildren().forEach(child -> collect(child, found));
        } else if (spatial instanceof Node parent) {
            parent.getChildren().forEach(child -> collect(child, found));
        }
    }
}
