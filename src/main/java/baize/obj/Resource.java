package baize.obj;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An OBJ, MTL or image file, wherever it is kept. */
interface Resource {
    long UNKNOWN_SIZE = -1;

    /** What messages call it. */
    String name();

    /** In bytes, or {@link #UNKNOWN_SIZE}. */
    long size() throws IOException;

    InputStream open() throws IOException;

    /** The regular file at {@code path} from this one's folder, if there is one. Folders are separated by "/". */
    @Nullable
    Resource sibling(String path);

    /**
     * Finds a file that this one names. Exporters write paths of the machine that they ran on, so after the path as
     * written come ever shorter tails of it, down to the bare name, and last the folders that textures are shipped in.
     */
    default @Nullable Resource find(String reference) {
        String path = reference.replaceAll("[\\\\/]+", "/");
        Resource found = sibling(path);
        while (found == null && path.contains("/")) {
            path = path.substring(path.indexOf('/') + 1);
            found = sibling(path);
        }
        for (String folder : List.of("textures/", "maps/", "images/", "../textures/")) {
            found = found == null ? sibling(folder + path) : found;
        }
        return found;
    }
}
