package baize.voxel.world;

import java.nio.LongBuffer;
import java.util.Set;

/** What there is to see of a chunk: its packed {@link Quad}s, the light on them, and the glass, in which nothing grows. */
public record ChunkSurface(ChunkKey key, LongBuffer quads, LightMap light, Set<Cell> glass) {
    static ChunkSurface of(BlockGrid grid, Mesher mesher, Land land) {
        long[] quads = mesher.mesh(grid);
        return new ChunkSurface(grid.key(), LongBuffer.wrap(quads), new LightMap(grid, quads, land), grid.glassCells());
    }
}
