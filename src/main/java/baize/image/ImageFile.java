package baize.image;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.event.IIOReadWarningListener;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.io.function.IOSupplier;

/**
 * An image file whose header has been read, so that a caller can refuse its size before any pixel is decoded. A fault
 * of the file is a {@link FileSystemException} with its name and a reason fit for a user. Any thread may use it.
 */
public final class ImageFile {
    public static final int MAX_BYTES = 256 << 20;

    private static final int HEADER_BYTES = 20;
    private static final int DDS_HEIGHT_AT = 12;
    private static final int DDS_WIDTH_AT = 16;

    /** Checking reads all of the data, but need not keep it. */
    private static final int CHECKED_SIDE = 256;

    /** A reader only warns of a JPEG that is cut short, or of a WebP whose alpha it leaves out. */
    private static final Pattern INCOMPLETE = Pattern.compile("(?i)truncated|premature end|not implemented");

    private final String name;
    private final IOSupplier<InputStream> source;
    private final ImageFormat format;
    private final int width;
    private final int height;

    private ImageFile(String name, IOSupplier<InputStream> source, ImageFormat format, int width, int height)
            throws IOException {
        if (Math.min(width, height) < 1) {
            throw fault(name, "the image is damaged");
        }
        this.name = name;
        this.source = source;
        this.format = format;
        this.width = width;
        this.height = height;
    }

    /** Reads the header of the file that {@code source} opens, afresh on each call, and that errors call {@code name}. */
    public static ImageFile open(String name, IOSupplier<InputStream> source) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream in = source.get()) {
            in.readNBytes(header.array(), 0, HEADER_BYTES);
        }
        ImageFormat format = ImageFormat.of(header.array())
                .orElseThrow(() -> fault(name, "not a PNG, JPEG, GIF, BMP, TIFF, WebP, TGA or DDS image"));
        return switch (format) {
            case DDS -> new ImageFile(name, source, format, header.getInt(DDS_WIDTH_AT), header.getInt(DDS_HEIGHT_AT));
            case TGA ->
                new ImageFile(name, source, format, header.getChar(Tga.WIDTH_AT), header.getChar(Tga.HEIGHT_AT));
            default -> measured(name, source, format);
        };
    }

    /** Reads the header of a file in memory. */
    public static ImageFile of(String name, byte[] bytes) throws IOException {
        return open(name, () -> new ByteArrayInputStream(bytes));
    }

    /** One of the game's own pictures, by its path on the class path. They are plain sRGB, and need no plug-in. */
    public static BufferedImage bundled(String path) {
        try (InputStream in = Objects.requireNonNull(ImageFile.class.getResourceAsStream(path), path)) {
            return ImageIO.read(new MemoryCacheImageInputStream(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A picture as the bytes of a PNG file. */
    public static byte[] png(BufferedImage picture) {
        var bytes = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would go by way of a temporary file.
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public ImageFormat format() {
        return format;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The first picture in the file, in 8-bit sRGB, top row first. It has alpha only if the file has. */
    public BufferedImage decode() throws IOException {
        return decode(Integer.MAX_VALUE);
    }

    /** As {@link #decode()}, but at a half, a third and so on of its size if it is over {@code largestSide}. */
    public BufferedImage decode(int largestSide) throws IOException {
        return decode(largestSide, (reader, warning) -> {});
    }

    /** Fails if {@link #decode()} would, or would give only a part of the picture. */
    public void check() throws IOException {
        List<String> warnings = new ArrayList<>();
        decode(CHECKED_SIDE, (reader, warning) -> warnings.add(warning));
        Optional<String> lack =
                warnings.stream().filter(INCOMPLETE.asPredicate()).findFirst();
        if (lack.isPresent()) {
            throw fault(name, "only a part of the image can be decoded (" + lack.get() + ")");
        }
    }

    private static ImageFile measured(String name, IOSupplier<InputStream> source, ImageFormat format)
            throws IOException {
        ImageReader reader = ImageReaders.forSize(format);
        try (InputStream in = source.get();
                ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            reader.setInput(stream);
            return new ImageFile(name, source, format, reader.getWidth(0), reader.getHeight(0));
        } catch (IOException | RuntimeException e) {
            throw undecodable(name, e);
        } finally {
            reader.dispose();
        }
    }

    private BufferedImage decode(int largestSide, IIOReadWarningListener warnings) throws IOException {
        int step = 1 + (Math.max(width, height) - 1) / largestSide;
        ImageReader reader = ImageReaders.forPixels(format);
        reader.addIIOReadWarningListener(warnings);
        try {
            byte[] bytes = readBytes();
            return switch (format) {
                case PNG, GIF, JPEG -> SrgbPixels.of(read(reader, bytes, step));
                // These readers' own subsampling loses a column or fails.
                case TGA -> thinned(Tga.decode(bytes, plain -> read(reader, plain, 1)), step);
                default -> SrgbPixels.of(thinned(read(reader, bytes, 1), step));
            };
        } catch (OutOfMemoryError e) {
            throw fault(name, "not enough memory for this image; give Java more with -Xmx");
        } finally {
            reader.dispose();
        }
    }

    private byte[] readBytes() throws IOException {
        try (InputStream in = source.get()) {
            byte[] bytes = in.readNBytes(MAX_BYTES);
            if (in.read() >= 0) {
                throw fault(name, "over the limit of " + (MAX_BYTES >> 20) + " MiB for an image");
            }
            return bytes;
        }
    }

    private BufferedImage read(ImageReader reader, byte[] bytes, int step) throws IOException {
        try (ImageInputStream stream = new ByteArrayImageInputStream(bytes)) {
            reader.setInput(stream, false, true);
            ImageReadParam options = reader.getDefaultReadParam();
            options.setSourceSubsampling(step, step, 0, 0);
            if (format == ImageFormat.TIFF) {
                // The type that the reader would choose forgets that alpha is premultiplied.
                ImageTypeSpecifier stored = reader.getRawImageType(0);
                options.setDestinationType(stored.getColorModel().isAlphaPremultiplied() ? stored : null);
            }
            BufferedImage image = reader.read(0, options);
            if (format == ImageFormat.PNG) {
                Png.clearTransparentGrey(image, reader.getImageMetadata(0));
            }
            return image;
        } catch (IOException | RuntimeException e) {
            // Readers throw unchecked exceptions too when a file is damaged.
            throw undecodable(name, e);
        }
    }

    private static BufferedImage thinned(BufferedImage image, int step) {
        if (step == 1) {
            return image;
        }
        WritableRaster kept = image.getRaster()
                .createCompatibleWritableRaster(1 + (image.getWidth() - 1) / step, 1 + (image.getHeight() - 1) / step);
        Object pixel = null;
        for (int y = 0; y < kept.getHeight(); y++) {
            for (int x = 0; x < kept.getWidth(); x++) {
                pixel = image.getRaster().getDataElements(step * x, step * y, pixel);
                kept.setDataElements(x, y, pixel);
            }
        }
        return new BufferedImage(image.getColorModel(), kept, image.isAlphaPremultiplied(), null);
    }

    private static IOException undecodable(String name, Exception cause) {
        IOException fault = fault(name, "the image is damaged, or is a rare kind that cannot be decoded");
        fault.initCause(cause);
        return fault;
    }

    private static IOException fault(String name, String reason) {
        return new FileSystemException(name, null, reason);
    }
}
