package baize.ui;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.simsilica.lemur.component.AbstractGuiComponent;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.core.GuiLayout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** The layout of a {@link Box}. A hidden child leaves the scene graph, so that it is neither updated nor picked. */
final class LineLayout extends AbstractGuiComponent implements GuiLayout {
    private record Slot(Node node, boolean grows, BooleanSupplier wanted) {}

    private final boolean horizontal;
    private final List<Slot> slots = new ArrayList<>();
    private final Map<Node, Vector3f> preferred = new HashMap<>();
    private List<Slot> shown = List.of();
    private float gap = Theme.GAP;
    private float width;
    private boolean centred;
    private boolean even;

    LineLayout(boolean horizontal) {
        this.horizontal = horizontal;
    }

    void add(Node child, boolean grows, BooleanSupplier wanted) {
        slots.add(new Slot(child, grows, wanted));
        refreshShown();
    }

    void setGap(float gap) {
        this.gap = gap;
        invalidate();
    }

    void setWidth(float width) {
        this.width = width;
        invalidate();
    }

    void centre() {
        centred = true;
    }

    void shareEvenly() {
        even = true;
    }

    void refreshShown() {
        List<Slot> before = shown;
        shown = slots.stream().filter(slot -> slot.wanted.getAsBoolean()).toList();
        if (!shown.equals(before)) {
            before.stream().filter(slot -> !shown.contains(slot)).forEach(slot -> slot.node.removeFromParent());
            shown.forEach(slot -> getNode().attachChild(slot.node));
            invalidate();
        }
    }

    @Override
    public <T extends Node> T addChild(T child, Object... constraints) {
        add(child, false, () -> true);
        return child;
    }

    @Override
    public void removeChild(Node child) {
        slots.removeIf(slot -> slot.node.equals(child));
        refreshShown();
    }

    @Override
    public Collection<Node> getChildren() {
        return shown.stream().map(Slot::node).toList();
    }

    @Override
    public void clearChildren() {
        slots.clear();
        refreshShown();
    }

    @Override
    public GuiLayout clone() {
        throw new UnsupportedOperationException("a box's layout is never shared through a style");
    }

    @Override
    public void calculatePreferredSize(Vector3f size) {
        preferred.clear();
        float length = 0;
        float longest = 0;
        float breadth = 0;
        for (Slot slot : shown) {
            Vector3f wish = preferredSize(slot);
            length += along(wish);
            longest = Math.max(longest, along(wish));
            breadth = Math.max(breadth, across(wish));
        }
        length = (even ? longest * shown.size() : length) + gap * Math.max(0, shown.size() - 1);
        size.set(oriented(length, breadth));
        if (width > 0) {
            size.x = width;
        }
    }

    @Override
    public void reshape(Vector3f position, Vector3f size) {
        float spare = along(size) + gap;
        for (Slot slot : shown) {
            spare -= baseLength(slot) + gap;
        }
        float share = spare / Math.max(1, shown.stream().filter(Slot::grows).count());
        float offset = 0;
        for (Slot slot : shown) {
            float length = Math.max(0, baseLength(slot) + (slot.grows ? share : 0));
            float breadth = centred ? across(preferredSize(slot)) : across(size);
            Vector3f corner = oriented(offset, (across(size) - breadth) / 2);
            slot.node.setLocalTranslation(position.x + corner.x, position.y - corner.y, position.z);
            slot.node.getControl(GuiControl.class).setSize(oriented(length, breadth));
            offset += length + gap;
        }
        preferred.clear();
    }

    private float baseLength(Slot slot) {
        return even ? 0 : along(preferredSize(slot));
    }

    private Vector3f preferredSize(Slot slot) {
        return preferred.computeIfAbsent(
                slot.node, node -> node.getControl(GuiControl.class).getPreferredSize());
    }

    private float along(Vector3f size) {
        return horizontal ? size.x : size.y;
    }

    private float across(Vector3f size) {
        return horizontal ? size.y : size.x;
    }

    private Vector3f oriented(float length, float breadth) {
        return horizontal ? new Vector3f(length, breadth, 0) : new Vector3f(breadth, length, 0);
    }
}
