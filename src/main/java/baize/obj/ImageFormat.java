package baize.obj;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystemException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The kinds of image that may be a texture, told apart by their headers without decoding any pixels. */
enum ImageFormat {
    PNG("png"),
    JPEG("jpg", "jpeg"),
    GIF("gif"),
    BMP("bmp"),
    TIF("tif", "tiff"),
    TGA("tga"),
    DDS("dds");

    private static final int HEADER_BYTES = 20;
    private static final int DDS_MAGIC = 0x20534444;
    private static final Set<Integer> TGA_TYPES = Set.of(1, 2, 3, 9, 10, 11);
    private static final Set<Integer> TGA_DEPTHS = Set.of(8, 15, 16, 24, 32);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    ImageFormat(String... extensions) {
        this.extensions = List.of(extensions);
    }

    /** The format of {@code image}; fails if it has none of these or is past the limits. */
    static ImageFormat of(Resource image) throws IOException {
        if (image.size() > Limits.TEXTURE_BYTES) {
            throw refusal(image, "over the limit of " + Limits.inMebibytes(Limits.TEXTURE_BYTES) + " for a texture");
        }
        ByteBuffer header;
        try (InputStream in = image.open()) {
            header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        }
        if (header.limit() == HEADER_BYTES && header.getInt(0) == DDS_MAGIC) {
            return DDS.within(image, header.getInt(16), header.getInt(12));
        }
        // TGA has no signature, so the name must vouch for it too.
        if (header.limit() == HEADER_BYTES
                && TGA.fits(image.name())
                && TGA_TYPES.contains((int) header.get(2))
                && TGA_DEPTHS.contains((int) header.get(16))) {
            return TGA.within(image, header.getChar(12), header.getChar(14));
        }
        return byImageIo(image);
    }

    /** {@code fileName}, with this format's extension added unless it has it. */
    String name(String fileName) {
        return fits(fileName) ? fileName : fileName + "." + extensions.get(0);
    }

    private boolean fits(String fileName) {
        return extensions.stream()
                .anyMatch(e -> fileName.toLowerCase(Locale.ROOT).endsWith("." + e));
    }

    private static ImageFormat byImageIo(Resource image) throws IOException {
        try (InputStream in = image.open();
                ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            for (Iterator<ImageReader> readers = ImageIO.getImageReaders(stream); readers.hasNext(); ) {
                ImageReader reader = readers.next();
                for (ImageFormat format : values()) {
                    if (format.name().equalsIgnoreCase(reader.getFormatName())) {
                        reader.setInput(stream, true, true);
                        return format.measured(image, reader);
                    }
                }
            }
        }
        throw refusal(image, "not a PNG, JPEG, GIF, BMP, TIFF, TGA or DDS image");
    }

    private ImageFormat measured(Resource image, ImageReader reader) throws IOException {
        int width;
        int height;
        try {
            width = reader.getWidth(0);
            height = reader.getHeight(0);
        } catch (IOException | RuntimeException e) {
            throw refusal(image, "the image is damaged");
        } finally {
            reader.dispose();
        }
        return within(image, width, height);
    }

    private ImageFormat within(Resource image, int width, int height) throws IOException {
        if (Math.min(width, height) < 1) {
            throw refusal(image, "the image is damaged");
        }
        if (Math.max(width, height) > Limits.TEXTURE_SIDE) {
            throw refusal(
                    image, width + " x " + height + " pixels is over the limit of " + Limits.TEXTURE_SIDE + " a side");
        }
        return this;
    }

    private static IOException refusal(Resource image, String reason) {
        return new FileSystemException(image.name(), null, reason);
    }
}
