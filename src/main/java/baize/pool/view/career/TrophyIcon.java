package baize.pool.view.career;

import baize.hall.Trophy;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import java.util.List;

/** A small picture of a trophy; one that is still to be won is a faint shape. */
final class TrophyIcon extends PaintedWidget {
    private static final ColorRGBA UNWON = Theme.rgb(0x3A332D, 1);
    private static final ColorRGBA RIBBON = Theme.rgb(0xB82C34, 1);
    private static final int STAR_POINTS = 5;

    private final Trophy.Form form;
    private final boolean won;
    private final ColorRGBA metal;

    TrophyIcon(Trophy trophy, boolean won, float size) {
        super(size, size);
        form = trophy.form();
        this.won = won;
        metal = won ? Theme.rgb(trophy.metal().rgb(), 1) : UNWON;
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        // The shapes are laid out in tenths of the size, round the middle.
        float u = Math.min(width, height) / 10;
        float x = width / 2;
        float y = height / 2;
        ColorRGBA shade = metal.mult(0.72f).setAlpha(1);
        switch (form) {
            case CUP ->
                shapes.ring(x - 2.7f * u, y + 2.2f * u, 1.7f * u, 0.6f * u, shade)
                        .ring(x + 2.7f * u, y + 2.2f * u, 1.7f * u, 0.6f * u, shade)
                        .rectangle(x - 0.5f * u, y - 3.6f * u, u, 3 * u, 0, shade)
                        .rectangle(x - 2.3f * u, y - 4.6f * u, 4.6f * u, 1.3f * u, 0.4f * u, metal)
                        .disc(x, y + 1.5f * u, 2.8f * u, metal)
                        .rectangle(x - 2.8f * u, y + 1.5f * u, 5.6f * u, 3 * u, 0, metal);
            case BALL ->
                shapes.rectangle(x - 2.6f * u, y - 4.6f * u, 5.2f * u, 2 * u, 0.6f * u, shade)
                        .disc(x, y + 0.8f * u, 3.6f * u, metal)
                        .ring(x, y + 0.8f * u, 1.8f * u, 0.5f * u, shade);
            case MEDAL ->
                shapes.line(x - 2 * u, y + 4 * u, x, y, 1.8f * u, won ? RIBBON : shade)
                        .line(x + 2 * u, y + 4 * u, x, y, 1.8f * u, won ? RIBBON : shade)
                        .disc(x, y - 1.6f * u, 3.2f * u, metal)
                        .ring(x, y - 1.6f * u, 2.3f * u, 0.5f * u, shade);
            case STAR -> star(shapes, new Vector2f(x, y - 0.3f * u), 5 * u);
        }
    }

    /** Each point is a kite from the middle, since a polygon must be convex. */
    private void star(ShapeBatch shapes, Vector2f centre, float radius) {
        float half = FastMath.PI / STAR_POINTS;
        shapes.disc(centre.x, centre.y, 0.4f * radius, metal);
        for (int point = 0; point < STAR_POINTS; point++) {
            float angle = FastMath.HALF_PI + 2 * half * point;
            shapes.polygon(
                    List.of(
                            centre,
                            polar(centre, 0.45f * radius, angle - half),
                            polar(centre, radius, angle),
                            polar(centre, 0.45f * radius, angle + half)),
                    metal);
        }
    }

    private static Vector2f polar(Vector2f centre, float radius, float angle) {
        return centre.add(new Vector2f(radius * FastMath.cos(angle), radius * FastMath.sin(angle)));
    }
}
