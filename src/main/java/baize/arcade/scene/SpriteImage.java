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
 */
public record SpriteImage(String name, BufferedImage image, Sprite sprite) {
    /** Marks an image that comes with the game. */
    public static final String BUILT_IN = "builtin:";

    private static final Map<String, SpriteImage> BUILT_INS = new ConcurrentHashMap<>();

    /** One of the game's own images, such as "wood-plank". */
    public static SpriteImage builtIn(String name) {
        return BUILT_INS.computeIfAbsent(name, SpriteImage::readBuiltIn);
    }

    private static SpriteImage readBuiltIn(String name) {
        return read(BUILT_IN + name, () -> {
            InputStream in = SpriteImage.class.getResourceAsStream("/arcade/bodies/" + name + ".png");
            if (in == null) {
                throw new IllegalArgumentException("no built-in image has that name");
            }
            return in;
        });
    }

    static SpriteImage read(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IllegalArgumentException(file + ": not a regular file");
        }
        return read(file.toString(), () -> Files.newInputStream(file));
    }

    private static SpriteImage read(String name, IOSupplier<InputStream> source) {
        try {
            ImageFile file = ImageFile.open(name, source);
            Sprite.checkSize(file.width(), file.height());
            BufferedImage image = file.decode();
            Sprite sprite = Sprite.of(image);
            if (sprite.pixelCount() == 0) {
                throw new IllegalArgumentException("the image is wholly transparent");
            }
            return new SpriteImage(name, image, sprite);
        } catch (IOException e) {
            throw new IllegalArgumentException(name + ": " + FileErrors.reason(e), e);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
        }
    }
}
