package baize.hall;

import static java.util.Objects.requireNonNull;

import baize.image.ImageFile;
import baize.obj.ObjLoader;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** The models and images that the workshop made ahead of time. */
public final class BundledArt {
    /** On the class path. */
    public static final String FOLDER = "hall/art/";

    /** The keys of the bundled models. Saved halls use them, so none may ever be dropped. */
    public static final List<String> MODELS = List.of(
            "arcade-cabinet",
            "armchair",
            "cabinet",
            "carom-panel",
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
            "pub-lamp",
            "sconce",
            "scoreboard",
            "side-table",
            "snooker-canopy",
            "sofa",
            "stands",
            "stool",
            "wall",
            "window");

    /** Those that the game reads with jME's own OBJ loader. They have no vertex colours or glow, which it drops. */
    public static final List<String> ENGINE_MODELS = List.of("side-table", "stool");

    private BundledArt() {}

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

    /** The image at this place on the class path, decoded. */
    public static TextureImage image(String resource) {
        try (InputStream in = requireNonNull(BundledArt.class.getResourceAsStream("/" + resource), resource)) {
            ObjTexture file = ObjTexture.of(FilenameUtils.getName(resource), in.readAllBytes());
            return new TextureImage(file, ImageFile.bundled("/" + resource));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
