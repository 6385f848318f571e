package baize.voxel.world;

import java.util.Optional;
import java.util.stream.Stream;

/** A copy of the blocks in a box, with air all round. Immutable once it has left this package. */
public final class BlockVolume {
    private final BlockBox box;
    private final byte[] kinds;

    BlockVolume(BlockBox box) {
        this.box = box;
        kinds = new byte[box.width() * box.height() * box.depth()];
    }

    public BlockBox box() {
        return box;
    }

    public Block get(int x, int y, int z) {
        return box.contains(x, y, z) ? Block.ofId(kinds[box.index(x, y, z)]) : Block.AIR;
    }

    public Block get(Cell cell) {
        return get(cell.x(), cell.y(), cell.z());
    }

    /** The cells that are not air. */
    public Stream<Cell> filled() {
        return box.cells().filter(cell -> get(cell) != Block.AIR);
    }

    /** The smallest box round the blocks; empty if all is air. */
    public Optional<BlockBox> extent() {
        return BlockBox.around(filled());
    }

    /** A cell outside the box is dropped. */
    void set(int x, int y, int z, Block block) {
        if (box.contains(x, y, z)) {
            kinds[box.index(x, y, z)] = block.id();
        }
    }
}
