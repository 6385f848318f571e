package baize.hall.saved;

import baize.hall.Hall;
import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.Claims;
import baize.store.FileErrors;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The file that holds this window's unsaved edits: {@code recovery.hall}, or {@code recovery.hall.2} and so on while
 * other windows have theirs. It is written on a thread of its own, which lives only while there is work.
 */
final class RecoveryFile {
    /**
     * A hall with unsaved edits. A file from an earlier release says less about what they were made to.
     *
     * @param digest of the hall that was edited
     * @param path where that hall is, as the gallery names it
     */
    record Edits(
            Hall hall, @Nullable String digest, @Nullable String path) {}

    private static final String FIRST_NAME = "recovery." + HallFile.EXTENSION;
    private static final Pattern ANY_NAME = Pattern.compile(Pattern.quote(FIRST_NAME) + "(\\.\\d+)?");
    private static final String CANNOT_RECOVER = "Unsaved changes to the hall cannot be recovered. ";

    private final UserFolder home;
    private final Imports imports;
    private final Consumer<String> warn;
    private final Executor writer = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), work -> new Thread(work, "hall recovery"));
    private final AtomicLong newest = new AtomicLong();
    private volatile boolean failing;
    private volatile @Nullable Path own;

    RecoveryFile(UserFolder home, Imports imports, Consumer<String> warn) {
        this.home = home;
        this.imports = imports;
        this.warn = warn;
    }

    /** Whether the game would take {@code file} for unsaved edits, and so delete it once they are settled. */
    boolean isRecoveryFile(Path file) {
        Path path = file.toAbsolutePath().normalize();
        String lowerCase = nameOf(path).toLowerCase(Locale.ROOT);
        try {
            // Most players' disks ignore letter case. Where it counts, a Recovery.hall that exists is the player's own.
            Path real = Files.exists(path) ? path.toRealPath() : path.resolveSibling(lowerCase);
            return ANY_NAME.matcher(nameOf(real)).matches()
                    && Files.isSameFile(
                            real.resolveSibling(".").normalize(),
                            home.root().toAbsolutePath().normalize());
        } catch (IOException noSuchFolder) {
            return false;
        }
    }

    /** Takes over what one window that has ended left unsaved. Any others' wait for later starts. */
    Optional<Edits> takeOver() {
        try (Stream<Path> all = Files.isDirectory(home.root()) ? Files.list(home.root()) : Stream.empty()) {
            for (Path file : all.filter(path -> ANY_NAME.matcher(nameOf(path)).matches())
                    .sorted()
                    .toList()) {
                Optional<Edits> edits = home.readOnly() || Claims.take(file) ? read(file) : Optional.empty();
                if (edits.isPresent()) {
                    own = file;
                    return edits;
                }
            }
        } catch (IOException e) {
            warn.accept(CANNOT_RECOVER + FileErrors.describe(e) + ".");
        }
        return Optional.empty();
    }

    /**
     * Keeps {@code edited} if it differs from {@code saved}, the hall at {@code path}. Of several that wait, only the last
     * is written.
     *
     * @param ofSaved false if the edits were made to another hall, or to this one before its last save
     */
    void keep(Hall edited, Hall saved, boolean ofSaved, String path) {
        long ticket = newest.incrementAndGet();
        writer.execute(() -> {
            if (ticket == newest.get() && !home.readOnly()) {
                write(edited, saved, ofSaved, path);
            }
        });
    }

    /** Waits until the file is up to date. */
    void flush() {
        CompletableFuture.runAsync(() -> {}, writer).join();
    }

    /** A damaged file is renamed. One that may be sound stays for the next start. Neither is ever overwritten. */
    private Optional<Edits> read(Path file) throws IOException {
        try {
            Hall hall = HallFile.read(file, imports);
            String[] origin = HallFile.commentOf(file)
                    .map(comment -> comment.split("\n", 2))
                    .orElse(new String[0]);
            return Optional.of(
                    new Edits(hall, origin.length > 0 ? origin[0] : null, origin.length > 1 ? origin[1] : null));
        } catch (BadInputException unusable) {
            String fate = home.readOnly() || unusable.outsideCause().isPresent()
                    ? "It was left as it is"
                    : "It was kept as " + AtomicFiles.setAside(file).getFileName();
            warn.accept(CANNOT_RECOVER + unusable.getMessage() + ". " + fate + ".");
            return Optional.empty();
        }
    }

    private void write(Hall edited, Hall saved, boolean ofSaved, String path) {
        try {
            Path file = own;
            if (!edited.equals(saved)) {
                String origin = (ofSaved ? HallFile.digestOf(saved) : "another hall") + "\n" + path;
                HallFile.write(file == null ? claimFreeFile() : file, edited, imports, origin);
            } else if (file != null) {
                AtomicFiles.delete(file);
            }
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                warn.accept("Unsaved changes to the hall would not survive a crash. " + FileErrors.describe(e) + ".");
            }
            failing = true;
        }
    }

    private Path claimFreeFile() throws IOException {
        for (int n = 1; ; n++) {
            Path file = home.resolve(n == 1 ? FIRST_NAME : FIRST_NAME + "." + n);
            // Its last owner may write it and crash between the first look and the claim.
            if (!Files.exists(file) && Claims.take(file) && !Files.exists(file)) {
                own = file;
                return file;
            }
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
