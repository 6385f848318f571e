package baize.hall;

import static java.util.Objects.requireNonNull;

import baize.obj.ObjLoader;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The models and images that the workshop made ahead of time. */
public final class Art {
    /** On the class path. */
    public static final String FOLDER = "hall/art/";

    /** The balls' numbers, white on black: 0 to 15 in four rows, from the top left. */
    public static final String NUMBERS = "numbers.png";

    /** The keys of the bundled models. Saved halls use them, so none may ever be dropped. */
    public static final List<String> MODELS = List.of(
            "arcade-cabinet",
            "armchair",
            "cabinet",
            "ceiling",
            "clock",
            "cue-rack",
            "dartboard",
            "door",
            "floor-lamp",
            "lamp",
            "painting",
            "plant",
            "poster",
            "sconce",
            "scoreboard",
            "side-table",
            "sofa",
            "stands",
            "stool",
            "wall",
            "window");

    /** Those that the game reads with jME's own OBJ loader. They have no vertex colours or glow, which it drops. */
    public static final List<String> ENGINE_MODELS = List.of("side-table", "stool");

    private Art() {}

    /** Where the OBJ file of a bundled model is on the class path. */
    public static String modelResource(String key) {
        return FOLDER + key + ".obj";
    }

    static ObjModel model(String key) {
        try {
            return ObjLoader.fromClasspath(modelResource(key)).model();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A bundled image, decoded. */
    public static TextureImage image(String fileName) {
        try (InputStream in = requireNonNull(Art.class.getResourceAsStream("/" + FOLDER + fileName), fileName)) {
            return TextureImage.decode(ObjTexture.of(fileName, in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
