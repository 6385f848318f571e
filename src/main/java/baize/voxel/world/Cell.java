package baize.voxel.world;

import baize.mesh.Vec3;

/** The place of one block: the cube from (x, y, z) to (x + 1, y + 1, z + 1). */
public record Cell(int x, int y, int z) {
    public static Cell containing(Vec3 point) {
        return new Cell((int) Math.floor(point.x()), (int) Math.floor(point.y()), (int) Math.floor(point.z()));
    }

    /** As the player reads it, such as "12, 9, -4". */
    public String coordinates() {
        return x + ", " + y + ", " + z;
    }

    public Cell beside(Face face) {
        return new Cell(x + face.dx(), y + face.dy(), z + face.dz());
    }
}
