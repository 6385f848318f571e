package baize.voxel.world;

import java.nio.LongBuffer;

/** What there is to see of a chunk: its packed {@link Quad}s and the light on them. */
public record ChunkSurface(ChunkKey key, LongBuffer quads, LightMap light) {}
