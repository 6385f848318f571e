package baize.arcade.physics;

import baize.arcade.physics.PixelMask.Run;
import java.awt.image.BufferedImage;

/**
 * The shape of a picture: every pixel whose alpha is not zero, or the whole rectangle if the picture has no alpha.
 * Concave parts, holes and separate islands are all kept. A wholly clear picture gives a shape that hits nothing.
 *
 * <p>A sprite is immutable and keeps no reference to its picture. Make one for each picture and share it between
 * bodies, worlds and threads.
 */
public final class Sprite {
    private static final int MAX_SIDE = 16_384;
    private static final int MAX_PIXELS = 4096 * 4096;

    final PixelMask mask;
    final CollisionShape shape;
    private final int pixelCount;
    private final Vec centreOfMass;
    private final double inertia;

    private Sprite(PixelMask mask) {
        this.mask = mask;
        int count = 0;
        double sumX = 0;
        double sumY = 0;
        double sumSquares = 0;
        for (Run run : mask.runs) {
            int length = run.to() - run.from();
            double x = (run.from() + run.to() - mask.width) / 2.0;
            double y = run.y() + 0.5 - mask.height / 2.0;
            count += length;
            sumX += length * x;
            sumY += length * y;
            sumSquares += length * (x * x + y * y + (length * length + 1) / 12.0);
        }
        pixelCount = count;
        centreOfMass = count == 0 ? Vec.ZERO : new Vec(sumX / count, sumY / count);
        inertia = count == 0 ? 0 : sumSquares / count - centreOfMass.dot(centreOfMass);
        shape = new CollisionShape(
                PieceCutter.cut(mask, centreOfMass.plus(new Vec(mask.width / 2.0, mask.height / 2.0))));
    }

    /**
     * Reads the shape of a picture of any colour model.
     *
     * @throws IllegalArgumentException if {@link #checkSize} refuses the picture, or if it is as intricate as noise:
     *     over 200,000 runs of pixels in its rows, or over 20,000 convex parts
     */
    public static Sprite of(BufferedImage picture) {
        checkSize(picture.getWidth(), picture.getHeight());
        return new Sprite(new PixelMask(picture));
    }

    /**
     * Lets a caller refuse an oversized picture from its header, before decoding it.
     *
     * @throws IllegalArgumentException if a side is over 16,384 pixels, or the area over that of 4096 x 4096
     */
    public static void checkSize(int width, int height) {
        if (width > MAX_SIDE || height > MAX_SIDE || (long) width * height > MAX_PIXELS) {
            throw new IllegalArgumentException("the image is too large at " + width + " x " + height
                    + " pixels; the limit is " + MAX_SIDE + " a side and 4096 x 4096 in area");
        }
    }

    public int width() {
        return mask.width;
    }

    public int height() {
        return mask.height;
    }

    /** How many pixels are solid. */
    public int pixelCount() {
        return pixelCount;
    }

    /** In pixels from the picture's centre, with y up. Every solid pixel weighs the same. */
    public Vec centreOfMass() {
        return centreOfMass;
    }

    /** The moment of inertia about the centre of mass for a mass of one, in square pixels. */
    public double inertia() {
        return inertia;
    }
}
