package baize.testing;

import baize.ui.Box;
import baize.ui.ScrollPane;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds things on the game's screen by what they say. Runs inside the game, from a {@link Question}. */
public final class Widgets {
    private Widgets() {}

    /** Every text on show. */
    public static ArrayList<String> texts(SimpleApplication app) {
        return labels(app.getGuiNode()).map(Label::getText).collect(Collectors.toCollection(ArrayList::new));
    }

    /** The texts that have less room than they ask for, or that stick out of the window and cannot be scrolled to. */
    public static ArrayList<String> clipped(SimpleApplication app) {
        return labels(app.getGuiNode())
                // A slider's thumb is a label without a text.
                .filter(label -> !label.getText().isEmpty())
                .filter(label -> {
                    Vector3f size = label.getSize();
                    Vector3f topLeft = label.getWorldTranslation();
                    Vector3f bottomRight = label.localToWorld(new Vector3f(size.x, -size.y, 0), null);
                    boolean outside = topLeft.x < 0
                            || bottomRight.x > app.getCamera().getWidth()
                            || !isScrolled(label)
                                    && (bottomRight.y < 0
                                            || topLeft.y > app.getCamera().getHeight());
                    return outside
                            || size.x < label.getPreferredSize().x - 1
                            || size.y < label.getPreferredSize().y - 1;
                })
                .map(Label::getText)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Whether a pane on show holds more than it has room for. */
    public static boolean scrolls(SimpleApplication app) {
        return app.getGuiNode().descendantMatches(ScrollPane.class).stream()
                .anyMatch(pane -> pane.descendantMatches(Box.class).stream()
                        .anyMatch(box -> box.getSize().y > pane.getSize().y + 1));
    }

    private static boolean isScrolled(Spatial widget) {
        return widget != null && (widget instanceof ScrollPane || isScrolled(widget.getParent()));
    }

    /** The centre of the topmost button, or else label, with this text, scrolled into view; null if there is none. */
    public static Vector2f find(SimpleApplication app, String text) {
        return labels(app.getGuiNode())
                .filter(label -> text.equals(label.getText()))
                .max(Comparator.comparing((Label label) -> label instanceof Button)
                        .thenComparing(label -> label.getWorldTranslation().z))
                .map(label -> pointOn(label, 0.5f))
                .orElse(null);
    }

    /** A point on the n-th widget of a type in the {@code Box.field} with this caption, from 0 at its left to 1 at its right. */
    public static Vector2f inField(
            SimpleApplication app, String caption, Class<? extends Panel> type, int n, float across) {
        List<Panel> found = new ArrayList<>();
        app.getGuiNode().depthFirstTraversal(spatial -> {
            if (caption.equals(spatial.getName()) && spatial instanceof Box field) {
                found.addAll(field.descendantMatches(type));
            }
        });
        found.sort(Comparator.comparing(widget -> widget.getWorldTranslation().x));
        return n < found.size() ? pointOn(found.get(n), across) : null;
    }

    public static Vector2f pointOn(Panel widget, float across) {
        for (Node parent = widget.getParent(); parent != null; parent = parent.getParent()) {
            if (parent instanceof ScrollPane pane) {
                pane.reveal(widget);
            }
        }
        Vector3f point =
                widget.localToWorld(new Vector3f(widget.getSize().x * across, -widget.getSize().y / 2, 0), null);
        return new Vector2f(point.x, point.y);
    }

    private static Stream<Label> labels(Node root) {
        return root.descendantMatches(Label.class).stream()
                .filter(label -> label.getCullHint() != Spatial.CullHint.Always);
    }
}
