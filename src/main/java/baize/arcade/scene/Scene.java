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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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
    private final boolean ground;
    /** By the names that the bodies give. */
    private final Map<String, SpriteImage> pictures = new LinkedHashMap<>();

    private @Nullable LevelFile packed;

    private Scene(String source, SceneFile file, boolean ground) {
        this.source = source;
        this.file = file;
        this.ground = ground;
    }

    /** Reads either kind of file. Throws {@link BadInputException}, which names the file and the body at fault. */
    public static Scene read(Path path) {
        return LevelFile.isNamedSo(path)
                ? of(LevelFile.FORMAT.read(path), path.toString())
                : withPicturesBeside(path, path.toString(), SceneFile.FORMAT.read(path));
    }

    /** A scene among the game's assets, which uses only built-in images. */
    public static Scene builtIn(String resource) {
        try (InputStream in = Objects.requireNonNull(Scene.class.getResourceAsStream(resource), resource)) {
            return withPicturesBeside(Path.of(resource), resource, SceneFile.FORMAT.read(in, resource));
        } catch (IOException e) {
            throw BadInputException.unreadable(resource, e);
        }
    }

    /** Never reads another file. Throws {@link BadInputException}, which names {@code source}. */
    public static Scene of(LevelFile level, String source) {
        return unpacked(level, source, (name, picture) -> picture.unpack(name));
    }

    /** As {@link #of}, but without decoding again the pictures that this scene has. */
    public Scene changedTo(LevelFile level) {
        return unpacked(
                level,
                source,
                (name, picture) ->
                        packed != null && picture.equals(packed.pictures().get(name))
                                ? picture(name)
                                : picture.unpack(name));
    }

    private static Scene unpacked(
            LevelFile level, String source, BiFunction<String, PackedPicture, SpriteImage> unpack) {
        Scene scene = new Scene(source, level.scene(), level.ground());
        scene.packed = level;
        try {
            level.pictures().forEach((name, picture) -> scene.keep(name, unpack.apply(name, picture)));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(source + ": picture " + e.getMessage(), e);
        }
        return scene.completed(name -> {
            throw new IllegalArgumentException("the file has no picture \"" + name + "\"");
        });
    }

    private static Scene withPicturesBeside(Path path, String source, SceneFile file) {
        // A level written on Windows opens anywhere.
        return new Scene(source, file, file.sling() != null)
                .completed(name -> SpriteImage.read(path.resolveSibling(name.replace('\\', '/'))));
    }

    private Scene completed(Function<String, SpriteImage> findOwn) {
        for (BodySpec body : file.bodies()) {
            withBodyNamedInErrors(body, () -> {
                String image = body.image();
                if (image == null || image.isBlank()) {
                    throw new IllegalArgumentException("it needs an \"image\"");
                }
                return image.startsWith(SpriteImage.BUILT_IN) || pictures.containsKey(image)
                        ? picture(image)
                        : keep(image, findOwn.apply(image));
            });
        }
        // Building checks every number.
        build();
        return this;
    }

    private SpriteImage keep(String name, SpriteImage picture) {
        pictures.put(name, picture);
        long pixels = pictures.values().stream()
                .mapToLong(each -> (long) each.sprite().width() * each.sprite().height())
                .sum();
        if (pixels > MAX_PIXELS) {
            throw new IllegalArgumentException(
                    picture.name() + ": the scene's images together are over " + MAX_PIXELS + " pixels");
        }
        return picture;
    }

    /** A built-in picture or one of this scene's, by the name that a body gives it. */
    public SpriteImage picture(String name) {
        return name.startsWith(SpriteImage.BUILT_IN)
                ? SpriteImage.builtIn(name.substring(SpriteImage.BUILT_IN.length()))
                : Objects.requireNonNull(pictures.get(name), name);
    }

    /** The same scene as one file. Its pictures lose the folders from their names. */
    public LevelFile packed() {
        if (packed != null) {
            return packed;
        }
        Map<String, String> names = new HashMap<>();
        Map<String, PackedPicture> inside = new HashMap<>();
        pictures.forEach((path, picture) -> {
            String name = LevelFile.freeName(path, inside.keySet());
            names.put(path, name);
            inside.put(name, PackedPicture.of(picture));
        });
        return new LevelFile(file.withImagesRenamed(names), ground, inside);
    }

    public boolean hasGround() {
        return ground;
    }

    /** Half the width and height, in metres, of the upright box round a body's picture. */
    public Vec halfSize(Body body) {
        double cos = Math.abs(Math.cos(body.angle()));
        double sin = Math.abs(Math.sin(body.angle()));
        Sprite sprite = body.sprite();
        return new Vec(cos * sprite.width() + sin * sprite.height(), sin * sprite.width() + cos * sprite.height())
                .times(0.5 / pixelsPerMetre());
    }

    public double pixelsPerMetre() {
        return Objects.requireNonNullElse(file.pixelsPerMetre(), DEFAULT_PIXELS_PER_METRE);
    }

    /** The file's name, for messages. */
    public String source() {
        return source;
    }

    public SceneFile file() {
        return file;
    }

    /** The ground, if it has one, is the first body of the world and has its top at y = 0. */
    public Built build() {
        World world;
        try {
            world = new World(pixelsPerMetre()).setGravity(SceneFile.vector("gravity", file.gravity()));
            double x = SceneFile.vector("sling", file.sling()).x();
            if (ground) {
                world.addStatic(GROUND, new Vec(x, -GROUND.height() / 2.0 / world.pixelsPerMetre()))
                        .setFriction(GROUND_FRICTION);
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException(source + ": " + e.getMessage(), e);
        }
        List<Placed> placed = new ArrayList<>();
        for (BodySpec spec : file.bodies()) {
            SpriteImage picture = picture(Objects.requireNonNull(spec.image()));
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
