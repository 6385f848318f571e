package baize.arcade.scene;

import baize.arcade.physics.Body;
import baize.arcade.physics.Sprite;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.store.BadInputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** A scene file with its pictures, checked. It can be built into a fresh world any number of times. */
public final class Scene {
    private static final double DEFAULT_PIXELS_PER_METRE = 100;

    /** All of a scene's images are in memory at once. */
    private static final long MAX_PIXELS = 4L * 4096 * 4096;

    private static final Sprite GROUND = Sprite.of(new BufferedImage(16_000, 200, BufferedImage.TYPE_BYTE_BINARY));
    private static final double GROUND_FRICTION = 0.9;

    /** A body of the file, in a world. */
    public record Placed(BodySpec spec, SpriteImage picture, Body body) {}

    /** A new world, and the file's bodies in the file's order. */
    public record Built(World world, List<Placed> bodies) {}

    private final String source;
    private final SceneFile file;
    private final List<SpriteImage> pictures = new ArrayList<>();

    private Scene(String source, SceneFile file, Path beside) {
        this.source = source;
        this.file = file;
        Map<String, SpriteImage> known = new HashMap<>();
        for (BodySpec body : file.bodies()) {
            pictures.add(withBodyNamedInErrors(body, () -> picture(body, beside, known)));
        }
        // Building checks every number.
        build();
    }

    /** Throws {@link BadInputException}, which names the file and the body at fault. */
    public static Scene read(Path path) {
        return new Scene(path.toString(), SceneFile.FORMAT.read(path), path);
    }

    /** A scene among the game's assets, which uses only built-in images. */
    public static Scene builtIn(String resource) {
        try (InputStream in = Objects.requireNonNull(Scene.class.getResourceAsStream(resource), resource)) {
            return new Scene(resource, SceneFile.FORMAT.read(in, resource), Path.of(resource));
        } catch (IOException e) {
            throw BadInputException.unreadable(resource, e);
        }
    }

    private static SpriteImage picture(BodySpec body, Path beside, Map<String, SpriteImage> known) {
        String image = body.image();
        if (image == null || image.isBlank()) {
            throw new IllegalArgumentException("it needs an \"image\"");
        }
        SpriteImage picture = known.get(image);
        if (picture == null) {
            // A level written on Windows opens anywhere.
            picture = image.startsWith(SpriteImage.BUILT_IN)
                    ? SpriteImage.builtIn(image.substring(SpriteImage.BUILT_IN.length()))
                    : SpriteImage.read(beside.resolveSibling(image.replace('\\', '/')));
            known.put(image, picture);
            long pixels = known.values().stream()
                    .mapToLong(
                            each -> (long) each.sprite().width() * each.sprite().height())
                    .sum();
            if (pixels > MAX_PIXELS) {
                throw new IllegalArgumentException(
                        picture.name() + ": the scene's images together are over " + MAX_PIXELS + " pixels");
            }
        }
        return picture;
    }

    /** The file's name, for messages. */
    public String source() {
        return source;
    }

    public SceneFile file() {
        return file;
    }

    /** A level also gets its ground, whose top is at y = 0. */
    public Built build() {
        World world;
        try {
            world = new World(Objects.requireNonNullElse(file.pixelsPerMetre(), DEFAULT_PIXELS_PER_METRE))
                    .setGravity(SceneFile.vector("gravity", file.gravity()));
            if (file.sling() != null) {
                double x = SceneFile.vector("sling", file.sling()).x();
                world.addStatic(GROUND, new Vec(x, -GROUND.height() / 2.0 / world.pixelsPerMetre()))
                        .setFriction(GROUND_FRICTION);
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException(source + ": " + e.getMessage(), e);
        }
        List<Placed> placed = new ArrayList<>();
        for (int i = 0; i < pictures.size(); i++) {
            BodySpec spec = file.bodies().get(i);
            SpriteImage picture = pictures.get(i);
            placed.add(new Placed(
                    spec, picture, withBodyNamedInErrors(spec, () -> spec.addTo(world, picture.sprite()))));
        }
        return new Built(world, placed);
    }

    private <T> T withBodyNamedInErrors(BodySpec body, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException e) {
            throw new BadInputException(source + ": body \"" + body.id() + "\": " + e.getMessage(), e);
        }
    }
}
