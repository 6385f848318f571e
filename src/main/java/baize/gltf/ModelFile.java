package baize.gltf;

import baize.obj.ObjLoader;
import baize.obj.ObjModel;
import baize.store.BadInputException;
import baize.store.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * A model that was read from an OBJ, glTF or GLB file.
 *
 * @param oneSided the names of the materials that are never seen from behind, which only glTF can state
 * @param warnings what was skipped or repaired
 * @param files all that were read for it
 */
public record ModelFile(ObjModel model, Set<String> oneSided, List<String> warnings, List<Path> files) {
    /** Whether the file is named as glTF or GLB. Any other is read as OBJ. */
    public static boolean isGltf(Path file) {
        return FileNames.hasExtension(file, "gltf", "glb");
    }

    /**
     * Reads a model, which takes seconds if it is large.
     *
     * @throws BadInputException if a glTF file is broken, past a limit or of a kind that cannot be read
     * @throws java.util.concurrent.CancellationException if {@code progress} returns false
     */
    public static ModelFile read(Path file, ObjLoader.Progress progress) throws IOException {
        if (!isGltf(file)) {
            ObjLoader loaded = new ObjLoader(file, progress);
            return new ModelFile(loaded.model(), Set.of(), loaded.warnings(), loaded.files());
        }
        try {
            Document document = new Document(file, progress);
            return new Assembly(document).assemble();
        } catch (OutOfMemoryError e) {
            throw new BadInputException(file + ": not enough memory for this model; give Java more with -Xmx", e);
        }
    }
}
