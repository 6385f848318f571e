package baize.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * The files that this process alone may write, until it ends. The record is static because the system's locks belong
 * to the process, and on Linux and macOS closing any second channel to a file would drop its lock. Safe for any thread.
 */
public final class Claims {
    private static final Map<Path, FileChannel> HELD = new HashMap<>();

    private Claims() {}

    /** Claims {@code file}, which need not exist, making its folder if needed. False if another window has it. */
    public static synchronized boolean take(Path file) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling(".");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path lockFile = folder.toRealPath().resolve("." + file.getFileName() + ".lock");
        if (HELD.containsKey(lockFile)) {
            return true;
        }
        FileChannel channel = LockFiles.open(lockFile);
        if (!LockFiles.tryLock(channel)) {
            channel.close();
            return false;
        }
        HELD.put(lockFile, channel);
        return true;
    }
}
