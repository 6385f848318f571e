package baize.voxel.world;

import baize.store.UserFolder;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** The player's worlds. Edits that the disk would not take wait here between visits. For the game's thread only. */
public final class Worlds {
    private final UserFolder home;
    private final Consumer<String> warn;
    private final Map<Long, EditStore> editsBySeed = new HashMap<>();

    /** {@code warn} is told, on any thread, of damaged files and failed saves. */
    public Worlds(UserFolder home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
    }

    /** Nothing is read until chunks load, and nothing is written until a block changes. */
    public World open(long seed) {
        return new World(seed, editsBySeed.computeIfAbsent(seed, unseen -> new EditStore(home, seed, warn)));
    }

    /** Writes whatever still waits, in any world. */
    public void save() {
        editsBySeed.values().forEach(EditStore::save);
    }
}
