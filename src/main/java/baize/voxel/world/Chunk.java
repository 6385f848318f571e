package baize.voxel.world;

import static baize.voxel.world.ChunkKey.SIZE;
import static baize.voxel.world.WorldBounds.LAYERS;

/** The blocks of a loaded chunk. */
final class Chunk {
    private final byte[] kinds = new byte[SIZE * SIZE * LAYERS];
    private long editCount;

    /** Copies the middle of {@code grid}, which shows the first {@code editCount} edits of this visit. */
    Chunk(BlockGrid grid, long editCount) {
        this.editCount = editCount;
        for (int x = 0; x < SIZE; x++) {
            System.arraycopy(grid.kinds, BlockGrid.column(x, 0) * LAYERS, kinds, x * SIZE * LAYERS, SIZE * LAYERS);
        }
    }

    Block get(int x, int y, int z) {
        return Block.ofId(kinds[index(x, y, z)]);
    }

    /** Changes a block, as the visit's edit number {@code editNumber}. */
    void set(Cell cell, Block block, long editNumber) {
        kinds[index(cell.x(), cell.y(), cell.z())] = block.id();
        editCount = editNumber;
    }

    /** Of two copies, the one that lacks none of the other's edits; {@code other} if neither does. */
    Chunk orNewer(Chunk other) {
        return other.editCount >= editCount ? other : this;
    }

    private static int index(int x, int y, int z) {
        return (Math.floorMod(x, SIZE) * SIZE + Math.floorMod(z, SIZE)) * LAYERS + y - WorldBounds.BOTTOM;
    }
}
