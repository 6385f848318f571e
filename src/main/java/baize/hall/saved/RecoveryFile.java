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
    /** {@code ofSameHall} is false if the edits were made to another hall, or to this one before its last save. */
    record Edits(Hall hall, boolean ofSameHall) {}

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
    Optional<Edits> takeOver(Hall saved) {
        try (Stream<Path> all = Files.isDirectory(home.root()) ? Files.list(home.root()) : Stream.empty()) {
            for (Path file : all.filter(path -> ANY_NAME.matcher(nameOf(path)).matches())
                    .sorted()
                    .toList()) {
                Optional<Edits> edits = home.readOnly() || Claims.take(file) ? read(file, saved) : Optional.empty();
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

    /** Keeps what {@code edits} change in {@code saved}, if anything. Of several that wait, only the last is written. */
    void keep(Edits edits, Hall saved) {
        long ticket = newest.incrementAndGet();
        writer.execute(() -> {
            if (ticket == newest.get() && !home.readOnly()) {
                write(edits, saved);
            }
        });
    }

    /** Waits until the file is up to date. */
    void flush() {
        CompletableFuture.runAsync(() -> {}, writer).join();
    }

    /** A damaged file is renamed. One that may be sound stays for the next start. Neither is ever overwritten. */
    private Optional<Edits> read(Path file, Hall saved) throws IOException {
        try {
            Hall hall = HallFile.read(file, imports);
            String digest = digestOf(saved);
            return Optional.of(
                    new Edits(hall, HallFile.commentOf(file).map(digest::equals).orElse(true)));
        } catch (BadInputException unusable) {
            String fate = home.readOnly() || unusable.outsideCause().isPresent()
                    ? "It was left as it is"
                    : "It was kept as " + AtomicFiles.setAside(file).getFileName();
            warn.accept(CANNOT_RECOVER + unusable.getMessage() + ". " + fate + ".");
            return Optional.empty();
        }
    }

    private void write(Edits edits, Hall saved) {
        try {
            Path file = own;
            if (!edits.hall().equals(saved)) {
                // The comment says which hall was edited. A file without one is from an earlier release.
                String origin = edits.ofSameHall() ? digestOf(saved) : "another hall";
                HallFile.write(file == null ? claimFreeFile() : file, edits.hall(), imports, origin);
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

    private static String digestOf(Hall hall) throws IOException {
        return Imports.digest(Hall.FORMAT.toBytes(hall));
    }
}
