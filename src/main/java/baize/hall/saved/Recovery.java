package baize.hall.saved;

import baize.hall.Hall;
import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** The file that holds unsaved edits. It is written on a thread of its own, which lives only while there is work. */
final class Recovery {
    private final Path file;
    private final Imports imports;
    private final Consumer<String> warn;
    private final Executor writer = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), work -> new Thread(work, "hall recovery"));
    private final AtomicLong newest = new AtomicLong();
    private volatile boolean failing;
    private volatile boolean blocked;

    Recovery(Path file, Imports imports, Consumer<String> warn) {
        this.file = file;
        this.imports = imports;
        this.warn = warn;
    }

    /** What the last run left unsaved. A file that cannot be used is renamed, so that it is never overwritten. */
    Optional<Hall> read() {
        try {
            return Files.exists(file) ? Optional.of(HallFile.read(file, imports)) : Optional.empty();
        } catch (BadInputException unusable) {
            String fate;
            try {
                fate = "It was kept as " + AtomicFiles.setAside(file).getFileName();
            } catch (IOException e) {
                blocked = true;
                fate = "It could not be moved, so save often: " + FileErrors.reason(e);
            }
            warn.accept(
                    "Unsaved changes to the hall cannot be recovered. " + unusable.getMessage() + ". " + fate + ".");
            return Optional.empty();
        }
    }

    /** Makes the file hold {@code unsaved}, or removes it. Of several that wait, only the last is written. */
    void keep(Optional<Hall> unsaved) {
        long ticket = newest.incrementAndGet();
        writer.execute(() -> {
            if (ticket == newest.get() && !blocked) {
                write(unsaved);
            }
        });
    }

    /** Waits until the file is up to date. */
    void flush() {
        CompletableFuture.runAsync(() -> {}, writer).join();
    }

    private void write(Optional<Hall> unsaved) {
        try {
            if (unsaved.isPresent()) {
                HallFile.write(file, unsaved.get(), imports);
            } else if (Files.exists(file)) {
                Files.delete(file);
            }
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                warn.accept("Unsaved changes to the hall would not survive a crash. " + FileErrors.describe(e) + ".");
            }
            failing = true;
        }
    }
}
