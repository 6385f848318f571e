package baize.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waits out a virus scanner or another window: Windows will not move or replace a file while one of them has it open. */
final class Retries {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(1);

    /** The pauses double, so that they add up to a second. */
    private static final int MOST_PAUSES = 10;

    private Retries() {}

    static <T> T whileInUse(Path file, FileWork<T> work) throws IOException {
        for (int pauses = 0; ; pauses++) {
            try {
                return work.run();
            } catch (FileSystemException e) {
                // A sharing violation has no class of its own.
                boolean mayPass = e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
                if (!mayPass || !isChangeable(file) || pauses == MOST_PAUSES) {
                    throw e;
                }
                LockSupport.parkNanos(FIRST_PAUSE.toNanos() << pauses);
            }
        }
    }

    /** A refusal that will last must not hold up the game at every save. */
    private static boolean isChangeable(Path file) {
        return (!Files.exists(file) || (Files.isRegularFile(file) && Files.isWritable(file)))
                && Files.isWritable(file.toAbsolutePath().resolveSibling("."));
    }
}
