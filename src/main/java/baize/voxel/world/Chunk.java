package baize.voxel.world;

/** The blocks of a loaded chunk. */
final class Chunk {
    final BlockVolume blocks;
    private long editCount;

    /** Copies the middle of {@code grid}, which shows the first {@code editCount} edits of this visit. */
    Chunk(BlockGrid grid, long editCount) {
        this.editCount = editCount;
        blocks = new BlockVolume(grid.key().box());
        blocks.copy(grid);
    }

    /** Changes a block, as the visit's edit number {@code editNumber}. */
    void set(Cell cell, Block block, long editNumber) {
        blocks.set(cell, block);
        editCount = editNumber;
    }

    /** Of two copies, the one that lacks none of the other's edits; {@code other} if neither does. */
    Chunk orNewer(Chunk other) {
        return other.editCount >= editCount ? other : this;
    }
}
