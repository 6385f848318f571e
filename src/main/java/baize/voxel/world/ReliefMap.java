package baize.voxel.world;

import baize.voxel.terrain.Terrain;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** A picture of the terrain from above, north up: coloured by height and shaded from the north-west. */
public final class ReliefMap {
    /** From the valley floors to the highest tops, one colour for each {@link #BLOCKS_PER_TINT} of height. */
    private static final int[] TINTS = {0x3c7a62, 0x5b9a58, 0x8fb85f, 0xcdc878, 0xd6a868, 0xbf8862, 0xf2e8d8};

    private static final int BLOCKS_PER_TINT = 4;

    /** Heights are whole numbers, so a slope shows only over several columns. */
    private static final int SLOPE_SPAN = 4;

    private static final double SHADE_PER_BLOCK = 0.08;

    /** Cliffs level off at this much lighter or darker, short of white and black. */
    private static final double STRONGEST_SHADE = 0.3;

    private ReliefMap() {}

    /** Draws {@code size} by {@code size} columns, a pixel each, around the given one. */
    public static BufferedImage draw(Terrain terrain, long centreX, long centreZ, int size) {
        int side = size + 2 * SLOPE_SPAN;
        byte[] heights = new byte[side * side];
        IntStream.range(0, side).parallel().forEach(row -> {
            for (int column = 0; column < side; column++) {
                heights[row * side + column] =
                        (byte) terrain.height(centreX - side / 2 + column, centreZ - side / 2 + row);
            }
        });
        var image = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int here = (row + SLOPE_SPAN) * side + column + SLOPE_SPAN;
                int rise = 0;
                for (int step = 1; step <= SLOPE_SPAN; step++) {
                    rise += heights[here + step * (side + 1)] - heights[here - step * (side + 1)];
                }
                double shade = 1 + STRONGEST_SHADE * StrictMath.tanh(rise * SHADE_PER_BLOCK);
                image.setRGB(column, row, colour(heights[here], shade));
            }
        }
        return image;
    }

    private static int colour(int height, double shade) {
        int below = Math.min(height / BLOCKS_PER_TINT, TINTS.length - 1);
        int above = Math.min(below + 1, TINTS.length - 1);
        double blend = height % BLOCKS_PER_TINT / (double) BLOCKS_PER_TINT;
        int rgb = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            double tint = ((TINTS[below] >> shift) & 255) * (1 - blend) + ((TINTS[above] >> shift) & 255) * blend;
            rgb |= (int) Math.max(0, Math.min(255, tint * shade)) << shift;
        }
        return rgb;
    }
}
