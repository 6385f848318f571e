package baize.arcade.art;

import static baize.arcade.art.BirdArt.LINE;
import static baize.arcade.art.Canvas.fade;
import static baize.arcade.art.Canvas.rgb;
import static baize.arcade.art.Canvas.rgba;
import static baize.arcade.art.Shapes.blob;
import static baize.arcade.art.Shapes.circle;
import static baize.arcade.art.Shapes.curves;
import static baize.arcade.art.Shapes.leaf;
import static baize.arcade.art.Shapes.mirrored;
import static baize.arcade.art.Shapes.oval;

import baize.arcade.art.Eyes.Look;
import java.awt.Shape;
import java.awt.geom.Area;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The moths, who have eaten the club's baize: a plain one, a guard in a thimble, and their queen. */
final class MothArt {
    private static final int INK = 0x33193F;
    private static final int BAIZE = 0x1F9D57;
    private static final Map<String, Look> MOODS =
            Map.of("calm", Look.OPEN, "blink", Look.SHUT, "scared", Look.WIDE, "hurt", Look.CROSSED, "smug", Look.SLY);

    private MothArt() {}

    static void paint(Map<String, Canvas> pictures) {
        BirdArt.portraits(pictures, "moth", 80, MOODS, (canvas, look) -> moth(canvas, look, 0xD3A8F2, 0x9A62CE));
        BirdArt.portraits(pictures, "moth-guard", 88, MOODS, (canvas, look) -> {
            moth(canvas, look, 0xBBA6F0, 0x7A62C8);
            thimble(canvas);
        });
        BirdArt.portraits(pictures, "moth-queen", 130, MOODS, (canvas, look) -> {
            moth(canvas, look == Look.OPEN ? Look.SLY : look, 0xF7A9D8, 0xC8559F);
            crown(canvas);
        });
    }

    private static void moth(Canvas canvas, Look look, int light, int dark) {
        wingAndFeeler(canvas, look, dark, shape -> shape);
        wingAndFeeler(canvas, look, dark, Shapes::mirrored);
        Area fur = new Area(circle(0, 0, 90));
        Area ruff = new Area(oval(0, 104, 80, 40));
        for (int i = 0; i < 18; i++) {
            double angle = 2 * Math.PI * i / 18;
            fur.add(new Area(circle(82 * Math.sin(angle), 82 * Math.cos(angle), 18)));
        }
        for (int x = -66; x <= 66; x += 22) {
            ruff.add(new Area(circle(x, 78 - x * x / 220.0, 15)));
        }
        canvas.fill(fur, fade(-80, rgb(light), 100, rgb(dark))).fill(Shapes.within(ruff, fur), rgb(0xFFF3DC));
        BirdArt.polish(canvas, fur, INK);
        canvas.fill(oval(-62, 20, 15, 9), rgba(0xFF5C8A, 0.45)).fill(oval(56, 20, 15, 9), rgba(0xFF5C8A, 0.45));
        Eyes eyes = new Eyes(INK, dark, 0xFFFFFF, -1);
        eyes.draw(canvas, look, -36, -18, 27, 1);
        eyes.draw(canvas, look, 28, -18, 27, -1);
        mouth(canvas, look);
    }

    private static void wingAndFeeler(Canvas canvas, Look look, int dark, UnaryOperator<Shape> side) {
        double lift = look == Look.WIDE ? -24 : look == Look.CROSSED ? 26 : 0;
        Shape upper =
                blob(60, 10, 70, -84 + lift, 152, -86 + lift, 186, -30 + lift, 140, 16 + lift / 2, 100, 34, 60, 10);
        canvas.inked(side.apply(blob(60, 20, 150, 0, 146, 56, 120, 100, 60, 50)), rgb(0xE9CFA0), LINE - 1, INK)
                .inked(side.apply(upper), fade(-90, rgb(0xFFF0CE), 30, rgb(0xE9C58C)), LINE - 1, INK)
                .fill(side.apply(circle(132, -38 + lift, 19)), rgb(dark))
                .fill(side.apply(circle(132, -38 + lift, 8)), rgb(0xFFF0CE));
        double droop = look == Look.CROSSED ? 36 : 0;
        canvas.stroke(side.apply(curves(24, -88, 28, -118, 48, -128 + droop / 3)), 7, rgb(INK))
                .inked(side.apply(leaf(40, -122, 92 + droop / 2, -168 + 1.6 * droop, 0.42)), rgb(0xFFD772), 5, INK)
                .stroke(side.apply(Shapes.lines(44, -125, 76 + droop / 3, -154 + droop * 1.1)), 3, rgba(INK, 0.6));
    }

    private static void mouth(Canvas canvas, Look look) {
        if (look == Look.WIDE) {
            canvas.inked(oval(-4, 42, 15, 19), rgb(0x6B1437), 5, INK)
                    .inked(blob(74, -66, 56, -36, 74, -32, 92, -36, 74, -66), rgb(0xA5E8FF), 4, INK);
        } else if (look == Look.CROSSED) {
            canvas.inked(oval(8, 46, 10, 14), rgb(0xFF7C9C), 4, INK)
                    .stroke(curves(-32, 40, -20, 26, -6, 36, 8, 44, 24, 32), 6, rgb(INK));
        } else {
            Shape grin = blob(-38, 24, -4, 34, 32, 22, 24, 58, -4, 58, -32, 56, -38, 24);
            canvas.inked(grin, rgb(0x6B1437), 5, INK);
            // A scrap of the table, half eaten.
            canvas.inked(Shapes.polygon(-2, 44, 26, 36, 52, 62, 40, 66, 40, 78, 26, 72, 18, 82), rgb(BAIZE), 4, INK);
            Shape tooth = Shapes.pill(0.5, 29, 14, 17, 3);
            canvas.inked(Shapes.moved(tooth, -4, 0), rgb(0xFFFFFF), 3.5, INK)
                    .inked(Shapes.moved(mirrored(tooth), -4, 0), rgb(0xFFFFFF), 3.5, INK);
        }
    }

    private static void thimble(Canvas canvas) {
        Shape cap = blob(-68, -62, -62, -110, -50, -136, 0, -166, 50, -136, 62, -110, 68, -62);
        canvas.fill(cap, fade(-160, rgb(0xF1F4F8), -60, rgb(0x9AA3B2)));
        for (int row = 0; row < 4; row++) {
            for (double x = -44 + row % 2 * 9 + row * 2; x < 50 - row * 3; x += 18) {
                canvas.fill(circle(x, -84 - row * 15, 4.2), rgba(0x4B5364, 0.65));
            }
        }
        canvas.bevel(cap, 12, rgba(0xFFFFFF, 0.5), rgba(0x39404F, 0.25))
                .stroke(cap, LINE, rgb(INK))
                .inked(Shapes.pill(-80, -72, 160, 20, 10), fade(-72, rgb(0xFFE29A), -52, rgb(0xC8932F)), 6, INK);
    }

    private static void crown(Canvas canvas) {
        Shape crown = Shapes.polygon(-46, -78, -62, -142, -28, -116, 0, -160, 28, -116, 62, -142, 46, -78);
        canvas.inked(crown, fade(-160, rgb(0xFFEB9B), -80, rgb(0xDE9E2B)), 6, INK)
                .inked(circle(0, -100, 10), rgb(BAIZE), 4, INK);
        for (int x = -62; x <= 62; x += 62) {
            canvas.inked(circle(x, x == 0 ? -162 : -144, 9), rgb(0xFFF8E6), 4, INK);
        }
    }
}
