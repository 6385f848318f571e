package baize.hall.editor;

import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A small picture in a line of the list, which a click switches. */
final class RowSwitch extends PaintedWidget {
    static final float WIDTH = 18;

    /** What it switches. */
    enum Icon {
        EYE,
        PADLOCK,
        ARROW
    }

    private static final int ARC_STEPS = 8;

    private final Icon icon;
    private final boolean on;
    private final BooleanSupplier offered;

    /** While it is off, it shows only if it is {@code offered} or under the pointer. */
    RowSwitch(Icon icon, boolean on, BooleanSupplier offered, Runnable action) {
        super(WIDTH, ThingList.ROW_HEIGHT);
        this.icon = icon;
        this.on = on;
        this.offered = offered;
        onClick(action);
    }

    @Override
    protected Object appearance() {
        return offered.getAsBoolean();
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        if (!on && !isHot() && !offered.getAsBoolean()) {
            return;
        }
        ColorRGBA resting = on && icon != Icon.ARROW ? Theme.ACCENT : Theme.MUTED;
        ColorRGBA ink = isHot() && !on ? Theme.TEXT : resting;
        float x = width / 2 + 1;
        float y = height / 2;
        switch (icon) {
            case EYE -> {
                arc(shapes, x, y, 6.5f, 4, ink);
                arc(shapes, x, y, 6.5f, -4, ink);
                if (on) {
                    shapes.line(x - 5.5f, y - 5.5f, x + 5.5f, y + 5.5f, 1.6f, ink);
                } else {
                    shapes.disc(x, y, 2, ink);
                }
            }
            case PADLOCK -> {
                shapes.rectangle(x - 4.5f, y - 6, 9, 7, 1.5f, ink);
                arc(shapes, on ? x : x + 3.5f, y + 1, 2.8f, 5, ink);
            }
            case ARROW ->
                shapes.polygon(
                        on
                                ? List.of(
                                        new Vector2f(x - 4, y + 2), new Vector2f(x, y - 3), new Vector2f(x + 4, y + 2))
                                : List.of(
                                        new Vector2f(x - 2, y + 4), new Vector2f(x - 2, y - 4), new Vector2f(x + 3, y)),
                        ink);
        }
    }

    /** Half an ellipse, from one end of its level axis to the other. */
    private static void arc(ShapeBatch shapes, float x, float y, float halfWidth, float rise, ColorRGBA ink) {
        for (int step = 0; step < ARC_STEPS; step++) {
            float from = FastMath.PI * step / ARC_STEPS;
            float to = FastMath.PI * (step + 1) / ARC_STEPS;
            shapes.line(
                    x + halfWidth * FastMath.cos(from),
                    y + rise * FastMath.sin(from),
                    x + halfWidth * FastMath.cos(to),
                    y + rise * FastMath.sin(to),
                    1.3f,
                    ink);
        }
    }
}
