package baize.hall;

import baize.image.ImageFile;
import baize.image.ImageFormat;
import baize.obj.ObjTexture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A texture, as a file for export and as pixels for drawing.
 *
 * @param pixels null for DDS, which only the engine decodes, and for a model's damaged texture
 */
public record TextureImage(ObjTexture file, @Nullable BufferedImage pixels) {
    /** A larger image is drawn at a half, a third and so on of its size, to spare memory. */
    private static final int LARGEST_SIDE = 2048;

    /** Fails if the file is not an image, is damaged or is past the loader's limits. */
    static TextureImage decode(ObjTexture file) throws IOException {
        ImageFile image = ImageFile.of(file.name(), file.readImage());
        return new TextureImage(file, image.format() == ImageFormat.DDS ? null : image.decode(LARGEST_SIDE));
    }
}
