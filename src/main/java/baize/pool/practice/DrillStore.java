package baize.pool.practice;

import baize.store.AtomicFiles;
import baize.store.BadInputException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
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
            write(freeFile(drill.asShared().id()), drill);
        }
    }

    public void delete(Drill drill) throws IOException {
        for (Map.Entry<Path, Drill> kept : readAll().entrySet()) {
            if (kept.getValue().equals(drill)) {
                AtomicFiles.delete(kept.getKey());
            }
        }
    }

    /** The file of this name can hold another drill, if it was edited by hand. */
    private Path freeFile(String id) {
        Path file = folder.resolve(id + "." + Drill.EXTENSION);
        for (int n = 2; Files.exists(file); n++) {
            file = folder.resolve(id + "-" + n + "." + Drill.EXTENSION);
        }
        return file;
    }

    private Map<Path, Drill> readAll() throws IOException {
        Map<Path, Drill> drills = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, DrillStore::isDrillFile)) {
                for (Path file : files) {
                    Drill.FORMAT.readOrSetAside(file, warn).ifPresent(drill -> drills.put(file, drill.asShared()));
                }
            }
        }
        return drills;
    }

    public static boolean isDrillFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + Drill.EXTENSION);
    }
}
