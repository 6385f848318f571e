package baize.pool.practice;

import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The drills that a player has made or been given, one file each. A file is named for what it holds, so two windows never clash. */
public final class DrillStore {
    private final Path folder;
    private final Consumer<String> warn;

    /** A file that cannot be opened is set aside, and {@code warn} is given a sentence for the player. */
    public DrillStore(Path folder, Consumer<String> warn) {
        this.folder = folder;
        this.warn = warn;
    }

    /** Reads a drill from anywhere, or throws {@link BadInputException}. Whatever id its file claims, it gets one of its own. */
    public static Drill read(Path file) {
        return Drill.FORMAT.read(file).asShared();
    }

    /** Writes a file to share. */
    public static void write(Path file, Drill drill) throws IOException {
        Drill.FORMAT.write(file, drill.with("", drill.demonstration()));
    }

    /** Every drill, by title. */
    public List<Drill> list() throws IOException {
        return readAll().values().stream()
                .distinct()
                .sorted(Comparator.comparing(Drill::title, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Adds a drill, unless the very same is there. */
    public void save(Drill drill) throws IOException {
        if (!readAll().containsValue(drill.asShared())) {
            // The file of this name can hold another drill, if it was edited by hand.
            write(FileNames.free(folder, drill.asShared().id(), "." + Drill.EXTENSION), drill);
        }
    }

    public void delete(Drill drill) throws IOException {
        for (Map.Entry<Path, Drill> kept : readAll().entrySet()) {
            if (kept.getValue().equals(drill)) {
                AtomicFiles.delete(kept.getKey());
            }
        }
    }

    private Map<Path, Drill> readAll() throws IOException {
        Map<Path, Drill> drills = Drill.FORMAT.readAllOrSetAside(folder, Drill.EXTENSION, warn);
        drills.replaceAll((file, drill) -> drill.asShared());
        return drills;
    }

    public static boolean isDrillFile(Path file) {
        return FileNames.hasExtension(file, Drill.EXTENSION);
    }
}
