package baize.voxel.world;

import baize.store.FileErrors;
import baize.store.StoredFile;
import baize.store.UserFolder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * One world's edits, a file for each edited chunk. Only edits that still wait to be written stay in memory, so a long
 * walk costs nothing. They are added to what the file then holds, so two windows can build in one chunk. Any thread may call it.
 */
final class EditStore {
    private final UserFolder home;
    private final long seed;
    private final Consumer<String> warn;
    private final Map<ChunkKey, ChunkEdits> unsaved = new ConcurrentHashMap<>();
    private final Set<String> reported = ConcurrentHashMap.newKeySet();
    private final Object reading = new Object();
    private boolean failing;

    /** {@code warn} is called on any thread, once for each trouble. */
    EditStore(UserFolder home, long seed, Consumer<String> warn) {
        this.home = home;
        this.seed = seed;
        this.warn = warn;
    }

    /** A damaged file is set aside and reported, and its chunk returns to the generated land. */
    ChunkEdits of(ChunkKey key) {
        // Taken before the file is read, or a save in between would hide them.
        ChunkEdits waiting = unsaved.getOrDefault(key, ChunkEdits.NONE);
        synchronized (reading) {
            return editsIn(file(key).read(), key).followedBy(waiting);
        }
    }

    void add(Cell cell, Block block) {
        var edit = new ChunkEdits(List.of(new ChunkEdits.Edit(cell.x(), cell.y(), cell.z(), block)));
        unsaved.merge(ChunkKey.containing(cell.x(), cell.z()), edit, ChunkEdits::followedBy);
    }

    /** Writes the edits that wait. Those that cannot be written go on waiting. */
    synchronized void save() {
        IOException failure = null;
        for (Map.Entry<ChunkKey, ChunkEdits> entry : Map.copyOf(unsaved).entrySet()) {
            try {
                ChunkKey key = entry.getKey();
                file(key).update(stored -> ChunkFile.of(editsIn(stored, key).followedBy(entry.getValue())));
                // Only this version: more edits may have arrived during the write.
                unsaved.remove(key, entry.getValue());
            } catch (IOException e) {
                failure = e;
            }
        }
        if (failure != null && !failing) {
            warn.accept("Your digging and building cannot be saved: " + FileErrors.describe(failure)
                    + ". Baize tries again while you are outside, and when you quit.");
        }
        failing = failure != null;
    }

    private void reportOnce(String trouble) {
        if (reported.add(trouble)) {
            warn.accept(trouble);
        }
    }

    private static ChunkEdits editsIn(Optional<ChunkFile> file, ChunkKey key) {
        return file.map(stored -> stored.within(key)).orElse(ChunkEdits.NONE);
    }

    private StoredFile<ChunkFile> file(ChunkKey key) {
        String name = "worlds/seed_" + seed + "/chunk_" + key.x() + "_" + key.z() + ".json";
        return new StoredFile<>(home, name, ChunkFile.FORMAT, this::reportOnce);
    }
}
