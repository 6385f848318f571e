package baize.ui;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.simsilica.lemur.Axis;
import com.simsilica.lemur.FillMode;
import com.simsilica.lemur.component.BoxLayout;
import com.simsilica.lemur.core.GuiControl;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** Lemur's box layout, with what that lacks: gaps, a fixed width, centring, and a choice of which children grow. */
final class SpacedBoxLayout extends BoxLayout {
    private final boolean horizontal;
    private final Predicate<Node> grows;
    /** Kept from measuring to arranging, since each measurement goes through all that is inside a child. */
    private final Map<Node, Vector3f> preferred = new HashMap<>();

    private float gap = Theme.GAP;
    private float width;
    private float leastHeight;
    private boolean centred;
    private boolean even;

    SpacedBoxLayout(Axis axis, Predicate<Node> grows) {
        super(axis, FillMode.None);
        horizontal = axis == Axis.X;
        this.grows = grows;
    }

    void setGap(float gap) {
        this.gap = gap;
        invalidate();
    }

    void setWidth(float width) {
        this.width = width;
        invalidate();
    }

    void setLeastHeight(float height) {
        leastHeight = height;
        invalidate();
    }

    void centre() {
        centred = true;
    }

    void shareEvenly() {
        even = true;
    }

    @Override
    public void calculatePreferredSize(Vector3f size) {
        Collection<Node> shown = getChildren();
        preferred.clear();
        float length = 0;
        float longest = 0;
        float breadth = 0;
        for (Node child : shown) {
            Vector3f wish = preferredSize(child);
            length += along(wish);
            longest = Math.max(longest, along(wish));
            breadth = Math.max(breadth, across(wish));
        }
        length = (even ? longest * shown.size() : length) + gap * Math.max(0, shown.size() - 1);
        size.set(oriented(length, breadth));
        size.y = Math.max(size.y, leastHeight);
        if (width > 0) {
            size.x = width;
        }
    }

    @Override
    public void reshape(Vector3f position, Vector3f size) {
        Collection<Node> shown = getChildren();
        float spare = along(size) + gap;
        for (Node child : shown) {
            spare -= baseLength(child) + gap;
        }
        float share = spare / Math.max(1, shown.stream().filter(grows).count());
        float offset = 0;
        for (Node child : shown) {
            float length = Math.max(0, baseLength(child) + (grows.test(child) ? share : 0));
            float breadth = centred ? across(preferredSize(child)) : across(size);
            Vector3f corner = oriented(offset, (across(size) - breadth) / 2);
            child.setLocalTranslation(position.x + corner.x, position.y - corner.y, position.z);
            child.getControl(GuiControl.class).setSize(oriented(length, breadth));
            offset += length + gap;
        }
        preferred.clear();
    }

    private float baseLength(Node child) {
        return even ? 0 : along(preferredSize(child));
    }

    private Vector3f preferredSize(Node child) {
        return preferred.computeIfAbsent(
                child, node -> node.getControl(GuiControl.class).getPreferredSize());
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
