package baize.hall.editor;

import baize.hall.Thing;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something drawn over the view that can be dragged. Sizes are in UI units.
 *
 * @param name unique among the handles on show
 * @param marked the light that it is the marker of
 * @param label what the drag is called in the undo history
 * @param grab starts the drag from a point; a marker has none, and is dragged as its light's body is
 */
record Handle(
        String name,
        @Nullable Thing marked,
        String label,
        List<ScreenProjection.Stroke> strokes,
        Knob knob,
        Vector2f knobAt,
        ColorRGBA colour,
        @Nullable Function<Vector2f, Drags.Drag> grab) {
    /** The mark at a handle's end. */
    enum Knob {
        NONE,
        ARROW,
        SQUARE,
        DOT,
        LIGHT_ON,
        LIGHT_OFF
    }

    static final ColorRGBA OUTLINE = Theme.rgb(0, 0.6f);

    private static final float STROKE_REACH = 7;
    private static final float KNOB_REACH = 13;
    private static final int RAYS = 8;

    /** Under 1 where the handle can be grabbed; the smaller, the surer. A knob wins over any line. */
    float miss(Vector2f point) {
        float fromKnob = knob == Knob.NONE ? Float.MAX_VALUE : point.distance(knobAt) / KNOB_REACH;
        if (fromKnob < 1) {
            return fromKnob - 1;
        }
        return (float) strokes.stream()
                .mapToDouble(s -> s.distanceTo(point) / STROKE_REACH)
                .min()
                .orElse(1);
    }

    void paint(ShapeBatch shapes, boolean hot) {
        ColorRGBA ink = hot ? Theme.TEXT : colour;
        float thickness = (knob == Knob.DOT ? 1.5f : 2.5f) + (hot ? 1 : 0);
        strokes.forEach(s -> shapes.line(s.from().x, s.from().y, s.to().x, s.to().y, thickness + 2, OUTLINE));
        strokes.forEach(s -> shapes.line(s.from().x, s.from().y, s.to().x, s.to().y, thickness, ink));
        float x = knobAt.x;
        float y = knobAt.y;
        switch (knob) {
            case ARROW -> shapes.polygon(arrowhead(17, 9), OUTLINE).polygon(arrowhead(14, 7), ink);
            case SQUARE ->
                shapes.rectangle(x - 7.5f, y - 7.5f, 15, 15, 3, OUTLINE).rectangle(x - 6, y - 6, 12, 12, 2, ink);
            case DOT -> shapes.disc(x, y, 7.5f, OUTLINE).disc(x, y, 6, ink);
            case LIGHT_ON, LIGHT_OFF -> paintLight(shapes, hot);
            case NONE -> {}
        }
    }

    private void paintLight(ShapeBatch shapes, boolean hot) {
        boolean on = knob == Knob.LIGHT_ON;
        shapes.disc(knobAt.x, knobAt.y, 12, Theme.PANEL)
                .ring(knobAt.x, knobAt.y, 12, hot ? 2 : 1, hot ? Theme.TEXT : Theme.FAINT);
        if (!on) {
            shapes.ring(knobAt.x, knobAt.y, 4.5f, 1.5f, Theme.MUTED);
            return;
        }
        shapes.disc(knobAt.x, knobAt.y, 3.8f, colour);
        for (int i = 0; i < RAYS; i++) {
            float dx = (float) Math.cos(2 * Math.PI * i / RAYS);
            float dy = (float) Math.sin(2 * Math.PI * i / RAYS);
            shapes.line(knobAt.x + 6.2f * dx, knobAt.y + 6.2f * dy, knobAt.x + 8 * dx, knobAt.y + 8 * dy, 1.4f, colour);
        }
    }

    private List<Vector2f> arrowhead(float length, float halfWidth) {
        Vector2f way = knobAt.subtract(strokes.get(0).from()).normalizeLocal();
        Vector2f side = new Vector2f(-way.y, way.x).multLocal(halfWidth);
        Vector2f base = knobAt.subtract(way.mult(length * 0.3f));
        return List.of(base.add(way.mult(length)), base.add(side), base.subtract(side));
    }
}
