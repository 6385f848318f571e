package baize.voxel.world;

import baize.store.StoredFormat;
import java.util.Objects;

/** What a world has besides its edits. A world that has no such file goes by its seed. */
record WorldFile(String name) {
    static final StoredFormat<WorldFile> FORMAT = new StoredFormat<>("world", 1, WorldFile.class, 4 << 10);

    WorldFile {
        name = Worlds.checkedName(Objects.requireNonNull(name, "name"));
    }
}
