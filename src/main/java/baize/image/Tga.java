package baize.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOFunction;

/** The kinds of TGA that paint programs write but the TGA reader refuses or misreads, restated as kinds that it knows. */
final class Tga {
    static final int WIDTH_AT = 12;
    static final int HEIGHT_AT = 14;

    private static final int TYPE_AT = 2;
    private static final int DEPTH_AT = 16;
    private static final int DESCRIPTOR_AT = 17;
    private static final int FOOTER_BYTES = 26;

    private static final int COMPRESSED = 0x08;
    private static final int GREY = 3;
    private static final int ALPHA_BITS = 0x0F;
    private static final int RIGHT_TO_LEFT = 0x10;

    private Tga() {}

    /** Decodes {@code file}, which it may change, through {@code reader}. */
    static BufferedImage decode(byte[] file, IOFunction<byte[], BufferedImage> reader) throws IOException {
        byte[] plain = withRoomForFooter(file);
        int descriptor = plain[DESCRIPTOR_AT];
        boolean greyWithAlpha = (plain[TYPE_AT] & ~COMPRESSED) == GREY && plain[DEPTH_AT] == 16;
        // Many programs fill the fourth byte with alpha without saying so. Those that mean none leave it all zero.
        boolean undeclaredAlpha = plain[DEPTH_AT] == 32 && (descriptor & ALPHA_BITS) == 0;
        plain[DESCRIPTOR_AT] = (byte) ((descriptor & ~RIGHT_TO_LEFT) | (undeclaredAlpha ? Byte.SIZE : 0));
        if (plain[DEPTH_AT] == 15) {
            plain[DEPTH_AT] = 16;
        }

        BufferedImage read = reader.apply(plain);
        BufferedImage image = greyWithAlpha ? splitGreyAndAlpha(read.getRaster()) : SrgbPixels.of(read);
        if (undeclaredAlpha && isWhollyClear(image)) {
            image = withoutAlpha(image);
        }
        return (descriptor & RIGHT_TO_LEFT) == 0 ? image : mirrored(image);
    }

    /** The reader looks for the optional footer, and fails if the pixels are too few to have held one. */
    private static byte[] withRoomForFooter(byte[] file) {
        boolean hasFooter = file.length > FOOTER_BYTES
                && new String(file, file.length - FOOTER_BYTES, FOOTER_BYTES, ISO_8859_1).contains("TRUEVISION-XFILE");
        return hasFooter ? file : Arrays.copyOf(file, file.length + FOOTER_BYTES);
    }

    /** The reader takes the two bytes for one 16-bit grey. */
    private static BufferedImage splitGreyAndAlpha(Raster pairs) {
        var image = new BufferedImage(pairs.getWidth(), pairs.getHeight(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int pair = pairs.getSample(x, y, 0);
                int grey = pair & 0xFF;
                image.setRGB(x, y, (pair >> 8) << 24 | grey << 16 | grey << 8 | grey);
            }
        }
        return image;
    }

    private static boolean isWhollyClear(BufferedImage image) {
        return IntStream.range(0, image.getHeight())
                .allMatch(y -> Arrays.stream(row(image, y)).allMatch(argb -> argb >>> 24 == 0));
    }

    private static BufferedImage withoutAlpha(BufferedImage image) {
        var opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            opaque.setRGB(0, y, image.getWidth(), 1, row(image, y), 0, image.getWidth());
        }
        return opaque;
    }

    private static BufferedImage mirrored(BufferedImage image) {
        for (int y = 0; y < image.getHeight(); y++) {
            int[] row = row(image, y);
            for (int x = 0; x < row.length; x++) {
                image.setRGB(row.length - 1 - x, y, row[x]);
            }
        }
        return image;
    }

    private static int[] row(BufferedImage image, int y) {
        return image.getRGB(0, y, image.getWidth(), 1, null, 0, image.getWidth());
    }
}
