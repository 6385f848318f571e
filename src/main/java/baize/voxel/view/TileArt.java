package baize.voxel.view;

import baize.voxel.world.ColumnRandom;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Paints the tiles, a pixel at a time. Each repeats without a seam; x runs right and y up. Colours are 0xAARRGGBB. */
final class TileArt {
    static final int SIZE = 16;

    private static final int OPAQUE = 0xff000000;
    private static final int GRASS = 0x72a04a;
    private static final int STEM = 0x62a040;

    /** The figure on the 8-ball, from the top. */
    private static final String[] EIGHT = {".##.", "#..#", ".##.", "#..#", "#..#", ".##."};

    /** By {@link Tile#layer}, and then row by row. */
    private static final int[][] PIXELS = Arrays.stream(Tile.values())
            .map(tile -> IntStream.range(0, SIZE * SIZE)
                    .map(i -> paint(tile, i % SIZE, i / SIZE))
                    .toArray())
            .toArray(int[][]::new);

    private TileArt() {}

    static int pixel(Tile tile, int x, int y) {
        return PIXELS[tile.layer()][y * SIZE + x];
    }

    static IntStream pixels(Tile tile) {
        return Arrays.stream(PIXELS[tile.layer()]);
    }

    private static int paint(Tile tile, int x, int y) {
        return switch (tile) {
            case GRASS -> grass(x, y);
            case TURF_EDGE -> turfEdge(x, y);
            case DIRT -> dirt(x, y);
            case STONE -> rock(0x9a9a9c, x, y);
            case BEDROCK -> rock(0x5c5a66, x, y);
            case BARK -> shade(0x7c6044, 0.8 + 0.25 * chance(1, x, 0) + 0.16 * chance(2, x, (y + 3 * x) % SIZE / 4));
            case BIRCH_BARK ->
                chance(16, (x + 7 * y) % SIZE / 4, y) < 0.13 ? shade(0x57504a, 1) : speckle(0xccc9c4, x, y);
            case RINGS -> treeRings(x, y);
            case LEAVES -> foliage(0x477c3a, 0x76a84a, x, y);
            case BIRCH_LEAVES -> foliage(0x729440, 0x9cb456, x, y);
            case PINE_LEAVES -> foliage(0x326c4c, 0x54945c, x, y);
            case MAPLE_LEAVES -> foliage(0x9c5434, 0xbc8a44, x, y);
            case BLOSSOM -> foliage(0xa87c9c, 0xccb0cc, x, y);
            case PLANKS -> brickPattern(0xb08650, 0x80603a, 16, 4, x, y);
            case BRICK -> brickPattern(0x80504a, 0x8c7c76, 8, 4, x, y);
            case PAVING -> brickPattern(0xa6a29c, 0x8a8682, 8, 8, x, y);
            case SLATES -> shade(brickPattern(0x4a6c6c, 0x38555a, 4, 8, x, y), 1.1 - 0.035 * (y % 8));
            case LANTERN -> lantern(x, y);
            case GLASS -> glass(x, y);
            case TUFT -> tuft(x, y);
            case POPPIES -> flowers(0xdc4436, x, y);
            case DAISIES -> flowers(0xf4f2ee, x, y);
            case CORNFLOWERS -> flowers(0x7484f0, x, y);
            case WINDOW -> window(x, y);
            case EIGHT_BALL -> eightBall(x, y);
            case PAINT -> shade(0xffffff, 0.96 + 0.04 * chance(4, x, y));
        };
    }

    /** The pixel at a place measured in tiles, which repeat. */
    static int at(Tile tile, double u, double v) {
        return pixel(
                tile,
                Math.floorMod((long) Math.floor(u * SIZE), SIZE),
                Math.floorMod((long) Math.floor(v * SIZE), SIZE));
    }

    static int shade(int rgb, double factor) {
        int shaded = OPAQUE;
        for (int shift = 0; shift <= 16; shift += 8) {
            shaded |= (int) Math.min(255, ((rgb >> shift) & 255) * factor) << shift;
        }
        return shaded;
    }

    /** As {@link #shade}, but keeping the alpha. */
    static int lit(int argb, double factor) {
        return shade(argb, factor) & (argb | ~OPAQUE);
    }

    /** Whether a pixel is drawn, rather than cut away. */
    static boolean isSolid(int argb) {
        return argb >>> 24 >= 0x80;
    }

    private static int grass(int x, int y) {
        return shade(GRASS, 0.92 + 0.09 * chance(5, x, y) + 0.07 * chance(6, x / 2, y / 2));
    }

    private static int turfEdge(int x, int y) {
        int lowestBlade = 9 + (int) (3 * chance(7, x, 0));
        if (y >= lowestBlade) {
            return shade(grass(x, y), 0.94);
        }
        return shade(dirt(x, y), y == lowestBlade - 1 ? 0.8 : 1);
    }

    private static int dirt(int x, int y) {
        return chance(8, x, y) < 0.04
                ? speckle(0xc0a888, x, y)
                : speckle(shade(0xac8a66, 0.92 + 0.14 * chance(9, x / 2, y / 2)), x, y);
    }

    private static int rock(int rgb, int x, int y) {
        return speckle(shade(rgb, 0.86 + 0.24 * chance(10, (x + 3 * (y / 2)) % SIZE / 4, y / 2)), x, y);
    }

    private static int treeRings(int x, int y) {
        int ring = fromMiddle(x, y);
        return speckle(ring == 7 ? 0x7c6044 : ring % 2 == 0 ? 0xc49e66 : 0xac8450, x, y);
    }

    /** Clumps of two by two, each lit on its upper side. */
    private static int foliage(int dark, int light, int x, int y) {
        double clump = chance(11, (x + y / 2) % SIZE / 2, y / 2);
        double lightness = Math.min(1, 0.75 * clump + 0.2 * (y % 2) + 0.15 * chance(12, x, y));
        return shade(blend(dark, light, lightness), clump < 0.1 ? 0.85 : 1);
    }

    /** Rows of bricks, boards or slabs, with every other row shifted by half. */
    private static int brickPattern(int face, int joint, int length, int height, int x, int y) {
        int row = y / height;
        int along = (x + row % 2 * length / 2) % SIZE;
        if (y % height == 0 || along % length == 0) {
            return speckle(joint, x, y);
        }
        return speckle(shade(face, 0.9 + 0.2 * chance(13, along / length, row)), x, y);
    }

    private static int lantern(int x, int y) {
        if (fromMiddle(x, y) == 7) {
            return speckle(0x6b4a22, x, y);
        }
        return blend(0xfffbe0, 0xffb648, Math.min(1, Math.hypot(x - 7.5, y - 7.5) / 8.5));
    }

    /** The pane is cut away by a narrow margin, so that in the smaller mipmaps glass gleams instead of vanishing. */
    private static int glass(int x, int y) {
        if (fromMiddle(x, y) == 7) {
            return speckle(x == 0 || y == SIZE - 1 ? 0xd4ecf4 : 0x9cc4d8, x, y);
        }
        boolean glint = (y - x == 8 && x >= 2 && x <= 5) || (x - y == 9 && y >= 2 && y <= 3);
        return glint ? shade(0xe8f6fc, 1) : 0x48a8d0e4;
    }

    /** What is cut away keeps a colour, which the smaller mipmaps blend in. */
    private static int tuft(int x, int y) {
        int colour = shade(GRASS, 0.84 + 0.03 * y);
        for (int blade = -2; blade <= 2; blade++) {
            long fanned = Math.round(8 + blade * (1.8 + 0.022 * y * y));
            if (x == fanned && y < 11 - Math.abs(blade) * 1.6 - 3 * chance(14, blade, 0)) {
                return colour;
            }
        }
        return colour & ~OPAQUE;
    }

    private static int flowers(int petals, int x, int y) {
        int[][] heads = {{3, 7}, {8, 12}, {12, 9}};
        for (int[] head : heads) {
            int away = Math.abs(x - head[0]) + Math.abs(y - head[1]);
            if (away <= 1) {
                return shade(away == 0 ? 0xf2c84a : petals, 1);
            }
            if (x == head[0] && y < head[1]) {
                return shade(STEM, 0.9);
            }
        }
        return y < 4 ? tuft(x, y * 2) : (y < 6 ? STEM : petals);
    }

    private static int window(int x, int y) {
        boolean curtain = Math.abs(x - 7.5) > 7.2 - Math.max(1, (y - 3) * 0.3);
        return curtain ? shade(0xe07828, x % 2 == 0 ? 1 : 0.9) : blend(0xffb83c, 0xffeea0, y / 15.0);
    }

    private static int eightBall(int x, int y) {
        double radius = Math.hypot(x - 7.5, y - 7.5);
        boolean figure = x >= 6 && x < 10 && y >= 5 && y < 11 && EIGHT[10 - y].charAt(x - 6) == '#';
        int colour = radius < 4.4 && !figure ? 0xf4f0e6 : 0x22222a;
        return radius < 8 ? colour | OPAQUE : colour;
    }

    /** The square ring that a pixel lies on, from 0 in the middle to 7 at the rim. */
    private static int fromMiddle(int x, int y) {
        return (int) Math.max(Math.abs(x - 7.5), Math.abs(y - 7.5));
    }

    private static int speckle(int rgb, int x, int y) {
        return shade(rgb, 0.96 + 0.08 * chance(15, x, y));
    }

    static int blend(int from, int to, double share) {
        return OPAQUE | ((shade(from, 1 - share) & ~OPAQUE) + (shade(to, share) & ~OPAQUE));
    }

    private static double chance(int pattern, int x, int y) {
        return new ColumnRandom(pattern, x, y).next();
    }
}
