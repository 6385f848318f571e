package baize.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Makes windows take turns in a folder, so that none writes between another's reading a file and replacing it. */
public final class FolderLock {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration PAUSE = Duration.ofMillis(2);

    private FolderLock() {}

    /** Runs {@code work} in its turn, making the folder if needed. Turns do not nest. Any thread may call it. */
    public static synchronized <T> T inTurn(Path folder, FileWork<T> work) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try (FileChannel lockFile = LockFiles.open(folder.resolve(".lock"))) {
            while (!LockFiles.tryLock(lockFile)) {
                if (System.nanoTime() - deadline > 0) {
                    throw new FileSystemException(folder.toString(), null, "another Baize window is busy there");
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
            return work.run();
        }
    }
}
