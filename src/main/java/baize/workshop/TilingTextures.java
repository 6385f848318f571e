package baize.workshop;

import static baize.workshop.TilingNoise.ease;

import baize.hall.Rgb;
import baize.mesh.Vec3;
import java.awt.image.BufferedImage;

/** The textures that repeat: each is a colour for every point of the unit square. */
final class TilingTextures {
    private static final TilingNoise FIRST = new TilingNoise(1);
    private static final TilingNoise SECOND = new TilingNoise(2);
    private static final TilingNoise THIRD = new TilingNoise(3);

    /** A colour for each u across and v up. */
    @FunctionalInterface
    interface Pattern {
        Vec3 at(double u, double v);
    }

    private TilingTextures() {}

    /** Paints with four samples a pixel. */
    static BufferedImage paint(int width, int height, Pattern pattern) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Vec3 sum = Vec3.ZERO;
                for (int i = 0; i < 4; i++) {
                    sum = sum.plus(
                            pattern.at((x + 0.25 + 0.5 * (i & 1)) / width, 1 - (y + 0.25 + 0.5 * (i >> 1)) / height));
                }
                image.setRGB(x, y, Rgb.of(sum.x() / 4, sum.y() / 4, sum.z() / 4).packed());
            }
        }
        return image;
    }

    static Vec3 colour(int packed) {
        var rgb = new Rgb(packed);
        return new Vec3(rgb.r(), rgb.g(), rgb.b());
    }

    static Vec3 cloth(double u, double v) {
        double threads = FIRST.smooth(u, v, 96, 384) + SECOND.smooth(u, v, 384, 96) - 1;
        return Vec3.ONE.times(0.9 + 0.075 * threads + 0.075 * (THIRD.rough(u, v, 48, 48, 3) - 0.5));
    }

    static Vec3 walnut(double u, double v) {
        return colour(0x3d2618).towards(colour(0x8a5c3a), grain(u, v));
    }

    static Vec3 oak(double u, double v) {
        return colour(0x9a6f42).towards(colour(0xdcb984), grain(u + 0.37, v + 0.61));
    }

    /** Herringbone: blocks one cell wide and four long, laid on the diagonal. */
    static Vec3 parquet(double u, double v) {
        double x = 16 * (u + v);
        double y = 16 * (v - u);
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        int step = Math.floorMod(column - row, 8);
        boolean lying = step < 4;
        double along = lying ? step + x - column : 7 - step + y - row;
        double across = lying ? y - row : x - column;
        int startX = lying ? column - step : column;
        int startY = lying ? row : row - (7 - step);
        int first = Math.floorMod(startX + startY, 32);
        int second = Math.floorMod(startX - startY, 32);
        double tone = FIRST.cell(first, second);
        double figure = grain(along / 9 + tone * 7, across / 4 + SECOND.cell(first, second) * 5);
        double joint = Math.min(Math.min(along, 4 - along), Math.min(across, 1 - across));
        return colour(0x5a3a22)
                .towards(colour(0xb88a54), 0.12 + 0.36 * tone + 0.42 * figure + (lying ? 0.05 : 0))
                .times(0.55 + 0.45 * ease(joint / 0.05));
    }

    static Vec3 leather(double u, double v) {
        return Vec3.ONE.times(0.66 + 0.08 * ease(3 * FIRST.pebbles(u, v, 56)) + 0.3 * SECOND.rough(u, v, 4, 4, 5));
    }

    static Vec3 fabric(double u, double v) {
        double weave = Math.sin(2 * Math.PI * 48 * u) * Math.sin(2 * Math.PI * 48 * v);
        return Vec3.ONE.times(
                0.74 + 0.05 * weave + 0.12 * FIRST.smooth(u, v, 12, 96) + 0.12 * SECOND.smooth(u, v, 96, 12));
    }

    /** Overlapping fans, tone on tone. */
    static Vec3 wallpaper(double u, double v) {
        double y = 4 * v;
        for (int row = (int) Math.floor(y) - 1; ; row++) {
            double x = 2 * u + 0.5 * (row & 1);
            double dx = 2 * (x - Math.floor(x) - 0.5);
            double dy = y - row;
            double radius = Math.hypot(dx, dy);
            if (radius < 1 || dy < 0) {
                double rim = ease((radius - 0.9) / 0.04);
                double ribs = ease((Math.cos(10 * Math.atan2(dx, dy + 1)) - 0.8) / 0.2) * ease(2 * dy + 1.2);
                double body = 0.74 + 0.08 * (dy + 1) / 2 + 0.05 * FIRST.rough(u, v, 32, 32, 2);
                return Vec3.ONE.times(body).towards(new Vec3(1, 0.95, 0.8), Math.max(0.8 * rim, 0.3 * ribs));
            }
        }
    }

    static Vec3 plaster(double u, double v) {
        return Vec3.ONE.times(0.84 + 0.16 * FIRST.rough(u, v, 6, 6, 6));
    }

    static Vec3 marble(double u, double v) {
        double vein = Math.abs(Math.sin(Math.PI * (2 * u + v + 3 * FIRST.rough(u, v, 3, 3, 6))));
        return colour(0x8d8a88)
                .towards(colour(0xf4f1ea), Math.pow(vein, 0.35) * (0.8 + 0.2 * SECOND.rough(u, v, 5, 5, 4)));
    }

    static Vec3 brick(double u, double v) {
        int course = (int) (8 * v);
        double x = 4 * u + 0.5 * (course & 1);
        double joint = Math.min(2 * toEdge(x), toEdge(8 * v)) + 0.06 * (THIRD.rough(u, v, 32, 32, 2) - 0.5);
        Vec3 clay = colour(0x7c3a28).towards(colour(0xb4664a), FIRST.cell((int) x % 4, course));
        return colour(0xb0a898)
                .towards(clay, ease((joint - 0.05) / 0.04))
                .times(0.75 + 0.4 * SECOND.rough(u, v, 24, 24, 4));
    }

    static Vec3 tiles(double u, double v) {
        boolean dark = (((int) (4 * u) + (int) (4 * v)) & 1) == 0;
        Vec3 stone = marble(dark ? u : v, dark ? v : u).times(dark ? 0.22 : 1);
        return colour(0x55504a).towards(stone, ease(Math.min(toEdge(4 * u), toEdge(4 * v)) / 0.02));
    }

    /** The distance to the nearest whole number. */
    static double toEdge(double value) {
        return Math.abs(value - Math.rint(value));
    }

    /** Wood whose grain runs along u: wandering growth rings, broad streaks and fine pores. */
    private static double grain(double u, double v) {
        double rings = 9 * v + 3.2 * FIRST.rough(u, v, 2, 4, 3);
        double ring = rings - Math.floor(rings);
        double band = ring < 0.8 ? 1 - ring / 0.8 : (ring - 0.8) / 0.2;
        return 0.2 * band + 0.5 * SECOND.rough(u, v, 2, 14, 4) + 0.3 * THIRD.rough(u, v, 12, 128, 2);
    }
}
