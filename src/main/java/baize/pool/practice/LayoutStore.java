package baize.pool.practice;

import baize.store.AtomicFiles;
import baize.store.FileNames;
import baize.store.FolderLock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A folder of saved layouts, one file each. A layout is known by the name inside its file, so files can be shared. */
public final class LayoutStore {
    private static final int LONGEST_STEM = 40;

    private final Path folder;
    private final Consumer<String> warn;

    /** A file that cannot be opened is set aside, and {@code warn} is given a sentence for the player. */
    public LayoutStore(Path folder, Consumer<String> warn) {
        this.folder = folder;
        this.warn = warn;
    }

    /** Every layout, by name. */
    public List<SavedLayout> list() throws IOException {
        return readAll().values().stream()
                .sorted(Comparator.comparing(SavedLayout::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Saves {@code layout}, in place of one with the same name. */
    public void save(SavedLayout layout) throws IOException {
        FolderLock.inTurn(folder, () -> {
            Path file = fileOf(layout.name()).orElseGet(() -> freeFile(layout.name()));
            SavedLayout.FORMAT.write(file, layout);
            return file;
        });
    }

    /** Deletes the layout with this name, if there is one. */
    public void delete(String name) throws IOException {
        Optional<Path> file = fileOf(name);
        if (file.isPresent()) {
            AtomicFiles.delete(file.get());
        }
    }

    private Optional<Path> fileOf(String name) throws IOException {
        return readAll().entrySet().stream()
                .filter(entry -> entry.getValue().name().equals(name))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private Map<Path, SavedLayout> readAll() throws IOException {
        return SavedLayout.FORMAT.readAllOrSetAside(folder, "json", warn);
    }

    /** Only letters and digits of the name reach the file system, so no name can leave the folder or be reserved. */
    private Path freeFile(String name) {
        String words = ("layout " + name).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ");
        String stem = words.substring(0, Math.min(words.length(), LONGEST_STEM))
                .strip()
                .replace(' ', '-');
        return FileNames.free(folder, stem, ".json");
    }
}
