package baize.ui;

import com.jme3.font.BitmapText;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.core.GuiControl;

/**
 * A widget that follows a value. jME's own update would also ask a widget that its box has just hidden, and would show
 * a change of size a frame late; so the screen updates its widgets itself, just before they are drawn.
 */
interface PollingWidget {
    /** Reads the value. A parent comes before its children. */
    default void poll() {}

    /** Works out the widget's own size. Children come first. */
    default void measure() {}

    /** Every widget now has its place. A parent comes first. */
    default void arranged() {}

    static void pollAndMeasure(Spatial spatial) {
        if (spatial instanceof PollingWidget widget) {
            widget.poll();
        }
        if (spatial instanceof Node node) {
            node.getChildren().forEach(PollingWidget::pollAndMeasure);
        }
        if (spatial instanceof PollingWidget widget) {
            widget.measure();
        }
        if (spatial instanceof Panel panel) {
            panel.getControl(GuiControl.class).update(0);
        }
    }

    static void arrangeAll(Spatial root) {
        root.depthFirstTraversal(
                spatial -> {
                    if (spatial instanceof PollingWidget widget) {
                        widget.arranged();
                    } else if (spatial instanceof BitmapText text) {
                        // Builds its mesh for the box that it has just been given.
                        text.updateLogicalState(0);
                    }
                },
                Spatial.DFSMode.PRE_ORDER);
    }
}
