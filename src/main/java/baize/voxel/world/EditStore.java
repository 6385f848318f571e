package baize.voxel.world;

import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.FileErrors;
import baize.store.StoredFile;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One world's edits, a file for each edited chunk. Only edits that still wait to be written stay in memory, so a long
 * walk costs nothing. They are added to what the file then holds, so two windows can build in one chunk. Any thread may call it.
 */
final class EditStore {
    /** Its third group is there if the file was set aside. */
    private static final Pattern FILE_NAME = Pattern.compile("chunk_(-?\\d{1,7})_(-?\\d{1,7})\\.json(\\.set-aside.*)?");

    private final UserFolder home;
    private final String folder;
    private final Consumer<String> warn;
    private final Map<ChunkKey, ChunkEdits> unsaved = new ConcurrentHashMap<>();
    private final Set<String> reported = ConcurrentHashMap.newKeySet();
    private final Object reading = new Object();
    private boolean failing;
    private boolean reclaimed;

    /** {@code warn} is called on any thread, once for each trouble. */
    EditStore(UserFolder home, long seed, Consumer<String> warn) {
        this.home = home;
        folder = Worlds.folderOf(seed);
        this.warn = warn;
    }

    /** A damaged file is set aside and reported, and its chunk returns to the generated land. */
    ChunkEdits of(ChunkKey key) {
        // Taken before the file is read, or a save in between would hide them.
        ChunkEdits waiting = unsaved.getOrDefault(key, ChunkEdits.NONE);
        synchronized (reading) {
            if (!reclaimed && !home.readOnly()) {
                reclaimed = true;
                reclaim();
            }
            return editsIn(file(key).read(), key).followedBy(waiting);
        }
    }

    Set<ChunkKey> editedChunks() {
        Set<ChunkKey> keys = new HashSet<>(unsaved.keySet());
        chunkFiles().forEach(name -> keys.add(keyOf(name)));
        return keys;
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

    /** A release that knows no glass sets such a chunk aside as newer. Its edits go back under any made there since. */
    private void reclaim() {
        List<Matcher> newestFirst = new ArrayList<>(chunkFiles());
        Collections.reverse(newestFirst);
        for (Matcher name : newestFirst) {
            if (name.group(3) != null) {
                reclaim(home.resolve(folder).resolve(name.group()), keyOf(name));
            }
        }
    }

    private void reclaim(Path aside, ChunkKey key) {
        try {
            ChunkFile earlier = ChunkFile.FORMAT.read(aside);
            file(key).update(stored -> ChunkFile.of(earlier.within(key).followedBy(editsIn(stored, key))));
            AtomicFiles.delete(aside);
        } catch (BadInputException damaged) {
            // It was reported when it was set aside, and stays for the player to mend.
        } catch (IOException e) {
            reportOnce("Blocks that an older Baize set aside cannot be put back: " + FileErrors.describe(e) + ".");
        }
    }

    private List<Matcher> chunkFiles() {
        return Worlds.namesIn(home.resolve(folder), this::reportOnce).stream()
                .map(FILE_NAME::matcher)
                .filter(Matcher::matches)
                .toList();
    }

    private static ChunkKey keyOf(Matcher fileName) {
        return new ChunkKey(Integer.parseInt(fileName.group(1)), Integer.parseInt(fileName.group(2)));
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
        String name = folder + "/chunk_" + key.x() + "_" + key.z() + ".json";
        return new StoredFile<>(home, name, ChunkFile.FORMAT, this::reportOnce);
    }
}
