package baize.arcade.scene;

import baize.arcade.physics.Sprite;
import baize.store.FileErrors;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * An image and its shape. Reading throws {@link IllegalArgumentException} with the image's name and the cause.
 *
 * @param name the path, or the built-in name with its prefix
 */
public record Picture(String name, BufferedImage image, Sprite sprite) {
    /** Marks an image that comes with the game. */
    public static final String BUILT_IN = "builtin:";

    private static final Map<String, Picture> BUILT_INS = new ConcurrentHashMap<>();

    private interface Source {
        InputStream open() throws IOException;
    }

    /** One of the game's own images, such as "wood-plank". */
    public static Picture builtIn(String name) {
        return BUILT_INS.computeIfAbsent(name, Picture::readBuiltIn);
    }

    private static Picture readBuiltIn(String name) {
        return read(BUILT_IN + name, () -> {
            InputStream in = Picture.class.getResourceAsStream("/arcade/bodies/" + name + ".png");
            if (in == null) {
                throw new IllegalArgumentException("no built-in image has that name");
            }
            return in;
        });
    }

    static Picture read(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IllegalArgumentException(file + ": not a regular file");
        }
        return read(file.toString(), () -> Files.newInputStream(file));
    }

    private static Picture read(String name, Source source) {
        try (InputStream in = source.open();
                ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            BufferedImage image = decode(stream);
            Sprite sprite = Sprite.of(image);
            if (sprite.pixelCount() == 0) {
                throw new IllegalArgumentException("the image is wholly transparent");
            }
            return new Picture(name, image, sprite);
        } catch (IOException e) {
            throw new IllegalArgumentException(name + ": " + FileErrors.reason(e), e);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
        }
    }

    private static BufferedImage decode(ImageInputStream stream) {
        Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
        if (!readers.hasNext()) {
            throw new IllegalArgumentException("not a PNG, JPEG, GIF, BMP or TIFF image");
        }
        ImageReader reader = readers.next();
        try {
            reader.setInput(stream);
            Sprite.checkSize(reader.getWidth(0), reader.getHeight(0));
            return reader.read(0);
        } catch (IllegalArgumentException worded) {
            throw worded;
        } catch (IOException | RuntimeException e) {
            // The JDK's decoders throw unchecked exceptions too when a file is damaged.
            throw new IllegalArgumentException("the image is damaged or cannot be decoded (" + e.getMessage() + ")", e);
        } finally {
            reader.dispose();
        }
    }
}
