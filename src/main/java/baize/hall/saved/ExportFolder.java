package baize.hall.saved;

import baize.obj.ObjLoader;
import baize.obj.ObjModel;
import baize.store.FileNames;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * A new folder that holds one exported model: its OBJ file, which has the folder's name, its MTL file and its textures.
 *
 * @param warnings about textures that could not be copied
 */
public record ExportFolder(Path path, List<String> warnings) {
    /** {@code wanted}, or if something has that name, the first free one of "name 2", "name 3" and so on. */
    public static Path freeName(Path wanted) {
        return FileNames.free(wanted.resolveSibling(""), String.valueOf(wanted.getFileName()), " ", "");
    }

    /** Writes to a folder at {@link #freeName}, so nothing is ever replaced. A failure leaves no folder. Slow. */
    public static ExportFolder write(ObjModel model, Path wanted) throws IOException {
        Path folder = create(wanted.toAbsolutePath());
        try {
            return new ExportFolder(folder, ObjLoader.write(model, folder.resolve(folder.getFileName() + ".obj")));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            PathUtils.deleteDirectory(folder);
            throw e;
        }
    }

    private static Path create(Path wanted) throws IOException {
        Path parent = wanted.getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        try {
            return Files.createDirectory(freeName(wanted));
        } catch (FileAlreadyExistsException takenByAnotherWindow) {
            return Files.createDirectory(freeName(wanted));
        }
    }
}
