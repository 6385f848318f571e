package baize.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Empty files that carry the system's locks, which end with their process. A saved file cannot carry its own: it is
 * replaced by another, and Windows would bar reading it. They are never deleted, or two windows could each lock a
 * different file of one name.
 */
final class LockFiles {
    private LockFiles() {}

    static FileChannel open(Path file) throws IOException {
        return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /** Locks the file until its channel is closed, unless another process has. */
    static boolean tryLock(FileChannel file) {
        try {
            return file.tryLock() != null;
        } catch (IOException e) {
            // Some network drives have no locks, and saving there unguarded is better than not saving.
            return true;
        }
    }
}
