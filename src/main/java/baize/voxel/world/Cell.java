package baize.voxel.world;

/** The place of one block: the cube from (x, y, z) to (x + 1, y + 1, z + 1). */
public record Cell(int x, int y, int z) {
    static Cell containing(double x, double y, double z) {
        return new Cell((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
    }

    public Cell beside(Face face) {
        return new Cell(x + face.dx(), y + face.dy(), z + face.dz());
    }
}
