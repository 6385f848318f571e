package baize.store;

import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** A file that {@link OutputGuard} will not have replaced. It is the user's slip, not a failure of the disk. */
public final class RefusedOutputException extends FileSystemException {
    private static final long serialVersionUID = 1L;

    RefusedOutputException(Path output, String cause) {
        super(output.toString(), null, "not written: " + cause + ". Choose another name");
    }
}
