package baize.voxel.world;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** What the player has changed in one chunk, with at most one edit for a cell. Immutable. */
record ChunkEdits(List<Edit> edits) {
    static final ChunkEdits NONE = new ChunkEdits(List.of());

    /** Stored as {@code [x, y, z, "block"]}, in world coordinates. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"x", "y", "z", "block"})
    record Edit(int x, int y, int z, Block block) {
        Edit {
            Objects.requireNonNull(block, "the block");
        }

        Cell cell() {
            return new Cell(x, y, z);
        }
    }

    ChunkEdits {
        edits = List.copyOf(edits);
    }

    /** These edits and then {@code later}, which win where both change a cell. */
    ChunkEdits followedBy(ChunkEdits later) {
        Set<Cell> changedAgain = later.edits.stream().map(Edit::cell).collect(Collectors.toSet());
        Stream<Edit> standing = edits.stream().filter(edit -> !changedAgain.contains(edit.cell()));
        return new ChunkEdits(Stream.concat(standing, later.edits.stream()).toList());
    }

    /** The CRC-32 of one "x y z block" line for each edit, so that the file's layout does not count. */
    long checksum() {
        var crc = new CRC32();
        for (Edit edit : edits) {
            String line = edit.x + " " + edit.y + " " + edit.z + " " + edit.block.storedName() + "\n";
            crc.update(line.getBytes(StandardCharsets.UTF_8));
        }
        return crc.getValue();
    }

    void applyTo(BlockGrid grid) {
        for (Edit edit : edits) {
            if (!HallPlot.protects(edit.x, edit.z)) {
                grid.set(edit.x, edit.y, edit.z, edit.block);
                if (edit.block == Block.LANTERN) {
                    grid.lamps.add(edit.cell());
                }
            }
        }
    }
}
