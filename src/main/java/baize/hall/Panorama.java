package baize.hall;

import java.nio.IntBuffer;

/**
 * What lies round the house, as a picture on a cylinder about the middle of the room. Its columns run once round, from
 * -z by way of -x, and its rows from the bottom up.
 *
 * @param pixels 0xRRGGBB, {@link #WIDTH} to a row
 */
public record Panorama(IntBuffer pixels) {
    public static final int WIDTH = 3072;
    public static final int HEIGHT = 560;

    /** Metres above the floor. */
    public static final double EYE_HEIGHT = 1.6;

    /** The rise for each metre outwards, at the picture's lower and upper edge. */
    public static final double LOWEST_SLOPE = -0.36;

    public static final double HIGHEST_SLOPE = 0.78;

    /** Slow work, for a worker. */
    @FunctionalInterface
    public interface Painter {
        /** {@code pause} is run between short steps, and may block. */
        Panorama paint(Runnable pause);
    }
}
