package baize.ui;

import com.jme3.input.MouseInput;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.event.CursorButtonEvent;
import com.simsilica.lemur.event.CursorEventControl;
import com.simsilica.lemur.event.CursorMotionEvent;
import com.simsilica.lemur.event.DefaultCursorListener;
import com.simsilica.lemur.style.ElementId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A widget that paints itself with a {@link ShapeBatch}, and can be pressed and dragged. Its origin is its lower left corner. */
public abstract class PaintedWidget extends Panel implements PollingWidget {
    private final Geometry geometry = ShapeBatch.newGeometry();
    private @Nullable Object painted;
    private boolean hovered;
    private boolean dragging;

    @SuppressWarnings("this-escape") // Attaching a child and a listener calls nothing that a subclass overrides.
    protected PaintedWidget(float width, float height) {
        super(false, width, height, new ElementId("drawing"), null);
        attachChild(geometry);
        CursorEventControl.addListenersToSpatial(this, new Dragger());
    }

    /** Everything that {@link #paint} depends on; it is painted again when this no longer equals the last one. */
    protected abstract Object appearance();

    protected abstract void paint(ShapeBatch shapes, float width, float height);

    /** The left button went down, or moved while down; the point may lie outside the widget. */
    protected void dragged(float x, float y) {}

    protected void released() {}

    protected final boolean isHot() {
        return hovered || dragging;
    }

    @Override
    public final void arranged() {
        Vector3f size = getSize();
        Object now = List.of(appearance(), size.clone(), isHot());
        if (!now.equals(painted)) {
            painted = now;
            // The clear rectangle lets the whole widget take the pointer.
            ShapeBatch shapes = new ShapeBatch().rectangle(0, 0, size.x, size.y, 0, Theme.CLEAR);
            paint(shapes, size.x, size.y);
            shapes.drawInto(geometry);
            geometry.setLocalTranslation(0, -size.y, 0);
        }
    }

    private final class Dragger extends DefaultCursorListener {
        private final Vector3f last = new Vector3f();

        @Override
        public void cursorButtonEvent(CursorButtonEvent event, Spatial target, Spatial capture) {
            event.setConsumed();
            if (event.getButtonIndex() != MouseInput.BUTTON_LEFT) {
                return;
            }
            if (event.isPressed()) {
                dragging = true;
                dragTo(event.getX(), event.getY());
            } else if (dragging) {
                dragging = false;
                released();
            }
        }

        @Override
        public void cursorMoved(CursorMotionEvent event, Spatial target, Spatial capture) {
            if (dragging && (event.getX() != last.x || event.getY() != last.y)) {
                dragTo(event.getX(), event.getY());
            }
        }

        @Override
        public void cursorEntered(CursorMotionEvent event, Spatial target, Spatial capture) {
            hovered = true;
        }

        @Override
        public void cursorExited(CursorMotionEvent event, Spatial target, Spatial capture) {
            hovered = false;
        }

        private void dragTo(float pixelX, float pixelY) {
            Vector3f local = geometry.worldToLocal(last.set(pixelX, pixelY, 0), null);
            dragged(local.x, local.y);
        }
    }
}
