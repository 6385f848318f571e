package baize.arcade.art;

import static baize.arcade.art.Canvas.fade;
import static baize.arcade.art.Canvas.rgb;
import static baize.arcade.art.Canvas.rgba;
import static baize.arcade.art.Shapes.blob;
import static baize.arcade.art.Shapes.box;
import static baize.arcade.art.Shapes.circle;
import static baize.arcade.art.Shapes.moved;
import static baize.arcade.art.Shapes.oval;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.util.Map;
import java.util.Random;

/** The ground, and the hills and ledges that levels stand on. */
final class LandArt {
    private static final int GRASS_LIGHT = 0x9BDB4F;
    private static final int GRASS = 0x4FAE45;
    private static final int GRASS_DARK = 0x24702F;
    private static final int SOIL = 0x80522F;
    private static final int DEEP_SOIL = 0x38231A;

    private LandArt() {}

    static void paint(Map<String, Canvas> pictures) {
        pictures.put(
                "bodies/hill",
                land(
                        900,
                        200,
                        blob(
                                0, 200, 90, 190, 150, 100, 210, 0, 280, 0, 450, 0, 620, 0, 690, 0, 750, 100, 810, 190,
                                900, 200)));
        pictures.put(
                "bodies/mesa",
                land(
                        600,
                        300,
                        blob(
                                0, 300, 60, 200, 40, 70, 20, 0, 80, 0, 300, 0, 520, 0, 580, 0, 560, 70, 540, 200, 600,
                                300)));
        pictures.put(
                "bodies/crag",
                land(
                        240,
                        500,
                        blob(
                                0, 500, 60, 380, 50, 240, 40, 140, 60, 50, 75, 0, 120, 0, 170, 0, 182, 70, 200, 170,
                                190, 270, 185, 400, 240, 500)));
        pictures.put(
                "bodies/ledge",
                land(
                        440,
                        150,
                        blob(
                                30, 0, 220, 0, 410, 0, 455, 0, 430, 45, 400, 90, 330, 95, 290, 150, 220, 148, 160, 150,
                                120, 100, 40, 95, 10, 45, -15, 0, 30, 0)));
        pictures.put("backdrop/ground", ground());
        pictures.put("backdrop/grass", grass());
    }

    private static Canvas land(int width, int height, Shape shape) {
        Random random = new Random(width);
        Canvas canvas = new Canvas(width, height)
                .fill(shape, fade(0, rgb(0x9A6A3E), height, rgb(SOIL)))
                .lockOutline();
        soil(canvas, width, height, random);
        canvas.bevel(shape, 16, rgba(0xE0B070, 0.25), rgba(0x2A160C, 0.12));
        Area turf = Shapes.minus(shape, moved(shape, 0, 24));
        Area fringe = new Area(turf);
        for (int x = 0; x < width; x += 15) {
            for (int y = 0; y < height; y += 2) {
                if (turf.contains(x, y) && turf.contains(x, y + 8) && !turf.contains(x, y + 10)) {
                    fringe.add(new Area(circle(x, y + 7, random.nextDouble(7, 11))));
                }
            }
        }
        return canvas.fill(moved(fringe, 0, 6), rgba(0x2A160C, 0.4))
                .fill(moved(fringe, 0, 2.5), rgb(GRASS_DARK))
                .fill(fringe, rgb(GRASS))
                .fill(Shapes.minus(shape, moved(shape, 0, 11)), rgb(GRASS_LIGHT))
                .stroke(Shapes.within(Shapes.thick(shape, 4), box(0, -5, width, height + 1)), 0.5, rgba(0x23301A, 0.5));
    }

    /** Strata and pebbles, which repeat across the width. */
    private static void soil(Canvas canvas, int width, int height, Random random) {
        for (int y = 55; y < height; y += 46) {
            double phase = random.nextDouble(6);
            Path2D stratum = Shapes.lines(-8, y + 7 * Math.sin(phase));
            for (int x = 0; x <= width + 8; x += 8) {
                double turn = 2 * Math.PI * x / width;
                stratum.lineTo(x, y + 7 * Math.sin(2 * turn + phase) + 3 * Math.sin(7 * turn + 2 * phase));
            }
            canvas.stroke(stratum, random.nextDouble(9, 20), rgba(0x2A160C, 0.13));
        }
        for (int i = 0; i < width * height / 3600; i++) {
            double size = 3 + 11 * Math.pow(random.nextDouble(), 3);
            double x = random.nextDouble(20, width - 20);
            double y = random.nextDouble(45, height);
            canvas.fill(oval(x + 1, y + 2.5, size * 1.3, size), rgba(0x1E100A, 0.4))
                    .fill(oval(x, y, size * 1.3, size), rgba(0xB9926A, 0.6))
                    .fill(oval(x - size * 0.3, y - size * 0.35, size * 0.6, size * 0.35), rgba(0xF0D8B0, 0.35));
        }
    }

    /** A tile that hangs from y = 0, and ends in the plain colour that the game continues downwards. */
    private static Canvas ground() {
        Random random = new Random(5);
        Canvas canvas = new Canvas(1024, 256).fill(box(0, 0, 1024, 256), rgb(SOIL));
        soil(canvas, 1024, 256, random);
        canvas.fill(box(0, 30, 1024, 226), fade(30, rgba(DEEP_SOIL, 0), 246, rgb(DEEP_SOIL)));
        Area turf = new Area(box(0, 0, 1024, 26));
        for (int x = 0; x <= 1024; x += 16) {
            turf.add(new Area(circle(x, 25, x % 1024 == 0 ? 9 : random.nextDouble(8, 13))));
        }
        return canvas.fill(moved(turf, 0, 7), rgba(0x2A160C, 0.4))
                .fill(moved(turf, 0, 3), rgb(GRASS_DARK))
                .fill(turf, fade(8, rgb(GRASS), 36, rgb(0x3C963B)))
                .fill(box(0, 0, 1024, 10), rgb(GRASS_LIGHT));
    }

    /** Blades and daisies that stand on the ground, in front of the bodies. */
    private static Canvas grass() {
        Random random = new Random(6);
        Canvas canvas = new Canvas(1024, 32);
        for (int i = 0; i < 420; i++) {
            double x = random.nextDouble(8, 1016);
            double tall = 7 + 15 * Math.pow(random.nextDouble(), 3);
            canvas.fill(
                    Shapes.leaf(x, 34, x + random.nextGaussian() * 3, 28 - tall, 0.2),
                    rgb(Canvas.mix(GRASS, GRASS_LIGHT, random.nextDouble(0.3, 1))));
        }
        for (int x = 60; x < 1000; x += random.nextInt(90, 260)) {
            canvas.stroke(Shapes.curves(x, 32, x - 2, 20, x + 1, 10), 1.6, rgb(GRASS_DARK))
                    .stroke(Shapes.star(x + 1, 9, 6, 5, 2), 2.4, rgb(0xFFFDF2))
                    .fill(circle(x + 1, 9, 2.4), rgb(0xF7C13B));
        }
        return canvas;
    }
}
