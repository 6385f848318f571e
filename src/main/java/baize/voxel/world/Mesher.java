package baize.voxel.world;

import static baize.voxel.world.ChunkKey.SIZE;
import static baize.voxel.world.WorldBounds.LAYERS;

import java.util.Arrays;

/**
 * Turns a chunk into merged {@link Quad}s with ambient occlusion. One thread may use an instance.
 *
 * <p>A few bit operations find a whole column's visible faces, so hidden blocks cost nothing. Faces then join into runs
 * along u, and runs of one length into rectangles along v. Faces join only if block and occlusion are equal. Two
 * neighbours share two corners, so their occlusion is then constant along the join, and merging changes no pixel.
 *
 * <p>Whether a face joins is as good as random, so the loops choose by arithmetic instead of branching: each writes an
 * empty entry at the end of its list, lengthens either that entry or an earlier one, and keeps the new one if it was used.
 */
final class Mesher {
    /** One direction's faces: at most one for each block. */
    private static final int MOST_RUNS = SIZE * SIZE * LAYERS;

    private static final long ONE_ALONG_U = 1L << Quad.LENGTH_U;
    private static final long ONE_ALONG_V = 1L << Quad.LENGTH_V;

    /** The four corners' occlusion, indexed by the 3 x 3 cells in front of a face: cell (u, v) is bit 3u + v. */
    private static final byte[] OCCLUSION = occlusionTable();

    private final int[] exposedColumns = new int[SIZE * SIZE];
    private final long[] exposedLayers = new long[SIZE * SIZE + 1];
    private final long[] runs = new long[MOST_RUNS];
    private final int[] runInLayer = new int[LAYERS];
    private final long[] faceWantedInLayer = new long[LAYERS];
    private final int[] quadAtStart = new int[SIZE * LAYERS];
    private final long[] runWantedAtStart = new long[SIZE * LAYERS];
    private long[] quads = new long[MOST_RUNS];
    private int quadCount;

    long[] mesh(BlockGrid grid) {
        quadCount = 0;
        Arrays.fill(runWantedAtStart, 0);
        for (Face face : Face.values()) {
            int columnCount = findExposedColumns(grid, face);
            joinAlongV(joinAlongU(grid, face, columnCount), face);
        }
        return Arrays.copyOf(quads, quadCount);
    }

    /** Lists the columns that show this face, in rows along u. */
    private int findExposedColumns(BlockGrid grid, Face face) {
        int alongU = stride(face.u());
        int acrossU = BlockGrid.SIDE + 1 - alongU;
        int ahead = stride(face);
        int rise = face.dy();
        int count = 0;
        for (int row = 0; row < SIZE; row++) {
            int column = BlockGrid.column(0, 0) + row * acrossU;
            for (int u = 0; u < SIZE; u++, column += alongU) {
                long visible = visible(grid, column, ahead, rise);
                exposedColumns[count] = column;
                exposedLayers[count] = visible;
                count += oneUnlessZero(visible);
            }
        }
        return count;
    }

    private int joinAlongU(BlockGrid grid, Face face, int columnCount) {
        long[] opaque = grid.opaque;
        long unit = Quad.unit(face);
        long stepU = 1L << (face.u() == Face.EAST ? Quad.X : Quad.Z);
        int alongU = stride(face.u());
        int ahead = stride(face);
        int rise = face.dy();
        int count = 0;
        Arrays.fill(faceWantedInLayer, 0);
        long layersLeft = exposedLayers[0];
        for (int i = 0; i < columnCount; ) {
            int column = exposedColumns[i];
            int layer = Long.numberOfTrailingZeros(layersLeft);
            layersLeft &= layersLeft - 1;
            long finished = oneUnlessZero(layersLeft) - 1L;
            layersLeft |= exposedLayers[i + 1] & finished;
            i -= (int) finished;

            int inFront = rise == 0
                    ? cellsBeforeWall(opaque, column + ahead, alongU, layer)
                    : cellsInLayer(opaque, column, layer + rise);
            int x = column / BlockGrid.SIDE - BlockGrid.MARGIN;
            int z = column % BlockGrid.SIDE - BlockGrid.MARGIN;
            long one = Quad.of(unit, x, layer, z, grid.kinds[column * LAYERS + layer], OCCLUSION[inFront] & 0xff);
            int isNew = oneUnlessZero(one ^ faceWantedInLayer[layer]);
            int run = choose(isNew, count, runInLayer[layer]);
            runs[count] = one - ONE_ALONG_U;
            runs[run] += ONE_ALONG_U;
            count += isNew;
            runInLayer[layer] = run;
            faceWantedInLayer[layer] = one + stepU;
        }
        return count;
    }

    private void joinAlongV(int runCount, Face face) {
        if (quadCount + runCount > quads.length) {
            quads = Arrays.copyOf(quads, quads.length + MOST_RUNS);
        }
        long stepV = 1L << (face.v() == Face.UP ? Quad.LAYER : Quad.X);
        int fixedField = face.v() == Face.UP ? Quad.X : Quad.LAYER;
        int count = quadCount;
        for (int i = 0; i < runCount; i++) {
            long run = runs[i];
            int start = Quad.field(run, fixedField) * SIZE + Quad.field(run, Quad.Z);
            int isNew = oneUnlessZero(run ^ runWantedAtStart[start]);
            int quad = choose(isNew, count, quadAtStart[start]);
            quads[count] = run - ONE_ALONG_V;
            quads[quad] += ONE_ALONG_V;
            count += isNew;
            quadAtStart[start] = quad;
            runWantedAtStart[start] = run + stepV;
        }
        quadCount = count;
    }

    private static int oneUnlessZero(long value) {
        return (int) ((value | -value) >>> 63);
    }

    private static int choose(int oneOrZero, int ifOne, int ifZero) {
        return ifZero + ((ifOne - ifZero) & -oneOrZero);
    }

    /** A bit for each layer whose block {@link Block#showsAgainst} its neighbour. */
    private static long visible(BlockGrid grid, int column, int ahead, int rise) {
        long opaqueAhead = neighbours(grid.opaque[column + ahead], rise);
        long glassAhead = neighbours(grid.glass[column + ahead], rise);
        return (grid.opaque[column] | (grid.glass[column] & ~glassAhead)) & ~opaqueAhead;
    }

    /** Moves each layer's bit to the layer that faces it. The bedrock's underside counts as covered. */
    private static long neighbours(long layers, int rise) {
        return rise == 0 ? layers : rise > 0 ? layers >>> 1 : (layers << 1) | 1;
    }

    private static int cellsBeforeWall(long[] opaque, int column, int alongU, int layer) {
        int below = layer - 1;
        return (int) (((opaque[column - alongU] >>> below) & 7)
                | (((opaque[column] >>> below) & 7) << 3)
                | (((opaque[column + alongU] >>> below) & 7) << 6));
    }

    private static int cellsInLayer(long[] opaque, int column, int layer) {
        int west = column - BlockGrid.SIDE;
        int east = column + BlockGrid.SIDE;
        return (int) (((opaque[west - 1] >>> layer) & 1)
                | (((opaque[column - 1] >>> layer) & 1) << 1)
                | (((opaque[east - 1] >>> layer) & 1) << 2)
                | (((opaque[west] >>> layer) & 1) << 3)
                | (((opaque[east] >>> layer) & 1) << 5)
                | (((opaque[west + 1] >>> layer) & 1) << 6)
                | (((opaque[column + 1] >>> layer) & 1) << 7)
                | (((opaque[east + 1] >>> layer) & 1) << 8));
    }

    /** The step between columns in a direction; 0 for up and down. */
    private static int stride(Face direction) {
        return direction.dx() * BlockGrid.SIDE + direction.dz();
    }

    private static byte[] occlusionTable() {
        byte[] table = new byte[1 << 9];
        for (int cells = 0; cells < table.length; cells++) {
            int corners = 0;
            for (int corner = 0; corner < 4; corner++) {
                int u = 2 * (corner & 1);
                int v = corner & 2;
                int sides = ((cells >> (3 * u + 1)) & 1) + ((cells >> (3 + v)) & 1);
                // Two side blocks close the corner, whatever is behind them.
                corners |= (sides == 2 ? 3 : sides + ((cells >> (3 * u + v)) & 1)) << (2 * corner);
            }
            table[cells] = (byte) corners;
        }
        return table;
    }
}
