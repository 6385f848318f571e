package baize.pool.online.server;

import baize.pool.online.Fault;
import baize.pool.online.Protocol;
import baize.pool.online.ToClient;
import baize.store.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** What the rooms of one server have in common. */
final class Premises {
    private final Path folder;
    private final Limits limits;
    private final LongSupplier clock;
    private final LongSupplier chance;
    private final Consumer<String> log;
    private final AtomicReference<String> lastTrouble = new AtomicReference<>("");
    private volatile long storedBytes;

    /** {@code clock} gives milliseconds, and never runs backwards. {@code chance} must be beyond any client's guess. */
    Premises(Path folder, Limits limits, LongSupplier clock, LongSupplier chance, Consumer<String> log) {
        this.folder = folder;
        this.limits = limits;
        this.clock = clock;
        this.chance = chance;
        this.log = log;
    }

    Path folder() {
        return folder;
    }

    Limits limits() {
        return limits;
    }

    long now() {
        return clock.getAsLong();
    }

    LongSupplier chance() {
        return chance;
    }

    void log(String line) {
        log.accept(Protocol.tidied(line, 1000));
    }

    void setStoredBytes(long total) {
        storedBytes = total;
    }

    boolean isStoreFull() {
        return storedBytes >= limits.storedBytes();
    }

    /** Whether that match can have no more entries. A full store stops only those that have more than their share of it. */
    boolean hasOutgrown(Journal journal) {
        return journal.isFull() || (isStoreFull() && journal.bytes() >= limits.storedBytes() / limits.rooms());
    }

    /** Logs the failure, unless it only repeats the last, and words it for a client, who is told no path. */
    ToClient.Refused failed(Exception error) {
        String reason = error instanceof IOException ? FileErrors.reason(error) : error.toString();
        if (!reason.equals(lastTrouble.getAndSet(reason))) {
            log(
                    error instanceof IOException io
                            ? "a room cannot be saved: " + FileErrors.describe(io)
                            : "a room has failed: " + error);
        }
        return (error instanceof IOException ? Fault.NOT_SAVED : Fault.FAILED).refusal();
    }
}
