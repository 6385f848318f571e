package baize.ui;

import com.jme3.collision.Collidable;
import com.jme3.collision.CollisionResults;
import com.jme3.material.MatParamOverride;
import com.jme3.math.FastMath;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Node;
import com.jme3.shader.VarType;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.style.ElementId;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Shows as much of a box as a height allows, and scrolls to the rest by wheel or by its bar. */
public final class ScrollPane extends Panel implements PollingWidget {
    private static final float BAR_WIDTH = 12;
    private static final float WHEEL_STEP = 48;

    private final Box content;
    private final DoubleSupplier maxHeight;
    private final Vector4f clipPixels = new Vector4f();
    private final Bar bar = new Bar();
    private final Node window = new Node("scrolled") {
        @Override
        public int collideWith(Collidable other, CollisionResults results) {
            boolean hidden = other instanceof Ray ray && (ray.origin.y < clipPixels.y || ray.origin.y > clipPixels.w);
            return hidden ? 0 : super.collideWith(other, results);
        }
    };
    private final Vector3f wanted = new Vector3f();
    private boolean contentChanged = true;
    private float offset;

    /** As high as its content, up to {@code maxHeight}, which is asked every frame. The bar stands in the margin to the right. */
    public ScrollPane(Box content, DoubleSupplier maxHeight) {
        super(false, new ElementId("scroll"), null);
        this.content = content;
        this.maxHeight = maxHeight;
        window.attachChild(content);
        window.addMatParamOverride(new MatParamOverride(VarType.Vector4, "Clip", clipPixels));
        attachChild(window);
        attachChild(bar);
        content.onLaidOut(() -> contentChanged = true);
        measure();
    }

    public void scrollToTop() {
        offset = 0;
    }

    /** Scrolls just enough to show {@code widget}, which lies somewhere inside. */
    public void reveal(Panel widget) {
        float top = -content.worldToLocal(widget.getWorldTranslation(), null).y;
        offset = Math.min(top, Math.max(offset, top + widget.getSize().y - getSize().y));
    }

    /** Returns false if there is nothing to scroll. */
    boolean scroll(float notches) {
        offset -= notches * WHEEL_STEP;
        return overflow() > 0;
    }

    @Override
    public void measure() {
        if (contentChanged) {
            wanted.set(content.getPreferredSize());
        }
        Vector3f size = new Vector3f(wanted.x, visibleHeight(), 0);
        if (!size.equals(getPreferredSize())) {
            setPreferredSize(size);
        }
    }

    @Override
    public void arranged() {
        Vector3f size = getSize();
        if (contentChanged || content.getSize().x != size.x) {
            content.setSize(new Vector3f(size.x, wanted.y, 0));
            contentChanged = false;
        }
        offset = FastMath.clamp(offset, 0, overflow());
        content.setLocalTranslation(0, Math.round(offset), 0);
        bar.setLocalTranslation(size.x, 0, 0);
        bar.setSize(new Vector3f(BAR_WIDTH, size.y, 0));
        Vector3f corner = getWorldTranslation();
        clipPixels.set(0, corner.y - size.y * getWorldScale().y - 1, Float.MAX_VALUE, corner.y + 1);
    }

    private float visibleHeight() {
        return (float) Math.max(0, Math.min(wanted.y, maxHeight.getAsDouble()));
    }

    private float overflow() {
        return Math.max(0, wanted.y - getSize().y);
    }

    private final class Bar extends PaintedWidget {
        Bar() {
            super(BAR_WIDTH, 0);
        }

        @Override
        protected Object appearance() {
            return List.of(offset, wanted.y);
        }

        @Override
        protected void paint(ShapeBatch shapes, float width, float height) {
            if (overflow() > 0.5f) {
                float top = height - offset / overflow() * (height - thumb());
                shapes.rectangle(4, 0, 4, height, 2, Theme.RAISED)
                        .rectangle(4, top - thumb(), 4, thumb(), 2, isHot() ? Theme.ACCENT : Theme.MUTED);
            }
        }

        @Override
        protected void dragged(float x, float y) {
            offset = overflow() * (getSize().y - y - thumb() / 2) / Math.max(1, getSize().y - thumb());
        }

        private float thumb() {
            return Math.max(24, getSize().y * getSize().y / Math.max(1, wanted.y));
        }
    }
}
