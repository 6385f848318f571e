package baize.ui;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.simsilica.lemur.component.AbstractGuiComponent;
import com.simsilica.lemur.core.GuiControl;

/** A rounded background with an edge, and padding round what stands on it. */
final class RoundedBackground extends AbstractGuiComponent {
    private final Geometry geometry = ShapeBatch.newGeometry();
    private final float radius;
    private final float padX;
    private float padY;
    private ColorRGBA fill;
    private ColorRGBA edge;
    private float width;
    private float height;

    RoundedBackground(ColorRGBA fill, ColorRGBA edge, float radius, float padX, float padY) {
        this.fill = fill;
        this.edge = edge;
        this.radius = radius;
        this.padX = padX;
        this.padY = padY;
    }

    /** The background of a button or a field, which brings one line of text to the standard height. */
    static RoundedBackground forControl(ColorRGBA fill, float padX) {
        return new RoundedBackground(fill, Theme.CLEAR, Theme.CONTROL_RADIUS, padX, 5);
    }

    void setPadY(float padY) {
        this.padY = padY;
        invalidate();
    }

    void paint(ColorRGBA newFill, ColorRGBA newEdge) {
        if (!newFill.equals(fill) || !newEdge.equals(edge)) {
            fill = newFill;
            edge = newEdge;
            redraw();
        }
    }

    @Override
    public void attach(GuiControl parent) {
        super.attach(parent);
        getNode().attachChild(geometry);
    }

    @Override
    public void detach(GuiControl parent) {
        geometry.removeFromParent();
        super.detach(parent);
    }

    @Override
    public void calculatePreferredSize(Vector3f size) {
        size.addLocal(2 * padX, 2 * padY, 1);
    }

    @Override
    public void reshape(Vector3f position, Vector3f size) {
        geometry.setLocalTranslation(position);
        if (size.x != width || size.y != height) {
            width = size.x;
            height = size.y;
            redraw();
        }
        position.addLocal(padX, -padY, 1);
        size.subtractLocal(2 * padX, 2 * padY, 1);
    }

    private void redraw() {
        ShapeBatch shapes = new ShapeBatch().rectangle(0, -height, width, height, radius, fill);
        if (edge.a > 0) {
            shapes.frame(0, -height, width, height, radius, 1, edge);
        }
        shapes.drawInto(geometry);
    }
}
