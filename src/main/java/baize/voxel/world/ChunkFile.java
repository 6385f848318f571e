package baize.voxel.world;

import baize.store.StoredFormat;
import java.util.List;
import java.util.Objects;

/** The stored form of a chunk's edits. The checksum catches damage that leaves the JSON well formed. */
record ChunkFile(long checksum, List<ChunkEdits.Edit> edits) implements StoredFormat.Versioned {
    /** Version 2 adds only glass. The size limit leaves room for every cell of the farthest chunk. */
    static final StoredFormat<ChunkFile> FORMAT =
            new StoredFormat<>("chunk", 2, ChunkFile.class, 4 << 20, fields -> {});

    ChunkFile {
        edits = List.copyOf(Objects.requireNonNull(edits, "edits"));
        if (checksum != new ChunkEdits(edits).checksum()) {
            throw new IllegalArgumentException("the edits do not match their checksum");
        }
        for (ChunkEdits.Edit edit : edits) {
            if (!WorldBounds.isEditable(edit.cell())) {
                throw new IllegalArgumentException(
                        "the edit at " + edit.x() + ", " + edit.y() + ", " + edit.z() + " is outside the world");
            }
        }
    }

    static ChunkFile of(ChunkEdits edits) {
        return new ChunkFile(edits.checksum(), edits.edits());
    }

    @Override
    public int neededVersion() {
        return edits.stream().anyMatch(edit -> edit.block() == Block.GLASS) ? 2 : 1;
    }

    /** The edits that belong to a chunk. A file copied under another chunk's name thus changes nothing. */
    ChunkEdits within(ChunkKey key) {
        return new ChunkEdits(edits.stream()
                .filter(edit -> ChunkKey.containing(edit.x(), edit.z()).equals(key))
                .toList());
    }
}
