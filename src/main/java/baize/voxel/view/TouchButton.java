package baize.voxel.view;

import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;

/** A button for a thumb. It acts on the press, not the release, and can be held. */
final class TouchButton extends PaintedWidget {
    private final Runnable onPress;
    private boolean held;

    TouchButton(String caption, float diameter, Runnable onPress) {
        super(diameter, diameter);
        this.onPress = onPress;
        Text label = Text.strong(caption).centred().colour(() -> held ? Theme.ON_ACCENT : Theme.TEXT);
        label.setPreferredSize(new Vector3f(diameter, diameter, 0));
        // Inside a plain node, so that Lemur lays the label out as a root.
        var holder = new Node();
        holder.attachChild(label);
        holder.setLocalTranslation(0, 0, 1);
        attachChild(holder);
    }

    boolean isHeld() {
        return held;
    }

    @Override
    protected Object appearance() {
        return held;
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        float radius = width / 2;
        shapes.disc(radius, radius, radius, held ? Theme.ACCENT : TouchControls.BACKING)
                .ring(radius, radius, radius, 2, isHot() ? Theme.ACCENT : Theme.HOVER);
    }

    @Override
    protected void dragged(float x, float y) {
        if (!held) {
            held = true;
            onPress.run();
        }
    }

    @Override
    protected void released() {
        held = false;
    }
}
