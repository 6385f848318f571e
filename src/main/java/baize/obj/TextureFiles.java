package baize.obj;

import baize.image.ImageFile;
import java.io.IOException;
import java.nio.file.FileSystemException;

/** Decides by its header, without decoding a pixel, whether a file may be a texture. */
final class TextureFiles {
    private TextureFiles() {}

    /** Fails if {@code file} is not an image or is past the limits. */
    static ImageFile open(Resource file) throws IOException {
        if (file.size() > ImageFile.MAX_BYTES) {
            throw overLimit(file, "over the limit of " + Limits.inMebibytes(ImageFile.MAX_BYTES) + " for a texture");
        }
        ImageFile image = ImageFile.open(file.name(), file::open);
        if (Math.max(image.width(), image.height()) > Limits.TEXTURE_SIDE) {
            String size = image.width() + " x " + image.height();
            throw overLimit(file, size + " pixels is over the limit of " + Limits.TEXTURE_SIDE + " a side");
        }
        return image;
    }

    private static IOException overLimit(Resource file, String reason) {
        return new FileSystemException(file.name(), null, reason);
    }
}
