package baize.pool.match;

import baize.store.StoredFormat;
import java.util.Objects;
import java.util.UUID;

/** What tells one user's folder from every other. Its match files carry it, since profiles' ids can be alike. */
record FolderMark(String id) {
    static final StoredFormat<FolderMark> FORMAT = new StoredFormat<>("folder", 1, FolderMark.class, 1 << 10);

    FolderMark {
        Objects.requireNonNull(id, "id");
    }

    static FolderMark fresh() {
        return new FolderMark(UUID.randomUUID().toString());
    }
}
