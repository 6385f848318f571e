package baize.voxel.world;

/** Where the world ends. It is 64 blocks high, so that a column's solid blocks are the bits of one {@code long}. */
public final class WorldBounds {
    /** The player stays within this many blocks of the origin, along x and along z. */
    public static final int EDGE = 10_000_000;

    /** The y of the bedrock, which cannot be dug. */
    public static final int BOTTOM = -16;

    static final int LAYERS = Long.SIZE;

    /** The highest y that holds a block. The layer above stays air, so that every block has a neighbour above. */
    public static final int TOP = BOTTOM + LAYERS - 2;

    private WorldBounds() {}

    static boolean containsColumn(int x, int z) {
        return x >= -EDGE && x < EDGE && z >= -EDGE && z < EDGE;
    }

    static boolean isEditable(Cell cell) {
        return cell.y() > BOTTOM && cell.y() <= TOP && containsColumn(cell.x(), cell.z());
    }
}
