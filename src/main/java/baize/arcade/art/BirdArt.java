package baize.arcade.art;

import static baize.arcade.art.Canvas.fade;
import static baize.arcade.art.Canvas.glow;
import static baize.arcade.art.Canvas.rgb;
import static baize.arcade.art.Canvas.rgba;
import static baize.arcade.art.Shapes.blob;
import static baize.arcade.art.Shapes.circle;
import static baize.arcade.art.Shapes.curves;
import static baize.arcade.art.Shapes.leaf;
import static baize.arcade.art.Shapes.oval;
import static baize.arcade.art.Shapes.within;

import baize.arcade.art.Eyes.Look;
import java.awt.Shape;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * The three birds. A bird's body in the game is a disc 200 units across; its portraits are twice as wide, to hold the
 * feathers that stick out.
 */
final class BirdArt {
    static final Shape BODY = circle(0, 0, 97);
    static final double LINE = 7;

    private static final int INK = 0x2B1712;
    private static final Map<String, Look> MOODS =
            Map.of("calm", Look.OPEN, "blink", Look.SHUT, "eager", Look.FIERCE, "hurt", Look.CROSSED);

    private BirdArt() {}

    static void paint(Map<String, Canvas> pictures) {
        portraits(pictures, "robin", 68, MOODS, BirdArt::robin);
        portraits(pictures, "wren", 50, MOODS, BirdArt::wren);
        portraits(pictures, "owl", 88, MOODS, BirdArt::owl);
    }

    /** Paints a creature in every mood, and its round body, {@code pixels} across. */
    static void portraits(
            Map<String, Canvas> pictures,
            String name,
            int pixels,
            Map<String, Look> moods,
            BiConsumer<Canvas, Look> painter) {
        moods.forEach((mood, look) -> {
            Canvas portrait = Canvas.centred(256, 400);
            painter.accept(portrait, look);
            pictures.put("faces/" + name + "-" + mood, portrait);
        });
        Canvas body =
                Canvas.centred(pixels, 200).fill(circle(0, 0, 100), rgb(INK)).lockOutline();
        painter.accept(body, Look.OPEN);
        pictures.put("bodies/" + name, body);
    }

    /** Rounds a flat body like a billiard ball, and inks its edge. */
    static void polish(Canvas canvas, Shape body, int ink) {
        canvas.fill(Shapes.minus(body, circle(-16, -22, 104)), rgba(ink, 0.24))
                .fill(body, glow(-38, -48, 75, rgba(0xFFFFFF, 0.38), rgba(0xFFFFFF, 0)))
                .stroke(curves(-72, -34, -62, -62, -36, -74), 8, rgba(0xFFFFFF, 0.55))
                .stroke(body, LINE, rgb(ink));
    }

    private static void robin(Canvas canvas, Look look) {
        int brown = 0x9B5F38;
        for (double[] tip : new double[][] {{-158, -42}, {-168, 0}, {-150, 36}}) {
            canvas.inked(leaf(-70, 8, tip[0], tip[1], 0.36), rgb(0x6F4026), LINE, INK);
        }
        canvas.inked(leaf(0, -80, -52, -138, 0.4), rgb(brown), LINE, INK)
                .inked(leaf(10, -80, 2, -150, 0.38), rgb(brown), LINE, INK)
                .fill(BODY, rgb(brown))
                .fill(within(oval(36, 14, 82, 78), BODY), fade(-60, rgb(0xFF8A2B), 70, rgb(0xEE4A23)))
                .fill(within(oval(12, 104, 76, 44), BODY), rgb(0xFFF1DA));
        polish(canvas, BODY, INK);
        wing(canvas, look, 0x7D4A2B);
        Eyes eyes = new Eyes(INK, 0xF2722A, 0xFFFFFF, 1);
        eyes.draw(canvas, look, 66, -22, 21, -1);
        eyes.draw(canvas, look, 18, -20, 25, 1);
        beak(canvas, look, 42, 18, 76);
    }

    private static void wren(Canvas canvas, Look look) {
        int blue = 0x3FA9F5;
        for (double[] tip : new double[][] {{-166, -92}, {-138, -138}, {-96, -160}}) {
            canvas.inked(
                    leaf(-62, -10, tip[0], tip[1], 0.24), fade(-150, rgb(0x7FD8FF), -40, rgb(0x2160C4)), LINE, INK);
        }
        canvas.stroke(curves(14, -92, 6, -140, 44, -132), 9, rgb(INK))
                .inked(circle(46, -131, 13), rgb(0x7FD8FF), LINE, INK)
                .fill(BODY, fade(-90, rgb(0x6CCBFF), 80, rgb(0x2A84E0)))
                .fill(within(oval(14, 88, 84, 56), BODY), rgb(0xF4FAFF))
                .fill(within(Shapes.thick(curves(-100, -30, -30, 6, 100, -24), 34), BODY), rgb(0x1D3F94));
        polish(canvas, BODY, INK);
        wing(canvas, look, 0x2468CC);
        Eyes eyes = new Eyes(INK, blue, 0xFFFFFF, 1);
        eyes.draw(canvas, look, 68, -22, 25, -1);
        eyes.draw(canvas, look, 10, -18, 31, 1);
        beak(canvas, look, 40, 28, 62);
    }

    /** Black as the eight ball, whose number he wears. */
    private static void owl(Canvas canvas, Look look) {
        int ink = 0x0E0C14;
        int coat = 0x3A3850;
        Shape tuft = blob(-82, -46, -104, -90, -96, -138, -70, -102, -26, -88);
        canvas.inked(tuft, rgb(coat), LINE, ink)
                .inked(Shapes.mirrored(tuft), rgb(coat), LINE, ink)
                .inked(leaf(-70, 30, -146, 56, 0.4), rgb(0x2A283B), LINE, ink)
                .fill(BODY, fade(-90, rgb(0x4C4A68), 90, rgb(0x232233)))
                .fill(Shapes.union(circle(-20, -24, 46), circle(48, -24, 42)), rgb(0xCFC8DC))
                .fill(circle(10, 60, 29), rgb(0xFFFBF0))
                .stroke(circle(10, 50, 7.5), 5.5, rgb(ink))
                .stroke(circle(10, 67, 9.5), 5.5, rgb(ink));
        polish(canvas, BODY, ink);
        wing(canvas, look, 0x2A283B);
        Eyes eyes = new Eyes(ink, 0x7B7695, 0xFFC935, 0.6);
        eyes.draw(canvas, look == Look.OPEN ? Look.SLY : look, 50, -24, 27, -1);
        eyes.draw(canvas, look == Look.OPEN ? Look.SLY : look, -16, -24, 30, 1);
        canvas.inked(
                blob(4, -4, 20, -16, 35, -4, 34, 16, 20, 32, 6, 16, 4, -4),
                fade(-10, rgb(0xFFC24A), 30, rgb(0xE5791B)),
                5,
                ink);
    }

    private static void wing(Canvas canvas, Look look, int colour) {
        double lift = look == Look.FIERCE ? -34 : look == Look.CROSSED ? 22 : 0;
        for (int feather = 2; feather >= 0; feather--) {
            canvas.inked(leaf(-38, 26, -112 + 9 * feather, 28 + lift + 20 * feather, 0.36), rgb(colour), 5, INK);
        }
    }

    private static void beak(Canvas canvas, Look look, double x, double y, double length) {
        double gape = look == Look.FIERCE ? 24 : look == Look.CROSSED ? 15 : 3;
        canvas.fill(Shapes.polygon(x - 8, y + 4, x + length * 0.7, y, x + length * 0.6, y + gape + 4), rgb(0x7A1620))
                .inked(
                        blob(
                                x - 12,
                                y + 4,
                                x + 20,
                                y + 4 + gape / 2,
                                x + length * 0.75,
                                y + gape + 2,
                                x + 16,
                                y + 34 + gape / 3,
                                x - 12,
                                y + 4),
                        rgb(0xEE9A1E),
                        5,
                        INK)
                .inked(
                        blob(x - 14, y + 4, x + 2, y - 34, x + length, y + 2 - gape / 4, x + 24, y + 10, x - 14, y + 4),
                        fade(y - 18, rgb(0xFFE36B), y + 8, rgb(0xFFB929)),
                        5,
                        INK);
    }
}
