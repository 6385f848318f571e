package baize.voxel.world;

import java.util.Optional;
import java.util.stream.Stream;

/** A copy of the blocks in a box, with air all round. Only this package can change it. */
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
    void set(Cell cell, Block block) {
        if (box.contains(cell.x(), cell.y(), cell.z())) {
            kinds[box.index(cell.x(), cell.y(), cell.z())] = block.id();
        }
    }

    /** Takes the columns that the box shares with the grid's own chunk. The box must lie within the world's height. */
    void copy(BlockGrid grid) {
        int lowest = box.low().y();
        for (int x = 0; x < ChunkKey.SIZE; x++) {
            for (int z = 0; z < ChunkKey.SIZE; z++) {
                int east = grid.key().west() + x;
                int south = grid.key().north() + z;
                if (box.contains(east, lowest, south)) {
                    int from = BlockGrid.column(x, z) * WorldBounds.LAYERS + lowest - WorldBounds.BOTTOM;
                    System.arraycopy(grid.kinds, from, kinds, box.index(east, lowest, south), box.height());
                }
            }
        }
    }
}
