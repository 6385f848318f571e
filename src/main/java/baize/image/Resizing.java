package baize.image;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** Pictures at another size, in their own proportions. */
public final class Resizing {
    private Resizing() {}

    /** A copy with alpha. It shrinks by halves, since one large step would skip pixels. */
    public static BufferedImage resized(BufferedImage image, double factor) {
        if (factor < 0.5) {
            BufferedImage half = resized(image, 0.5);
            return resized(half, factor * longerSide(image) / longerSide(half));
        }
        return redrawn(image, factor, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }

    /** A larger copy with alpha, whose pixels stay square. */
    public static BufferedImage magnified(BufferedImage image, double factor) {
        return redrawn(image, factor, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
    }

    private static BufferedImage redrawn(BufferedImage image, double factor, Object interpolation) {
        int width = (int) Math.max(1, Math.round(factor * image.getWidth()));
        int height = (int) Math.max(1, Math.round(factor * image.getHeight()));
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = copy.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, interpolation);
        pen.drawImage(image, 0, 0, width, height, null);
        pen.dispose();
        return copy;
    }

    public static int longerSide(BufferedImage image) {
        return Math.max(image.getWidth(), image.getHeight());
    }
}
