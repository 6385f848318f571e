package baize.arcade.art;

import static baize.arcade.art.Canvas.fade;
import static baize.arcade.art.Canvas.glow;
import static baize.arcade.art.Canvas.rgb;
import static baize.arcade.art.Canvas.rgba;
import static baize.arcade.art.Shapes.box;
import static baize.arcade.art.Shapes.circle;
import static baize.arcade.art.Shapes.curves;
import static baize.arcade.art.Shapes.pill;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Area;
import java.util.Map;

/** The sling, and the white shapes that the game tints for smoke, feathers and sparks. */
final class PropArt {
    private static final int INK = 0x2E170B;

    private PropArt() {}

    static void paint(Map<String, Canvas> pictures) {
        pictures.put("effects/sling-back", prong(1));
        pictures.put("effects/sling-front", prong(-1));
        pictures.put("effects/sling-post", post());
        pictures.put("effects/puff", puff());
        pictures.put(
                "effects/feather",
                Canvas.centred(64, 64)
                        .inked(Shapes.leaf(-24, 6, 28, -6, 0.42), Color.WHITE, 3, 0x8A8A8A)
                        .stroke(Shapes.lines(-29, 7, 14, -3), 2.5, rgb(0x8A8A8A)));
        pictures.put("effects/spark", Canvas.centred(64, 64).fill(Shapes.star(0, 0, 4, 31, 7), Color.WHITE));
        pictures.put(
                "effects/glow",
                Canvas.centred(128, 128)
                        .fill(circle(0, 0, 64), glow(0, 0, 64, Color.WHITE, rgba(0xFFFFFF, 0.35), rgba(0xFFFFFF, 0))));
        pictures.put(
                "effects/dot",
                Canvas.centred(32, 32)
                        .fill(circle(0, 0, 15), rgba(0x1A2030, 0.55))
                        .fill(circle(0, 0, 11), Color.WHITE));
    }

    /** One arm of the fork, which is turned from an old cue. The bird sits at the picture's centre. */
    private static Canvas prong(int side) {
        Shape path = curves(0, 92, side * 46, 72, side * 40, -8);
        Shape arm = Shapes.thick(path, 23);
        Canvas canvas = Canvas.centred(256, 240)
                .fill(arm, fade(-20, rgb(side < 0 ? 0xB9763A : 0x92592B), 100, rgb(side < 0 ? 0x7B4420 : 0x633518)))
                .stroke(Shapes.moved(path, -4, -1), 4, rgba(0xFFE2B0, 0.4))
                .stroke(arm, 4, rgb(INK))
                .inked(pill(side * 40 - 14, -7, 28, 17, 4), rgb(0x1F8A4E), 3.5, INK)
                .inked(pill(side * 40 - 13, -22, 26, 13, 5), fade(-22, rgb(0xFFE7A6), -9, rgb(0xC8932F)), 3.5, INK);
        return side > 0
                ? canvas
                : canvas.inked(pill(-19, 84, 38, 26, 6), fade(84, rgb(0xFFE7A6), 110, rgb(0xB8822A)), 4, INK);
    }

    /** Stretched to reach the ground. */
    private static Canvas post() {
        Canvas canvas = new Canvas(32, 128).fill(box(0, 0, 32, 128), rgb(INK)).fill(box(4, 0, 24, 128), rgb(0x8A4E24));
        return canvas.fill(Shapes.polygon(4, 128, 4, 84, 10, 40, 16, 84, 22, 40, 28, 84, 28, 128), rgb(0x3B2214))
                .fill(box(7, 0, 5, 128), rgba(0xFFE2B0, 0.35))
                .fill(box(22, 0, 6, 128), rgba(0, 0.2));
    }

    /** The manual's example of a player's drawing: hollow, with a hole in its handle. */
    static Canvas teacup() {
        Shape bowl = Shapes.blob(
                4, 4, 4, 200, 110, 250, 110, 275, 84, 277, 170, 277, 256, 277, 230, 275, 230, 250, 336, 200, 336, 4);
        Shape hollow = Shapes.blob(30, 0, 34, 215, 170, 222, 306, 215, 310, 0);
        Shape handle = Shapes.thick(curves(326, 56, 404, 30, 402, 104, 396, 166, 296, 172), 22);
        Area cup = Shapes.minus(Shapes.union(bowl, handle), hollow);
        return new Canvas(420, 280)
                .inked(cup, rgb(0xF7F2E6), 6, 0x2B3A67)
                .fill(Shapes.union(circle(170, 249, 11), circle(138, 249, 6), circle(202, 249, 6)), rgb(0x3F6FD0));
    }

    private static Canvas puff() {
        Area cloud = new Area(circle(0, 0, 38));
        for (int i = 0; i < 7; i++) {
            cloud.add(new Area(circle(36 * Math.cos(i * 0.9), 36 * Math.sin(i * 0.9), 19 + i * 5 % 8)));
        }
        return Canvas.centred(128, 128)
                .fill(cloud, Color.WHITE)
                .fill(Shapes.minus(cloud, Shapes.moved(cloud, -6, -10)), rgb(0xD5D7E2));
    }
}
