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
    private @Nullable Geometry lettering;
    private @Nullable CaptionBatch captions;
    private @Nullable Object painted;
    private boolean hovered;
    private boolean dragging;
    private Runnable onClick = () -> {};

    @SuppressWarnings("this-escape") // Attaching a child and a listener calls nothing that a subclass overrides.
    protected PaintedWidget(float width, float height) {
        super(false, width, height, new ElementId("drawing"), null);
        attachChild(geometry);
        CursorEventControl.addListenersToSpatial(this, new Dragger());
    }

    /** Runs when the left button is pressed and let go on the widget. */
    public final PaintedWidget onClick(Runnable action) {
        onClick = action;
        return this;
    }

    /** All that {@link #paint} depends on and that can change; it is painted again when this no longer equals the last one. */
    protected Object appearance() {
        return true;
    }

    protected abstract void paint(ShapeBatch shapes, float width, float height);

    /** The left button went down, or moved while down; the point may lie outside the widget. */
    protected void dragged(float x, float y) {}

    protected void released() {}

    /** The left button was let go on the widget, after {@link #released}. */
    protected void clicked(float x, float y) {
        onClick.run();
    }

    /** For {@link #paint}: the text to lay over the shapes. */
    protected final CaptionBatch captions() {
        if (captions == null) {
            captions = new CaptionBatch();
        }
        return captions;
    }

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
            drawCaptions(size.y);
        }
    }

    private void drawCaptions(float height) {
        if (lettering == null && captions != null) {
            lettering = CaptionBatch.newGeometry();
            attachChild(lettering);
        }
        if (lettering != null) {
            captions().drawInto(lettering);
            lettering.setLocalTranslation(0, -height, 1);
        }
        captions = null;
    }

    private Vector3f local(float pixelX, float pixelY) {
        return geometry.worldToLocal(new Vector3f(pixelX, pixelY, 0), null);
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
                Vector3f at = local(event.getX(), event.getY());
                if (at.x >= 0 && at.x <= getSize().x && at.y >= 0 && at.y <= getSize().y) {
                    clicked(at.x, at.y);
                }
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
            last.set(pixelX, pixelY, 0);
            Vector3f at = local(pixelX, pixelY);
            dragged(at.x, at.y);
        }
    }
}
