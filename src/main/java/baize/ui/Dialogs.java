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
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The open dialogs, of which the newest is shown, and the keyboard's place inside it. */
final class Dialogs {
    private final Node node = new Node("dialogs");
    private final Deque<Dialog> open = new ArrayDeque<>();
    private final Geometry shade = ShapeBatch.newGeometry();
    private final Geometry focusRing = ShapeBatch.newGeometry();
    private final FocusOrder order =
            new FocusOrder(() -> FocusOrder.focusableUnder(node).toList());
    private final WidgetNavigationState navigation;
    /** A click moves Lemur's focus but not this, so that Enter still confirms after an option is clicked. */
    private @Nullable Spatial keyboardPlace;

    private boolean keyboardInUse;

    Dialogs(WidgetNavigationState navigation) {
        this.navigation = navigation;
        node.addControl(order);
        // Large enough for any window, so that it needs no resizing.
        new ShapeBatch()
                .rectangle(-1, -1, 20_000, 20_000, 0, Theme.rgb(0, 0.5f))
                .drawInto(shade);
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

    /** Whether the dialog on show opened with the keyboard in this field. Then Esc there is meant for the dialog. */
    boolean asksFor(InputField field) {
        return top().flatMap(Dialog::firstFocus).filter(field::equals).isPresent();
    }

    void pointerUsed() {
        keyboardInUse = false;
    }

    void key(int code, boolean shift, boolean repeat) {
        keyboardInUse = true;
        switch (code) {
            case KeyInput.KEY_TAB, KeyInput.KEY_LEFT, KeyInput.KEY_RIGHT, KeyInput.KEY_UP, KeyInput.KEY_DOWN ->
                navigate(code, shift);
            case KeyInput.KEY_RETURN, KeyInput.KEY_NUMPADENTER, KeyInput.KEY_SPACE -> {
                if (!repeat) {
                    navigate(code, false);
                }
            }
            case KeyInput.KEY_ESCAPE -> top().filter(dialog -> !repeat).ifPresent(this::close);
            default -> {}
        }
    }

    void updateFocusRing() {
        ShapeBatch ring = new ShapeBatch();
        if (keyboardInUse
                && keyboardPlace instanceof Panel widget
                && !(widget instanceof InputField)
                && widget.hasAncestor(node)) {
            Vector3f size = widget.getSize();
            ring.frame(-2.5f, -size.y - 2.5f, size.x + 5, size.y + 5, Theme.CONTROL_RADIUS + 2, 1.5f, Theme.TEXT);
            focusRing.setLocalTranslation(
                    node.worldToLocal(widget.getWorldTranslation(), null).addLocal(0, 0, 2));
        }
        ring.drawInto(focusRing);
    }

    private void showTop() {
        GuiGlobals lemur = GuiGlobals.getInstance();
        lemur.requestFocus(null);
        node.detachAllChildren();
        keyboardPlace = null;
        top().ifPresent(dialog -> {
            node.attachChild(shade);
            node.attachChild(dialog.panel());
            node.attachChild(focusRing);
            dialog.panel().poll();
            Panel wanted = dialog.firstFocus().orElse(null);
            keyboardPlace = wanted == null ? order.getDefaultFocus() : wanted;
            // A field that merely comes first must not take the first Esc.
            if (wanted != null || !(keyboardPlace instanceof InputField)) {
                lemur.requestFocus(keyboardPlace);
            }
        });
    }

    private void navigate(int code, boolean shift) {
        GuiGlobals lemur = GuiGlobals.getInstance();
        if (keyboardPlace == null || !keyboardPlace.hasAncestor(node)) {
            // Its list was rebuilt. The key only brings the focus back, and works nothing unseen.
            lemur.requestFocus(order.getDefaultFocus());
        } else {
            if (!(lemur.getCurrentFocus() instanceof InputField)) {
                // A button listens for Enter only if it was enabled when it gained the focus.
                lemur.requestFocus(null);
                lemur.requestFocus(keyboardPlace);
            }
            navigation.tap(code, shift);
        }
        if (lemur.getCurrentFocus() instanceof Panel widget && widget.hasAncestor(node)) {
            keyboardPlace = widget;
            for (Node parent = widget.getParent(); parent != null; parent = parent.getParent()) {
                if (parent instanceof ScrollPane pane) {
                    pane.reveal(widget);
                }
            }
        }
    }
}
