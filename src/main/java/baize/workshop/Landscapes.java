package baize.workshop;

import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** Landscapes: what the windows look out on, and the painting. */
final class Landscapes {
    private static final int WIDTH = 256;
    private static final int HEIGHT = 384;

    private Landscapes() {}

    static BufferedImage night() {
        var image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Canvas canvas = new Canvas(image).sky(0, 200, 0x0b1530, 0x22386a).sky(200, 320, 0x22386a, 0x8a6a78);
        var random = new Random(4);
        for (int star = 0; star < 60; star++) {
            canvas.disc(random.nextInt(WIDTH), random.nextInt(210), 0.5 + 0.6 * random.nextDouble(), 0xb8c4e4);
        }
        hills(canvas, WIDTH, HEIGHT, 280, 0x2a3054, 0x182040, 0x0b1224);
        return image;
    }

    static BufferedImage day() {
        var image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Canvas canvas = new Canvas(image).sky(0, 320, 0x7db4ee, 0xf2f4ec);
        var random = new Random(5);
        for (int puff = 0; puff < 40; puff++) {
            canvas.glow(
                    40 + puff % 3 * 85 + random.nextInt(70) - 35,
                    70 + puff * 2 % 3 * 50 + random.nextInt(14),
                    28,
                    0xffffff,
                    110);
        }
        hills(canvas, WIDTH, HEIGHT, 280, 0xa9c4c8, 0x86ac78, 0x55884a);
        return image;
    }

    /** A lake at sunset, 512 by 320. */
    static void paintSunset(Canvas canvas) {
        canvas.sky(0, 100, 0x3c5a6c, 0xc89a68)
                .sky(100, 200, 0xc89a68, 0xf8d488)
                .glow(330, 140, 190, 0xfff0c0, 210)
                .disc(330, 140, 17, 0xfff8e0);
        hills(canvas, 512, 320, 165, 0xb08a6c, 0x7c6858, 0x4a4c44);
        canvas.sky(238, 320, 0xdcae70, 0x38484c);
        var random = new Random(8);
        for (int ripple = 0; ripple < 46; ripple++) {
            double width = 8 + random.nextInt(30);
            canvas.box(330 + random.nextGaussian() * (6 + ripple) - width / 2, 240 + 1.5 * ripple, width, 1, 0xf8e0a4);
        }
        canvas.fill(Canvas.line(0, 250, 70, 262, 150, 292, 230, 320, 0, 320), 0x1e2620);
        for (int tree = 0; tree < 6; tree++) {
            fir(canvas, 14 + 24 * tree, 268 + 6 * tree, 170 - 21 * tree - random.nextInt(24), 0x1e2620);
        }
    }

    /** Three ranges, each nearer, lower and darker. */
    private static void hills(Canvas canvas, int width, int height, double top, int... colours) {
        for (int range = 0; range < colours.length; range++) {
            var noise = new TilingNoise(20 + range);
            Path2D ridge = Canvas.line(0, height);
            for (int x = 0; x <= width; x += 2) {
                double y = top + 26 * range + 70 * (noise.rough((double) x / width, 0, 3, 1, 4) - 0.5);
                ridge.lineTo(x, y);
                if (range == colours.length - 1 && noise.cell(x, 5) < 0.14) {
                    fir(canvas, x, y + 3, 14 + 16 * noise.cell(x, 6), colours[range]);
                }
            }
            ridge.lineTo(width, height);
            canvas.fill(ridge, colours[range]);
        }
    }

    private static void fir(Canvas canvas, double x, double ground, double height, int colour) {
        for (int tier = 0; tier < 7; tier++) {
            double base = ground - height * tier / 8;
            double half = height * 0.17 * (1 - tier / 8.0);
            canvas.fill(Canvas.line(x - half, base, x, base - height / 3.5, x + half, base), colour);
        }
    }
}
