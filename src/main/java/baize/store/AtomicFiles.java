package baize.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Replaces a file whole or not at all, whether the disk fills or the process is killed. */
public final class AtomicFiles {
    /** Produces a file's bytes. It may close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final String DRAFT_PREFIX = ".baize-";
    private static final String DRAFT_SUFFIX = ".tmp";

    private static final UUID THIS_PROCESS = UUID.randomUUID();

    /** Drafts take the lowest free number, since the JVM keeps each name that it is to delete until it exits. */
    private static final Set<Integer> DRAFT_NUMBERS_IN_USE = ConcurrentHashMap.newKeySet();

    private AtomicFiles() {}

    /** Writes {@code file}, making its folder if needed. A failure names {@code file}, not the temporary one. */
    public static void write(Path file, Content content) throws IOException {
        int number = 1;
        while (!DRAFT_NUMBERS_IN_USE.add(number)) {
            number++;
        }
        Path draft = file.toAbsolutePath().resolveSibling(DRAFT_PREFIX + THIS_PROCESS + "-" + number + DRAFT_SUFFIX);
        try {
            if (draft.getFileSystem().equals(FileSystems.getDefault())) {
                // Ctrl+C runs no finally block. This comes after the shutdown hooks, so they can still save.
                draft.toFile().deleteOnExit();
            }
            Path folder = draft.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            writeDurably(draft, content);
            Retries.whileInUse(file, () -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
        } catch (IOException e) {
            throw FileErrors.naming(file, e);
        } finally {
            if (Files.exists(draft)) {
                Files.delete(draft);
            }
            DRAFT_NUMBERS_IN_USE.remove(number);
        }
    }

    /** Deletes what killed writers left in a folder and in its subfolders. */
    public static void removeOldDrafts(Path folder) {
        // A draft is not locked in its first and last moments.
        Instant recent = Instant.now().minus(Duration.ofHours(1));
        try (Stream<Path> drafts = Files.find(
                folder,
                2,
                (file, attributes) -> isOthersDraft(file)
                        && attributes.isRegularFile()
                        && attributes.lastModifiedTime().toInstant().isBefore(recent),
                FileVisitOption.FOLLOW_LINKS)) {
            for (Path draft : drafts.toList()) {
                if (!isBeingWritten(draft)) {
                    Files.delete(draft);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            // A missing or read-only folder is reported when something is saved there.
        }
    }

    /** Deletes {@code file}, if it is there. */
    public static void delete(Path file) throws IOException {
        Retries.whileInUse(file, () -> Files.deleteIfExists(file));
    }

    /** Renames a file that cannot be used to a free name beside it, so that it is never overwritten. */
    public static Path setAside(Path file) throws IOException {
        Path free = FileNames.free(file.resolveSibling(""), file.getFileName() + ".set-aside", "");
        return Retries.whileInUse(file, () -> Files.move(file, free));
    }

    private static boolean isOthersDraft(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(DRAFT_PREFIX) && name.endsWith(DRAFT_SUFFIX) && !name.contains(THIS_PROCESS.toString());
    }

    private static boolean isBeingWritten(Path draft) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            return !LockFiles.tryLock(channel);
        }
    }

    private static void writeDurably(Path draft, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            // Shows other windows that the draft is alive, however long this process is suspended.
            LockFiles.tryLock(channel);
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(CloseShieldOutputStream.wrap(out));
            out.flush();
            channel.force(true);
        }
    }
}
