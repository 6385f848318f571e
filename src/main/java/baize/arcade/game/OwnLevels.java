package baize.arcade.game;

import baize.arcade.scene.LevelFile;
import baize.arcade.scene.Scene;
import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.FileErrors;
import baize.store.FileNames;
import baize.store.FileStamp;
import baize.store.FolderLock;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The levels that the player has made or been sent, a file each, in a folder that other windows may change too. */
public final class OwnLevels {
    /** A level, which may be unfinished, and where it is kept. */
    public record Kept(Path file, Level level) {}

    private record Reading(FileStamp stamp, Optional<Kept> kept) {}

    private final UserFolder home;
    private final Path folder;
    private final Consumer<String> warn;
    private final Map<Path, Reading> readings = new HashMap<>();

    /** {@code warn} hears once of each file that cannot be opened, which is left as it is. */
    public OwnLevels(UserFolder home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
        folder = home.resolve("levels");
    }

    /** The latest first. Only files that have changed are read again. */
    public List<Kept> all() {
        try {
            List<Path> files = FileNames.inFolder(folder, LevelFile.EXTENSION);
            readings.keySet().retainAll(files);
            files.forEach(this::refresh);
        } catch (IOException e) {
            warn.accept("Your levels cannot be listed. " + FileErrors.describe(e) + ".");
        }
        return readings.values().stream()
                .sorted(Comparator.comparing((Reading reading) -> reading.stamp.written())
                        .reversed())
                .flatMap(reading -> reading.kept.stream())
                .toList();
    }

    private void refresh(Path file) {
        FileStamp now = FileStamp.of(file);
        Reading last = readings.get(file);
        if (now == null) {
            readings.remove(file);
        } else if (last == null || !last.stamp.equals(now)) {
            readings.put(file, new Reading(now, read(file)));
        }
    }

    private Optional<Kept> read(Path file) {
        try {
            return Optional.of(new Kept(file, Level.readUnfinished(file)));
        } catch (BadInputException e) {
            warn.accept("One of your levels cannot be opened. " + e.getMessage() + ".");
            return Optional.empty();
        }
    }

    /** Copies a level in, unless it is here already. */
    public Kept keep(Level level) throws IOException {
        LevelFile packed = level.packed();
        Optional<Kept> same = all().stream()
                .filter(kept -> kept.level.packed().equals(packed))
                .findFirst();
        if (same.isPresent()) {
            return same.get();
        }
        Path file = save(null, packed, packed);
        return new Kept(file, Level.of(Scene.of(packed, file.toString())));
    }

    /**
     * Replaces {@code before} with {@code level} in a file, and returns the file. Without one, or if another window has
     * changed it meanwhile, the level gets a new file, so that neither window's work is lost.
     */
    public Path save(@Nullable Path file, LevelFile before, LevelFile level) throws IOException {
        if (home.readOnly()) {
            return freeFile();
        }
        return FolderLock.inTurn(home.root(), () -> {
            Path target = file != null && holds(file, before) ? file : freeFile();
            LevelFile.FORMAT.write(target, level);
            readings.remove(target);
            return target;
        });
    }

    public void remove(Kept kept) throws IOException {
        AtomicFiles.delete(kept.file);
    }

    private static boolean holds(Path file, LevelFile level) {
        try {
            return LevelFile.FORMAT.read(file).equals(level);
        } catch (BadInputException goneOrDamaged) {
            return false;
        }
    }

    private Path freeFile() {
        for (int n = 1; ; n++) {
            Path file = folder.resolve(n + "." + LevelFile.EXTENSION);
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return file;
            }
        }
    }
}
