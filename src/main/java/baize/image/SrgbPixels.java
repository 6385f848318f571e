package baize.image;

import static java.awt.image.BufferedImage.TYPE_3BYTE_BGR;
import static java.awt.image.BufferedImage.TYPE_4BYTE_ABGR;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.IndexColorModel;
import java.util.Set;

/**
 * Brings whatever a reader returns to 8-bit sRGB. Java 2D cannot be left to do it: it takes a file's grey for linear
 * light, and so shows 74 as 147.
 */
final class SrgbPixels {
    private static final Set<Integer> PLAIN_TYPES =
            Set.of(TYPE_INT_RGB, TYPE_INT_ARGB, TYPE_3BYTE_BGR, TYPE_4BYTE_ABGR);

    private SrgbPixels() {}

    static BufferedImage of(BufferedImage image) {
        ColorModel model = image.getColorModel();
        if (PLAIN_TYPES.contains(image.getType()) || model instanceof IndexColorModel) {
            return image;
        }
        var srgb =
                new BufferedImage(image.getWidth(), image.getHeight(), model.hasAlpha() ? TYPE_INT_ARGB : TYPE_INT_RGB);
        if (needsItsProfile(model.getColorSpace())) {
            return new ColorConvertOp(null).filter(image, srgb);
        }
        Object pixel = null;
        float[] components = new float[model.getNumComponents()];
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < row.length; x++) {
                pixel = image.getRaster().getDataElements(x, y, pixel);
                row[x] = model instanceof ComponentColorModel
                        ? argb(model, model.getNormalizedComponents(pixel, components, 0))
                        : model.getRGB(pixel);
            }
            srgb.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        return srgb;
    }

    /** Grey and RGB values are taken as they stand, as modellers take them. */
    private static boolean needsItsProfile(ColorSpace space) {
        return switch (space.getType()) {
            case ColorSpace.TYPE_GRAY, ColorSpace.TYPE_RGB -> false;
            case ColorSpace.TYPE_CMYK -> space instanceof ICC_ColorSpace;
            default -> true;
        };
    }

    private static int argb(ColorModel model, float[] components) {
        float alpha = model.hasAlpha() ? components[components.length - 1] : 1;
        // A sprite is solid wherever it is not wholly clear, so the faintest 16-bit alpha must not round to 0.
        int alphaByte = alpha > 0 ? Math.max(1, toByte(alpha)) : 0;
        return alphaByte << 24
                | switch (model.getColorSpace().getType()) {
                    case ColorSpace.TYPE_GRAY -> rgb(components[0], components[0], components[0]);
                    case ColorSpace.TYPE_CMYK -> fromInks(components[0], components[1], components[2], components[3]);
                    default -> rgb(components[0], components[1], components[2]);
                };
    }

    private static int fromInks(float cyan, float magenta, float yellow, float black) {
        float light = 1 - black;
        return rgb((1 - cyan) * light, (1 - magenta) * light, (1 - yellow) * light);
    }

    private static int rgb(float red, float green, float blue) {
        return toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    private static int toByte(float fraction) {
        return Math.max(0, Math.min(255, Math.round(255 * fraction)));
    }
}
