package baize.pool.view.hud;

import baize.pool.table.BallLook;
import baize.ui.CaptionBatch;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import java.util.List;
import java.util.stream.IntStream;

/** Draws balls flat, for a panel. Sizes are in UI units. */
public final class BallIcons {
    private static final ColorRGBA IVORY = Theme.rgb(BallLook.IVORY.packed(), 1);
    private static final ColorRGBA RIM = Theme.rgb(0xFFE9C4, 0.35f);

    private static final ColorRGBA GLINT = Theme.rgb(0xFFFFFF, 0.6f);

    private final ShapeBatch shapes;
    private final CaptionBatch lettering;
    private final float radius;
    private final boolean colourBlind;

    public BallIcons(ShapeBatch shapes, CaptionBatch lettering, float radius, boolean colourBlind) {
        this.shapes = shapes;
        this.lettering = lettering;
        this.radius = radius;
        this.colourBlind = colourBlind;
    }

    public void ball(BallLook look, float x, float y) {
        ColorRGBA colour = Theme.rgb(look.colour(colourBlind).packed(), 1);
        if (look.isStripe()) {
            List<Vector2f> band = IntStream.of(-40, -20, 0, 20, 40, 140, 160, 180, 200, 220)
                    .mapToObj(degrees -> degrees * FastMath.DEG_TO_RAD)
                    .map(angle -> new Vector2f(x + radius * FastMath.cos(angle), y + radius * FastMath.sin(angle)))
                    .toList();
            shapes.disc(x, y, radius, IVORY).polygon(band, colour);
        } else {
            shapes.disc(x, y, radius, colour).ring(x, y, radius, 1, RIM);
        }
        if (look.hasNumber()) {
            shapes.disc(x, y, 0.56f * radius, IVORY);
        } else {
            // A glint, without which a black ball would look like one that is down.
            shapes.disc(x - 0.35f * radius, y + 0.4f * radius, 0.2f * radius, GLINT);
            sign(look.sign(colourBlind), Theme.rgb(look.signColour().packed(), 1), x, y);
        }
        number(look, x, y, Theme.ON_ACCENT);
    }

    /** A ball that is off the table. */
    void hollow(BallLook look, float x, float y) {
        shapes.ring(x, y, radius, 1, Theme.EDGE);
        number(look, x, y, Theme.FAINT);
    }

    private void number(BallLook look, float x, float y, ColorRGBA ink) {
        if (look.hasNumber()) {
            lettering.add(String.valueOf(look.number()), x, y, radius * (look.number() < 10 ? 1 : 0.86f), ink);
        }
    }

    private void sign(BallLook.Sign sign, ColorRGBA ink, float x, float y) {
        float arm = 0.55f * radius;
        float thickness = 0.3f * radius;
        if (sign == BallLook.Sign.SPOT) {
            shapes.disc(x, y, 0.4f * radius, ink);
        }
        if (sign == BallLook.Sign.BAR || sign == BallLook.Sign.CROSS) {
            shapes.line(x - arm, y, x + arm, y, thickness, ink);
        }
        if (sign == BallLook.Sign.CROSS) {
            shapes.line(x, y - arm, x, y + arm, thickness, ink);
        }
    }
}
