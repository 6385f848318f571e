package baize.voxel.world;

import baize.mesh.Vec3;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The light in every cell of a chunk and of a one-block rim, as RGBA texels. Light kept apart from the mesh does not
 * stop faces from merging. Layers lie one after another, each {@link #SIDE} rows of z with {@link #SIDE} texels of x.
 */
public final class LightMap {
    public static final int SIDE = ChunkKey.SIZE + 2;

    private static final int SUNLIGHT = 0;
    private static final int LAMPLIGHT = 1;
    private static final int DRYNESS = 2;
    private static final int OPEN_SKY = 3;
    private static final int CHANNELS = 4;
    private static final int FULL = 255;
    private static final int LAMP_REACH = 5;

    private final int firstLayer;
    private final int layers;
    private final byte[] texels;

    /** Covers just the layers that {@code quads} face. */
    LightMap(BlockGrid grid, long[] quads, Land land) {
        int low = WorldBounds.LAYERS - 1;
        int high = 0;
        for (long quad : quads) {
            Face face = Quad.face(quad);
            int layer = Quad.field(quad, Quad.LAYER) + face.dy();
            low = Math.min(low, layer);
            high = Math.max(high, face.dy() == 0 ? layer + Quad.lengthV(quad) - 1 : layer);
        }
        firstLayer = low;
        layers = high - low + 1;
        texels = new byte[layers * SIDE * SIDE * CHANNELS];
        for (int z = -1; z <= ChunkKey.SIZE; z++) {
            for (int x = -1; x <= ChunkKey.SIZE; x++) {
                lightColumn(
                        grid,
                        x,
                        z,
                        land.dryness(grid.key().west() + x, grid.key().north() + z));
            }
        }
        for (Cell lamp : grid.lamps) {
            addLamp(
                    lamp.x() - grid.key().west(),
                    lamp.y() - WorldBounds.BOTTOM,
                    lamp.z() - grid.key().north());
        }
    }

    /** Open sunshine and some lamps, for what is not made of blocks. Cells count from the map's north-west corner. */
    public LightMap(int lowestY, int layers, List<Cell> lamps) {
        firstLayer = lowestY - WorldBounds.BOTTOM;
        this.layers = layers;
        texels = new byte[layers * SIDE * SIDE * CHANNELS];
        for (int texel = 0; texel < texels.length; texel += CHANNELS) {
            texels[texel + SUNLIGHT] = (byte) FULL;
            texels[texel + DRYNESS] = FULL / 2;
            texels[texel + OPEN_SKY] = (byte) FULL;
        }
        lamps.forEach(lamp -> addLamp(lamp.x(), lamp.y() - WorldBounds.BOTTOM, lamp.z()));
    }

    /** Sunlight, lamplight and dryness from 0 to 1, at a point of the chunk, blended as the shader blends them. */
    public Vec3 at(Vec3 point) {
        int layer = Math.max(0, Math.min(layers - 1, (int) Math.floor(point.y()) - lowestY())) + firstLayer;
        double x = Math.max(0, Math.min(ChunkKey.SIZE + 0.999, point.x() + 0.5));
        double z = Math.max(0, Math.min(ChunkKey.SIZE + 0.999, point.z() + 0.5));
        int northWest = texel((int) x - 1, layer, (int) z - 1);
        return alongRow(northWest, x - (int) x)
                .towards(alongRow(northWest + SIDE * CHANNELS, x - (int) x), z - (int) z);
    }

    private Vec3 alongRow(int texel, double share) {
        return channels(texel).towards(channels(texel + CHANNELS), share);
    }

    private Vec3 channels(int texel) {
        return new Vec3(
                        texels[texel + SUNLIGHT] & FULL,
                        texels[texel + LAMPLIGHT] & FULL,
                        texels[texel + DRYNESS] & FULL)
                .times(1.0 / FULL);
    }

    public int lowestY() {
        return firstLayer + WorldBounds.BOTTOM;
    }

    public int layers() {
        return layers;
    }

    /** Sunlight, lamplight, the grass's dryness, and open sky overhead. */
    public ByteBuffer texels() {
        return ByteBuffer.wrap(texels).asReadOnlyBuffer();
    }

    private void lightColumn(BlockGrid grid, int x, int z, double dryness) {
        int column = BlockGrid.column(x, z);
        long[] blocked = new long[Sun.RAYS];
        for (int ray = 0; ray < Sun.RAYS; ray++) {
            blocked[ray] = Sun.blocked(grid, column, ray);
        }
        for (int layer = firstLayer; layer < firstLayer + layers; layer++) {
            int clearRays = 0;
            for (long layersInShade : blocked) {
                clearRays += (int) (~layersInShade >>> layer) & 1;
            }
            int texel = texel(x, layer, z);
            texels[texel + SUNLIGHT] = (byte) (clearRays * FULL / Sun.RAYS);
            texels[texel + DRYNESS] = (byte) Math.max(0, Math.min(FULL, (int) (dryness * FULL)));
            texels[texel + OPEN_SKY] = (byte) ((grid.shading[column] >>> layer) > 1 ? 0 : FULL);
        }
    }

    /** A lamp's light fades with distance alone: walls do not stop it. */
    private void addLamp(int lampX, int lampLayer, int lampZ) {
        int top = Math.min(lampLayer + LAMP_REACH, firstLayer + layers - 1);
        for (int layer = Math.max(lampLayer - LAMP_REACH, firstLayer); layer <= top; layer++) {
            for (int z = Math.max(lampZ - LAMP_REACH, -1); z <= Math.min(lampZ + LAMP_REACH, ChunkKey.SIZE); z++) {
                for (int x = Math.max(lampX - LAMP_REACH, -1); x <= Math.min(lampX + LAMP_REACH, ChunkKey.SIZE); x++) {
                    int dx = x - lampX;
                    int dy = layer - lampLayer;
                    int dz = z - lampZ;
                    double near = Math.max(0, 1 - Math.sqrt(dx * dx + dy * dy + dz * dz) / (LAMP_REACH + 1));
                    int at = texel(x, layer, z) + LAMPLIGHT;
                    texels[at] = (byte) Math.min(FULL, (texels[at] & FULL) + (int) (near * near * FULL));
                }
            }
        }
    }

    private int texel(int x, int layer, int z) {
        return (((layer - firstLayer) * SIDE + z + 1) * SIDE + x + 1) * CHANNELS;
    }
}
