package baize.arcade.scene;

import baize.arcade.physics.Sprite;
import baize.image.ImageFile;
import baize.store.FileErrors;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;

/**
 * An image and its shape. Reading throws {@link IllegalArgumentException} with the image's name and the cause.
 *
 * @param name the path, or the built-in name with its prefix
 * @param solidFrom the least alpha of a pixel that belongs to the shape
 */
public record SpriteImage(String name, BufferedImage image, int solidFrom, Sprite sprite) {
    /** Marks an image that comes with the game. */
    public static final String BUILT_IN = "builtin:";

    private static final Map<String, SpriteImage> BUILT_INS = new ConcurrentHashMap<>();

    /** One of the game's own images, such as "wood-plank". */
    public static SpriteImage builtIn(String name) {
        return BUILT_INS.computeIfAbsent(name, SpriteImage::readBuiltIn);
    }

    static SpriteImage of(String name, BufferedImage image, int solidFrom) {
        Sprite sprite = Sprite.of(solidFrom == 1 ? image : new Silhouette(image, solidFrom).painted());
        if (sprite.pixelCount() == 0) {
            throw new IllegalArgumentException(
                    solidFrom == 1 ? "the image is wholly transparent" : "no pixel is opaque enough to be solid");
        }
        return new SpriteImage(name, image, solidFrom, sprite);
    }

    public boolean isBuiltIn() {
        return name.startsWith(BUILT_IN);
    }

    public Silhouette silhouette() {
        return new Silhouette(image, solidFrom);
    }

    private static SpriteImage readBuiltIn(String name) {
        return read(BUILT_IN + name, 1, () -> {
            InputStream in = SpriteImage.class.getResourceAsStream("/arcade/bodies/" + name + ".png");
            if (in == null) {
                throw new IllegalArgumentException("no built-in image has that name");
            }
            return in;
        });
    }

    static SpriteImage read(Path file) {
        return read(file.toString(), 1, () -> open(file));
    }

    /** Refuses a pipe or a device, which might never end. */
    static InputStream open(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("not a regular file");
        }
        return Files.newInputStream(file);
    }

    static SpriteImage read(String name, int solidFrom, IOSupplier<InputStream> source) {
        try {
            ImageFile file = ImageFile.open(name, source);
            Sprite.checkSize(file.width(), file.height());
            return of(name, file.decode(), solidFrom);
        } catch (IOException e) {
            throw new IllegalArgumentException(name + ": " + FileErrors.reason(e), e);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
        }
    }
}
