package baize.arcade.art;

import static baize.arcade.art.Canvas.fade;
import static baize.arcade.art.Canvas.glow;
import static baize.arcade.art.Canvas.mix;
import static baize.arcade.art.Canvas.rgb;
import static baize.arcade.art.Canvas.rgba;
import static baize.arcade.art.Shapes.box;
import static baize.arcade.art.Shapes.circle;
import static baize.arcade.art.Shapes.moved;
import static baize.arcade.art.Shapes.oval;
import static baize.arcade.art.Shapes.polygon;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** The layers behind a level, for each time of day. Each layer repeats from side to side. */
final class BackdropArt {
    private static final int WIDTH = 2048;

    /** A time of day. Distance fades everything towards {@code haze}. */
    private record Palette(String name, int haze, int rock, int snow, int field, int leaf, int wall, int window) {}

    private BackdropArt() {}

    static void paint(Map<String, Canvas> pictures) {
        for (Palette palette : new Palette[] {
            new Palette("day", 0xD3EEF2, 0x7FA9D6, 0xF4FAFF, 0x7CC47F, 0x4C9F6E, 0xF3E6CE, 0x6E93B5),
            new Palette("dusk", 0xFBBE8B, 0x8E5F9A, 0xFFD9C2, 0x8A6F82, 0x54506F, 0xD9A08E, 0xFFE9A0),
            new Palette("night", 0x3C5590, 0x22306A, 0x8198D4, 0x1F4063, 0x15324F, 0x3F5488, 0xFFD877)
        }) {
            pictures.put("backdrop/" + palette.name() + "-far", mountains(palette));
            pictures.put("backdrop/" + palette.name() + "-middle", fields(palette));
            pictures.put("backdrop/" + palette.name() + "-near", hedges(palette));
        }
        for (int i = 1; i <= 3; i++) {
            pictures.put("backdrop/cloud-" + i, cloud(new Random(i * 31L)));
        }
        pictures.put("backdrop/sun", halo(0xFFF3C4).fill(circle(0, 0, 30), rgb(0xFFFBE8)));
        pictures.put("backdrop/moon", moon());
    }

    private static Canvas halo(int colour) {
        return Canvas.centred(256, 200)
                .fill(
                        circle(0, 0, 100),
                        glow(0, 0, 100, rgba(colour, 1), rgba(colour, 0.45), rgba(colour, 0.12), rgba(colour, 0)));
    }

    private static Canvas moon() {
        Canvas canvas = halo(0x7F9BE0).fill(circle(0, 0, 30), rgb(0xF6F4E6));
        for (double[] crater : new double[][] {{-10, -9, 7}, {11, 5, 5}, {-4, 15, 4}, {9, -15, 3}, {-18, 7, 2.5}}) {
            canvas.fill(circle(crater[0], crater[1], crater[2]), rgba(0x9DA6C4, 0.35));
        }
        return canvas;
    }

    private static Canvas mountains(Palette palette) {
        Random random = new Random(11);
        Canvas canvas = new Canvas(WIDTH, 400);
        for (int range = 0; range < 2; range++) {
            double distance = range == 0 ? 0.5 : 0.1;
            for (int peak = 0; peak < 6; peak++) {
                double x = (peak + range * 0.5 + random.nextDouble(-0.15, 0.15)) * WIDTH / 6;
                double top = random.nextDouble(10, 120) + range * 70;
                long seed = random.nextLong();
                for (int tile = -1; tile <= 1; tile++) {
                    mountain(canvas, palette, x + tile * WIDTH, top, distance, new Random(seed));
                }
            }
        }
        return canvas.lockOutline()
                .fill(box(0, 0, WIDTH, 400), fade(130, rgba(palette.haze(), 0), 380, rgba(palette.haze(), 0.9)));
    }

    private static void mountain(Canvas canvas, Palette palette, double x, double top, double distance, Random random) {
        Path2D outline = Shapes.lines(x - 1.25 * (420 - top), 420);
        Path2D shadow = Shapes.lines(x + 900, top - 10, x, top - 10, x, top);
        Path2D snowLine = Shapes.lines(x - 200, 0);
        for (int step = -5; step <= 6; step++) {
            double down = (420 - top) * Math.abs(step) / 6;
            outline.lineTo(
                    x + Math.signum(step) * down * 1.25 + (step == 0 ? 0 : random.nextDouble(-22, 22)), top + down);
            snowLine.lineTo(x + step * 24, top + 52 + (step % 2 == 0 ? 14 : -8) + random.nextDouble(14));
            if (step > 0) {
                shadow.lineTo(x + down * 0.2 + (step % 2 == 0 ? 22 : -16), top + down);
            }
        }
        snowLine.lineTo(x + 200, 0);
        shadow.lineTo(x + 900, 420);
        canvas.fill(outline, rgb(mix(palette.rock(), palette.haze(), distance)))
                .fill(Shapes.within(snowLine, outline), rgb(mix(palette.snow(), palette.haze(), distance)))
                .fill(Shapes.within(shadow, outline), rgba(mix(palette.rock(), 0x101848, 0.6), 0.24 - distance * 0.2));
    }

    private static DoubleUnaryOperator ridge(double level, double swell, double phase) {
        return x -> level
                + swell * Math.sin(4 * Math.PI * x / WIDTH + phase)
                + swell * 0.45 * Math.sin(10 * Math.PI * x / WIDTH + 3 * phase);
    }

    private static Shape below(DoubleUnaryOperator ridge, int height) {
        Path2D hill = Shapes.lines(-8, height);
        for (int x = -8; x <= WIDTH + 8; x += 8) {
            hill.lineTo(x, ridge.applyAsDouble(x));
        }
        hill.lineTo(WIDTH + 8, height);
        return hill;
    }

    private static Canvas fields(Palette palette) {
        Random random = new Random(12);
        Canvas canvas = new Canvas(WIDTH, 320);
        for (int layer = 0; layer < 2; layer++) {
            double distance = layer == 0 ? 0.5 : 0.25;
            DoubleUnaryOperator ridge = ridge(140 + 70 * layer, 28, 1 + 2.2 * layer);
            int leaf = mix(palette.leaf(), palette.haze(), distance);
            for (int i = 0; i < 46; i++) {
                double x = 60 + (i % 8) * 250 + random.nextDouble(-35, 110) + layer * 40;
                fir(
                        canvas,
                        x % (WIDTH - 40) + 20,
                        ridge.applyAsDouble(x % (WIDTH - 40) + 20) + 6,
                        random.nextDouble(26, 48) + 10 * layer,
                        leaf);
            }
            if (layer == 0) {
                club(canvas, palette, 620, ridge.applyAsDouble(620) + 14);
            }
            Shape hill = below(ridge, 320);
            int field = mix(palette.field(), palette.haze(), distance);
            canvas.fill(hill, fade(110 + 70 * layer, rgb(field), 330, rgb(mix(field, palette.haze(), 0.45))))
                    .fill(Shapes.minus(hill, moved(hill, 0, 5)), rgba(palette.snow(), 0.22));
        }
        return canvas;
    }

    private static void fir(Canvas canvas, double x, double y, double height, int colour) {
        for (int tier = 0; tier < 3; tier++) {
            double base = y - height * 0.26 * tier;
            double half = height * (0.3 - 0.065 * tier);
            canvas.fill(polygon(x - half, base, x, base - height * 0.5, x + half, base), rgb(colour));
        }
    }

    /** The billiard hall, seen from across the valley. */
    private static void club(Canvas canvas, Palette palette, double x, double y) {
        int wall = mix(palette.wall(), palette.haze(), 0.3);
        int roof = mix(mix(palette.leaf(), 0x9A4A44, 0.55), palette.haze(), 0.35);
        canvas.fill(box(x + 34, y - 88, 10, 26), rgb(roof))
                .fill(box(x - 62, y - 50, 124, 70), rgb(wall))
                .fill(polygon(x - 72, y - 48, x - 46, y - 76, x + 46, y - 76, x + 72, y - 48), rgb(roof))
                .fill(box(x - 10, y - 94, 20, 20), rgb(wall))
                .fill(polygon(x - 15, y - 93, x, y - 112, x + 15, y - 93), rgb(roof))
                .fill(circle(x, y - 84, 4.5), rgb(palette.window()));
        for (int i = -2; i <= 2; i++) {
            canvas.fill(Shapes.pill(x + i * 23 - 5, y - 41, 10, 19, 4), rgb(palette.window()));
        }
    }

    private static Canvas hedges(Palette palette) {
        Random random = new Random(13);
        Canvas canvas = new Canvas(WIDTH, 320);
        int leaf = mix(palette.leaf(), palette.haze(), 0.2);
        for (double x : new double[] {150, 290, 830, 1290, 1420, 1850}) {
            double size = random.nextDouble(0.7, 1.05);
            double crown = 320 - 190 * size;
            canvas.fill(
                    Shapes.blob(x - 14, 320, x - 4, 260, x - 6, crown, x, crown, x + 6, crown, x + 4, 260, x + 14, 320),
                    rgb(mix(leaf, 0x3A2418, 0.4)));
            Area foliage = new Area(oval(x, crown, 58 * size, 52 * size));
            for (int i = 0; i < 9; i++) {
                double angle = i * 0.7 + size;
                foliage.add(new Area(circle(
                        x + 56 * size * Math.cos(angle),
                        crown + 46 * size * Math.sin(angle),
                        random.nextDouble(24, 36) * size)));
            }
            foliage(canvas, foliage, leaf, palette);
        }
        int fence = mix(palette.wall(), leaf, 0.45);
        for (int x = 0; x <= WIDTH; x += 64) {
            canvas.fill(Shapes.pill(x - 4, 258, 8, 70, 3), rgb(fence));
        }
        canvas.fill(box(0, 268, WIDTH, 5), rgb(fence)).fill(box(0, 286, WIDTH, 5), rgb(fence));
        Area hedge = new Area(box(0, 308, WIDTH, 40));
        for (int x = 30; x < WIDTH - 30; x += 26) {
            double fullness = Math.max(0, Math.sin(6 * Math.PI * x / WIDTH) + 0.5 * Math.sin(22 * Math.PI * x / WIDTH));
            hedge.add(new Area(circle(x, 318 - 24 * fullness, random.nextDouble(16, 22) + 10 * fullness)));
        }
        foliage(canvas, hedge, mix(palette.leaf(), palette.haze(), 0.08), palette);
        return canvas;
    }

    private static void foliage(Canvas canvas, Shape shape, int leaf, Palette palette) {
        canvas.fill(shape, rgb(leaf))
                .bevel(shape, 13, rgba(mix(palette.field(), palette.snow(), 0.4), 0.4), rgba(0x0A1830, 0.14));
    }

    private static Canvas cloud(Random random) {
        Area cloud = new Area(Shapes.pill(20, 120, 472, 56, 28));
        for (int x = 90; x < 440; x += random.nextInt(48, 74)) {
            double radius = 26 + 46 * Math.sin(Math.PI * (x - 40) / 440) * random.nextDouble(0.55, 1.1);
            cloud.add(new Area(circle(x, 150 - radius * 0.75, radius)));
        }
        Area shape = Shapes.within(cloud, box(0, 0, 512, 176));
        return new Canvas(512, 180)
                .fill(shape, fade(50, rgb(0xFFFFFF), 176, rgb(0xDCE9F7)))
                .fill(Shapes.minus(shape, moved(shape, -8, -16)), rgba(0xB4C8E6, 0.4));
    }
}
