package baize.voxel.view;

import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A button for a thumb. It acts on the press, not the release, and can be held. */
final class TouchButton extends PaintedWidget {
    private final Runnable onPress;
    private final BooleanSupplier latched;
    private boolean held;

    TouchButton(String caption, float diameter, Runnable onPress) {
        this(() -> caption, diameter, onPress, () -> false);
    }

    /** It stays lit while {@code latched} holds. */
    TouchButton(Supplier<String> caption, float diameter, Runnable onPress, BooleanSupplier latched) {
        super(diameter, diameter);
        this.onPress = onPress;
        this.latched = latched;
        Text label = Text.strong("").following(caption).centred().colour(() -> isLit() ? Theme.ON_ACCENT : Theme.TEXT);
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
        return isLit();
    }

    private boolean isLit() {
        return held || latched.getAsBoolean();
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        float radius = width / 2;
        shapes.disc(radius, radius, radius, isLit() ? Theme.ACCENT : TouchControls.BACKING)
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
