package baize.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words for file errors, since several of the JDK's carry only a path. */
public final class FileErrors {
    private FileErrors() {}

    /** The cause alone, such as "permission denied". */
    public static String reason(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (error instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (error instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        String reason = error instanceof FileSystemException named ? named.getReason() : error.getMessage();
        return Objects.requireNonNullElse(reason, "input or output failed");
    }

    /** The file, where the error knows it, and the cause. */
    public static String describe(IOException error) {
        return error instanceof FileSystemException named ? named.getFile() + ": " + reason(error) : reason(error);
    }
}
