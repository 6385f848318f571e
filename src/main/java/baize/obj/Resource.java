package baize.obj;

import baize.store.FileReferences;
import java.io.IOException;
import java.io.InputStream;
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

    /** A file that this one names, wherever {@link FileReferences#find} looks for it. */
    default @Nullable Resource find(String reference) {
        return FileReferences.find(reference, this::sibling);
    }
}
