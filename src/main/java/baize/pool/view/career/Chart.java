package baize.pool.view.career;

import baize.ui.CaptionBatch;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import com.jme3.scene.Geometry;

/** A painted widget with captions, of figures that do not change. */
abstract class Chart extends PaintedWidget {
    static final float CAPTION_SIZE = 11;

    private final Geometry lettering = CaptionBatch.newGeometry();

    @SuppressWarnings("this-escape") // Attaching a child calls nothing that a subclass overrides.
    Chart(float width, float height) {
        super(width, height);
        attachChild(lettering);
    }

    abstract void paint(ShapeBatch shapes, CaptionBatch captions, float width, float height);

    @Override
    protected final Object appearance() {
        return true;
    }

    @Override
    protected final void paint(ShapeBatch shapes, float width, float height) {
        CaptionBatch captions = new CaptionBatch();
        paint(shapes, captions, width, height);
        captions.drawInto(lettering);
        lettering.setLocalTranslation(0, -height, 1);
    }
}
