package baize.voxel.world;

import baize.mesh.Vec3;

/** What the walker and the line of sight need to know of the blocks. */
@FunctionalInterface
public interface SolidBlocks {
    boolean isSolid(int x, int y, int z);

    /** False for a column whose blocks have not arrived yet. */
    default boolean isKnown(int x, int z) {
        return true;
    }

    /** Where a step of the feet that the blocks allow ends, among things that are not blocks. */
    default Vec3 slide(Vec3 from, Vec3 to) {
        return to;
    }
}
