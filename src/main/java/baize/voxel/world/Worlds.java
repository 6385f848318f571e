package baize.voxel.world;

import baize.store.FileErrors;
import baize.store.SaveAttempts;
import baize.store.StoredFile;
import baize.store.UserFolder;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The player's worlds, a folder for each seed. What can be undone, and edits that the disk would not take, wait here
 * between visits. For the game's thread only.
 */
public final class Worlds {
    private static final int LONGEST_NAME = 60;
    private static final String FOLDER = "worlds";
    private static final String PREFIX = "seed_";

    private final UserFolder home;
    private final Consumer<String> warn;
    private final SaveAttempts naming;
    private final Map<Long, EditStore> editsBySeed = new HashMap<>();
    private final Map<Long, BuildHistory> historyBySeed = new HashMap<>();
    private final Set<Long> visited = new HashSet<>();

    /** {@code warn} is told, on any thread, of damaged files and failed saves. */
    public Worlds(UserFolder home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
        naming = new SaveAttempts("world's name", warn);
    }

    /** The name without space round it, or an {@link IllegalArgumentException} worded for the player. */
    public static String checkedName(String typed) {
        String name = typed.strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("A name is one line of 1 to " + LONGEST_NAME + " characters");
        }
        return name;
    }

    /** Nothing is read until chunks load, and nothing is written until a block changes. */
    public World open(long seed) {
        visited.add(seed);
        return new World(seed, edits(seed));
    }

    public SavedWorld saved(long seed) {
        return new SavedWorld(seed, edits(seed));
    }

    public BuildHistory history(long seed) {
        return historyBySeed.computeIfAbsent(seed, unseen -> new BuildHistory());
    }

    /** Every world that has a folder, or was opened since the game began. */
    public SortedSet<Long> seeds() {
        SortedSet<Long> seeds = new TreeSet<>(visited);
        for (String name : namesIn(home.resolve(FOLDER), warn)) {
            if (name.matches(PREFIX + "(0|-?[1-9][0-9]*)")) {
                var seed = new BigInteger(name.substring(PREFIX.length()));
                if (seed.bitLength() < Long.SIZE) {
                    seeds.add(seed.longValue());
                }
            }
        }
        return seeds;
    }

    public String name(long seed) {
        return file(seed).read().orElse(unnamed(seed)).name();
    }

    public void rename(long seed, String name) {
        var named = new WorldFile(name);
        naming.attempt(() -> file(seed).update(stored -> named));
    }

    /** Gives a world that was only walked in a folder, and so a lasting place among {@link #seeds}. */
    public void keep(long seed) {
        naming.attempt(() -> file(seed).update(stored -> stored.orElse(unnamed(seed))));
    }

    /** Writes whatever still waits, in any world. */
    public void save() {
        editsBySeed.values().forEach(EditStore::save);
    }

    /** Within the user's folder. */
    static String folderOf(long seed) {
        return FOLDER + "/" + PREFIX + seed;
    }

    /** Sorted; none for a folder that is not there. */
    static List<String> namesIn(Path folder, Consumer<String> warn) {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            warn.accept("Your worlds cannot be listed: " + FileErrors.describe(e) + ".");
            return List.of();
        }
    }

    private static WorldFile unnamed(long seed) {
        return new WorldFile("World " + seed);
    }

    private EditStore edits(long seed) {
        return editsBySeed.computeIfAbsent(seed, unseen -> new EditStore(home, seed, warn));
    }

    private StoredFile<WorldFile> file(long seed) {
        return new StoredFile<>(home, folderOf(seed) + "/world.json", WorldFile.FORMAT, warn);
    }
}
