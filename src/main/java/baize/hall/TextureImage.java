package baize.hall;

import baize.obj.ObjTexture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A texture, as a file for export and as pixels for drawing.
 *
 * @param pixels null for the formats that only the engine decodes: TGA and DDS
 */
public record TextureImage(ObjTexture file, @Nullable BufferedImage pixels) {
    /** A larger image is drawn at a half, a third and so on of its size, to spare memory. */
    private static final int LARGEST_SIDE = 2048;

    /** Fails if the file is not an image, is damaged or is past the loader's limits. */
    static TextureImage decode(ObjTexture file) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file.readImage()))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            // WBMP has no signature but two zero bytes, with which a TGA file also begins.
            boolean readable = reader != null && !reader.getFormatName().equalsIgnoreCase("wbmp");
            return new TextureImage(file, reader != null && readable ? read(reader, in, file.name()) : null);
        }
    }

    private static BufferedImage read(ImageReader reader, ImageInputStream in, String name) throws IOException {
        try {
            reader.setInput(in, true, true);
            int step = 1 + (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / LARGEST_SIDE;
            ImageReadParam thinning = reader.getDefaultReadParam();
            thinning.setSourceSubsampling(step, step, 0, 0);
            return reader.read(0, thinning);
        } catch (IOException | RuntimeException e) {
            throw new IOException(name + ": the image is damaged", e);
        } finally {
            reader.dispose();
        }
    }
}
