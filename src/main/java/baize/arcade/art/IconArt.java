package baize.arcade.art;

import static baize.arcade.art.Canvas.fade;
import static baize.arcade.art.Canvas.rgb;
import static baize.arcade.art.Canvas.rgba;
import static baize.arcade.art.Shapes.circle;
import static baize.arcade.art.Shapes.lines;
import static baize.arcade.art.Shapes.pill;
import static baize.arcade.art.Shapes.polygon;
import static baize.arcade.art.Shapes.thick;
import static baize.arcade.art.Shapes.union;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.Arc2D;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** The buttons' icons, in white for the game to tint, the star and the title. */
final class IconArt {
    private IconArt() {}

    static void paint(Map<String, Canvas> pictures) {
        Map<String, Shape> icons = Map.of(
                "menu",
                union(pill(-32, -28, 64, 11, 5), pill(-32, -5, 64, 11, 5), pill(-32, 18, 64, 11, 5)),
                "levels",
                union(
                        pill(-32, -32, 28, 28, 6),
                        pill(4, -32, 28, 28, 6),
                        pill(-32, 4, 28, 28, 6),
                        pill(4, 4, 28, 28, 6)),
                "retry",
                union(
                        thick(new Arc2D.Double(-28, -26, 56, 56, 60, 280, Arc2D.OPEN), 11),
                        polygon(20, -40, 38, -8, 2, -8)),
                "slow",
                union(thick(circle(0, 6, 30), 9), thick(lines(0, -10, 0, 6, 12, 14), 8), pill(-12, -42, 24, 9, 4)),
                "next",
                union(polygon(-18, -26, 28, 0, -18, 26), thick(polygon(-18, -26, 28, 0, -18, 26), 10)),
                "lock",
                union(pill(-28, -8, 56, 46, 8), thick(pill(-16, -36, 32, 50, 16), 9)),
                "edit",
                union(
                        polygon(-34, 34, -29, 11, -11, 29),
                        polygon(-24, 6, 8, -26, 26, -8, -6, 24),
                        polygon(13, -31, 20, -38, 38, -20, 31, -13)),
                "disc",
                circle(0, 0, 50),
                "ring",
                Shapes.minus(circle(0, 0, 50), circle(0, 0, 43)));
        icons.forEach((name, shape) ->
                pictures.put("icons/" + name, Canvas.centred(128, 100).fill(shape, Color.WHITE)));
        Shape points = Shapes.star(0, 3, 5, 40, 20);
        Shape star = union(points, thick(points, 9));
        pictures.put(
                "icons/star",
                Canvas.centred(192, 100)
                        .fill(star, fade(-40, rgb(0xFFEBA8), 40, rgb(0xDFA231)))
                        .bevel(star, 6, rgba(0xFFFFFF, 0.6), rgba(0x8A5310, 0.4))
                        .stroke(star, 3, rgb(0x54330C)));
        pictures.put("icons/title", title());
        pictures.put(
                "icons/no-star",
                Canvas.centred(192, 100).fill(star, rgb(0x2B2520)).stroke(star, 3, rgb(0x746B60)));
    }

    private static Canvas title() {
        Shape word = inter().createGlyphVector(new FontRenderContext(null, true, true), "Mothballed")
                .getOutline();
        Shape placed = Shapes.moved(word, 512 - word.getBounds2D().getCenterX(), 160);
        Shape fat = union(placed, thick(placed, 5));
        return new Canvas(1024, 208)
                .fill(Shapes.moved(union(placed, thick(placed, 32)), 0, 9), rgb(0x14110F))
                .fill(thick(placed, 30), rgb(0x2B1A0A))
                .fill(fat, fade(40, rgb(0xFFEDB5), 160, rgb(0xD99A32)))
                .bevel(fat, 5, rgba(0xFFFFFF, 0.65), rgba(0x8A5310, 0.55));
    }

    private static Font inter() {
        try (InputStream in = FlatInterFont.class.getResourceAsStream("Inter-BoldItalic.otf")) {
            return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(170f);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("the font cannot be read", e);
        }
    }
}
