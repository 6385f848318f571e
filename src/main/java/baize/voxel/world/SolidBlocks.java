package baize.voxel.world;

/** What the walker and the line of sight need to know of the blocks. */
@FunctionalInterface
public interface SolidBlocks {
    boolean isSolid(int x, int y, int z);

    /** False for a column whose blocks have not arrived yet. */
    default boolean isKnown(int x, int z) {
        return true;
    }
}
