package baize.voxel.world;

import baize.store.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * One world's edits, a file for each edited chunk. Only edits that still wait to be written stay in memory, so a long
 * walk costs nothing. Any thread may call it.
 */
final class EditStore implements AutoCloseable {
    /** With the time to write, a kill loses under two seconds of edits. */
    private static final long SAVE_INTERVAL_MILLIS = 400;

    private final Path folder;
    private final Consumer<String> warn;
    private final Map<ChunkKey, ChunkEdits> unsaved = new ConcurrentHashMap<>();
    private final Set<String> reported = ConcurrentHashMap.newKeySet();
    private final Object reading = new Object();
    private final ScheduledExecutorService saver = Executors.newSingleThreadScheduledExecutor(job -> {
        var thread = new Thread(job, "baize-land-saver");
        thread.setDaemon(true);
        return thread;
    });

    private boolean failing;

    /** {@code warn} is called on any thread, once for each trouble. */
    @SuppressWarnings("FutureReturnValueIgnored") // save() reports its own failures.
    EditStore(Path folder, Consumer<String> warn) {
        this.folder = folder;
        this.warn = warn;
        saver.scheduleWithFixedDelay(this::save, SAVE_INTERVAL_MILLIS, SAVE_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** A damaged file is set aside and reported, and its chunk returns to the generated land. */
    ChunkEdits of(ChunkKey key) {
        ChunkEdits waiting = unsaved.get(key);
        if (waiting != null) {
            return waiting;
        }
        synchronized (reading) {
            return ChunkFile.FORMAT
                    .readOrSetAside(file(key), this::reportOnce)
                    .map(stored -> stored.within(key))
                    .orElse(ChunkEdits.NONE);
        }
    }

    void put(ChunkKey key, ChunkEdits edits) {
        unsaved.put(key, edits);
    }

    /** Writes what is left, on the calling thread. */
    @Override
    public void close() {
        saver.shutdown();
        save();
    }

    private synchronized void save() {
        IOException failure = null;
        for (Map.Entry<ChunkKey, ChunkEdits> entry : Map.copyOf(unsaved).entrySet()) {
            try {
                ChunkFile.FORMAT.write(file(entry.getKey()), ChunkFile.of(entry.getValue()));
                // Only this version: a newer one may have arrived during the write.
                unsaved.remove(entry.getKey(), entry.getValue());
            } catch (IOException e) {
                failure = e;
            }
        }
        if (failure != null && !failing) {
            warn.accept("Your digging and building cannot be saved: " + FileErrors.describe(failure)
                    + ". Baize keeps trying while you are outside.");
        }
        failing = failure != null;
    }

    private void reportOnce(String trouble) {
        if (reported.add(trouble)) {
            warn.accept(trouble);
        }
    }

    private Path file(ChunkKey key) {
        return folder.resolve("chunk_" + key.x() + "_" + key.z() + ".json");
    }
}
