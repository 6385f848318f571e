package baize.image;

import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import javax.imageio.metadata.IIOMetadata;
import org.w3c.dom.Element;

/** The one kind of PNG that the JDK misreads, and that optimisers make of black and white art. */
final class Png {
    private Png() {}

    /** The reader widens a grey of 1, 2 or 4 bits to 8, but not the grey that tRNS makes transparent, and misses it. */
    static void clearTransparentGrey(BufferedImage image, IIOMetadata metadata) {
        WritableRaster pixels = image.getRaster();
        if (pixels.getNumBands() != 2) {
            return;
        }
        Element chunks = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        Element header = (Element) chunks.getElementsByTagName("IHDR").item(0);
        Element key = (Element) chunks.getElementsByTagName("tRNS_Grayscale").item(0);
        int bits = Integer.parseInt(header.getAttribute("bitDepth"));
        if (key == null || bits >= Byte.SIZE) {
            return;
        }
        int transparent = Integer.parseInt(key.getAttribute("gray")) * 255 / ((1 << bits) - 1);
        for (int y = 0; y < pixels.getHeight(); y++) {
            for (int x = 0; x < pixels.getWidth(); x++) {
                pixels.setSample(x, y, 1, pixels.getSample(x, y, 0) == transparent ? 0 : 255);
            }
        }
    }
}
