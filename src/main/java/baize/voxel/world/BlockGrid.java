package baize.voxel.world;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * A chunk and the land around it, as far as anything there can shade it. Holding the margin here lets a chunk be built
 * alone, without waiting for its neighbours. One thread fills a grid again for each chunk.
 */
final class BlockGrid {
    static final int MARGIN = 20;
    static final int SIDE = ChunkKey.SIZE + 2 * MARGIN;

    /** {@link Block#id()} at {@code column * LAYERS + layer}, where layer 0 is the bedrock. */
    final byte[] kinds = new byte[SIDE * SIDE * WorldBounds.LAYERS];

    /** For each column, a bit for each opaque layer. Bit 0 is always set and bit 63 never. */
    final long[] opaque = new long[SIDE * SIDE];

    /** For each column, a bit for each layer of glass. */
    final long[] glass = new long[SIDE * SIDE];

    /** As {@link #opaque}, with the parts of the hall that cast a shadow but are not blocks. */
    final long[] shading = new long[SIDE * SIDE];

    final Set<Cell> lamps = new LinkedHashSet<>();

    private ChunkKey key = new ChunkKey(0, 0);

    /** The index of a column, counted from the chunk's north-west corner. */
    static int column(int localX, int localZ) {
        return (localX + MARGIN) * SIDE + localZ + MARGIN;
    }

    ChunkKey key() {
        return key;
    }

    /** Empties the grid and centres it on a chunk. */
    void reset(ChunkKey centre) {
        key = centre;
        Arrays.fill(kinds, Block.AIR.id());
        Arrays.fill(opaque, 0);
        Arrays.fill(glass, 0);
        Arrays.fill(shading, 0);
        lamps.clear();
    }

    int west() {
        return key.west() - MARGIN;
    }

    int north() {
        return key.north() - MARGIN;
    }

    /** Fills a column from {@code lowY} to {@code highY}, inclusive. Whatever lies outside the grid is dropped. */
    void fill(int x, int lowY, int highY, int z, Block block) {
        int from = Math.max(lowY, WorldBounds.BOTTOM) - WorldBounds.BOTTOM;
        int to = Math.min(highY, WorldBounds.TOP) - WorldBounds.BOTTOM + 1;
        if (from >= to || !holds(x, z)) {
            return;
        }
        int column = columnAt(x, z);
        Arrays.fill(kinds, column * WorldBounds.LAYERS + from, column * WorldBounds.LAYERS + to, block.id());
        long bits = (1L << to) - (1L << from);
        opaque[column] = block.isOpaque() ? opaque[column] | bits : opaque[column] & ~bits;
        glass[column] = block == Block.GLASS ? glass[column] | bits : glass[column] & ~bits;
        shading[column] = opaque[column];
    }

    /** Lets a cell of air cast a shadow, until its column is next filled. */
    void shade(int x, int y, int z) {
        if (holds(x, z)) {
            shading[columnAt(x, z)] |= 1L << (y - WorldBounds.BOTTOM);
        }
    }

    /** Leaves a block out of the mesh, though it is still there and casts its shadow, until its column is next filled. */
    void hide(int x, int y, int z) {
        if (holds(x, z)) {
            opaque[columnAt(x, z)] &= ~(1L << (y - WorldBounds.BOTTOM));
        }
    }

    void set(int x, int y, int z, Block block) {
        fill(x, y, y, z, block);
    }

    void setIfAir(int x, int y, int z, Block block) {
        if (holds(x, z) && y <= WorldBounds.TOP && get(x, y, z) == Block.AIR) {
            set(x, y, z, block);
        }
    }

    /** The cell must lie in the grid. */
    Block get(int x, int y, int z) {
        return Block.ofId(kinds[columnAt(x, z) * WorldBounds.LAYERS + y - WorldBounds.BOTTOM]);
    }

    /** The chunk's cells of glass. */
    Set<Cell> glassCells() {
        Set<Cell> cells = new HashSet<>();
        for (int x = key.west(); x < key.west() + ChunkKey.SIZE; x++) {
            for (int z = key.north(); z < key.north() + ChunkKey.SIZE; z++) {
                for (long layers = glass[columnAt(x, z)]; layers != 0; layers &= layers - 1) {
                    cells.add(new Cell(x, Long.numberOfTrailingZeros(layers) + WorldBounds.BOTTOM, z));
                }
            }
        }
        return cells;
    }

    private boolean holds(int x, int z) {
        return x >= west() && x < west() + SIDE && z >= north() && z < north() + SIDE;
    }

    private int columnAt(int x, int z) {
        return column(x - key.west(), z - key.north());
    }
}
