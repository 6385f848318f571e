package baize.voxel.world;

import java.util.Arrays;

/**
 * The textbook mesher: visit each block, test its six neighbours, and emit one quad for each visible face, with the same
 * occlusion as {@link Mesher}. It is the tests' oracle and the benchmark's baseline, so it reads the same grid, writes
 * the same packed quads and allocates only its result.
 */
final class PlainMesher {
    private static final int GLASS = Block.GLASS.id();
    private static final Face[] FACES = Face.values();
    private static final long[] UNITS =
            Arrays.stream(FACES).mapToLong(Quad::unit).toArray();

    private final long[] quads = new long[3 * ChunkKey.SIZE * ChunkKey.SIZE * WorldBounds.LAYERS];

    long[] mesh(BlockGrid grid) {
        int count = 0;
        for (int x = 0; x < ChunkKey.SIZE; x++) {
            for (int z = 0; z < ChunkKey.SIZE; z++) {
                for (int y = 0; y < WorldBounds.LAYERS; y++) {
                    int kind = grid.kinds[BlockGrid.column(x, z) * WorldBounds.LAYERS + y];
                    if (kind == 0) {
                        continue;
                    }
                    for (int side = 0; side < FACES.length; side++) {
                        Face face = FACES[side];
                        int ahead = kindAt(grid, x + face.dx(), y + face.dy(), z + face.dz());
                        if (ahead == 0 || (ahead == GLASS && kind != GLASS)) {
                            int occlusion = occlusion(grid, x + face.dx(), y + face.dy(), z + face.dz(), face);
                            quads[count++] = Quad.of(UNITS[side], x, y, z, kind, occlusion);
                        }
                    }
                }
            }
        }
        return Arrays.copyOf(quads, count);
    }

    private static int occlusion(BlockGrid grid, int x, int y, int z, Face face) {
        Face u = face.u();
        Face v = face.v();
        int corners = 0;
        for (int corner = 0; corner < 4; corner++) {
            int du = (corner & 1) * 2 - 1;
            int dv = (corner & 2) - 1;
            boolean sideU = isOpaque(grid, x + du * u.dx(), y, z + du * u.dz());
            boolean sideV = isOpaque(grid, x + dv * v.dx(), y + dv * v.dy(), z);
            boolean across = isOpaque(grid, x + du * u.dx() + dv * v.dx(), y + dv * v.dy(), z + du * u.dz());
            int level = sideU && sideV ? 3 : (sideU ? 1 : 0) + (sideV ? 1 : 0) + (across ? 1 : 0);
            corners |= level << (2 * corner);
        }
        return corners;
    }

    private static boolean isOpaque(BlockGrid grid, int x, int layer, int z) {
        int kind = kindAt(grid, x, layer, z);
        return kind != 0 && kind != GLASS;
    }

    private static int kindAt(BlockGrid grid, int x, int layer, int z) {
        return layer < 0 ? Block.BEDROCK.id() : grid.kinds[BlockGrid.column(x, z) * WorldBounds.LAYERS + layer];
    }
}
