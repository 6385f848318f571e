package baize.voxel.world;

import static baize.voxel.world.ChunkKey.SIZE;
import static baize.voxel.world.Extent.LAYERS;

/** The blocks of a loaded chunk, and the edits that set them apart from the generated land. */
final class Chunk {
    private final byte[] kinds = new byte[SIZE * SIZE * LAYERS];
    private ChunkEdits edits;

    /** Copies the middle of {@code grid}, to which {@code edits} are already applied. */
    Chunk(BlockGrid grid, ChunkEdits edits) {
        this.edits = edits;
        for (int x = 0; x < SIZE; x++) {
            System.arraycopy(grid.kinds, BlockGrid.column(x, 0) * LAYERS, kinds, x * SIZE * LAYERS, SIZE * LAYERS);
        }
    }

    Block get(int x, int y, int z) {
        return Block.ofId(kinds[index(x, y, z)]);
    }

    /** Changes a block and returns all of the chunk's edits. */
    ChunkEdits set(Cell cell, Block block) {
        kinds[index(cell.x(), cell.y(), cell.z())] = block.id();
        edits = edits.with(cell, block);
        return edits;
    }

    private static int index(int x, int y, int z) {
        return (Math.floorMod(x, SIZE) * SIZE + Math.floorMod(z, SIZE)) * LAYERS + y - Extent.BOTTOM;
    }
}
