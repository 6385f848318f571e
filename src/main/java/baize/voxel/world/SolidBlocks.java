package baize.voxel.world;

/** What the walker and the line of sight need to know of the blocks. */
public interface SolidBlocks {
    boolean isSolid(int x, int y, int z);

    /** False for a column whose blocks have not arrived yet. */
    boolean isKnown(int x, int z);
}
