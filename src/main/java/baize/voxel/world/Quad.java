package baize.voxel.world;

import java.util.List;

/**
 * A rectangle of equal block faces, packed in a {@code long}, a byte to a field. From the low end: x, layer and z of
 * its first block within the chunk; face; block; occlusion; blocks along u; blocks along v.
 */
public final class Quad {
    static final int X = 0;
    static final int LAYER = 8;
    static final int Z = 16;
    static final int FACE = 24;
    static final int BLOCK = 32;
    static final int OCCLUSION = 40;
    static final int LENGTH_U = 48;
    static final int LENGTH_V = 56;

    private static final List<Face> FACES = List.of(Face.values());

    private Quad() {}

    /** The bits that one block's face has wherever it is. */
    static long unit(Face face) {
        return ((long) FACES.indexOf(face) << FACE) | (1L << LENGTH_U) | (1L << LENGTH_V);
    }

    static long of(long unit, int x, int layer, int z, int blockId, int occlusion) {
        return unit
                | (x << X)
                | (layer << LAYER)
                | (z << Z)
                | ((long) blockId << BLOCK)
                | ((long) occlusion << OCCLUSION);
    }

    /** From the chunk's west side. */
    public static int x(long quad) {
        return field(quad, X);
    }

    /** In the world. */
    public static int y(long quad) {
        return field(quad, LAYER) + WorldBounds.BOTTOM;
    }

    /** From the chunk's north side. */
    public static int z(long quad) {
        return field(quad, Z);
    }

    public static Face face(long quad) {
        return FACES.get(field(quad, FACE));
    }

    public static Block block(long quad) {
        return Block.ofId(field(quad, BLOCK));
    }

    public static int lengthU(long quad) {
        return field(quad, LENGTH_U);
    }

    public static int lengthV(long quad) {
        return field(quad, LENGTH_V);
    }

    /** From 0, open, to 3, in a nook. {@code u} and {@code v} are 0 at the quad's start and 1 at its end. */
    public static int occlusion(long quad, int u, int v) {
        return (field(quad, OCCLUSION) >> (2 * (u + 2 * v))) & 3;
    }

    static int field(long quad, int shift) {
        return (int) (quad >>> shift) & 0xff;
    }
}
