package baize.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Changes whenever a file is written. The time alone may be too coarse. */
public record FileStamp(
        FileTime written, long size, @Nullable Object identity) {
    /** Null if the file is gone or out of reach. */
    public static @Nullable FileStamp of(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(now.lastModifiedTime(), now.size(), now.fileKey());
        } catch (IOException gone) {
            return null;
        }
    }
}
