package baize.voxel.view;

import baize.voxel.world.Block;
import baize.voxel.world.Face;
import java.util.List;

/** The pictures on the blocks, the plants and the hall. {@link TileArt} paints them. */
enum Tile {
    GRASS,
    TURF_EDGE,
    DIRT,
    STONE,
    BEDROCK,
    BARK,
    BIRCH_BARK,
    RINGS,
    LEAVES,
    BIRCH_LEAVES,
    PINE_LEAVES,
    MAPLE_LEAVES,
    BLOSSOM,
    PLANKS,
    BRICK,
    PAVING,
    LANTERN,
    GLASS,
    TUFT,
    POPPIES,
    DAISIES,
    CORNFLOWERS,
    SLATES,
    WINDOW,
    EIGHT_BALL,
    /** Nearly white, to be tinted. */
    PAINT;

    private static final List<Tile> LAYERS = List.of(values());

    static Tile of(Block block, Face face) {
        return switch (block) {
            case GRASS -> face == Face.UP ? GRASS : face == Face.DOWN ? DIRT : TURF_EDGE;
            case DIRT -> DIRT;
            case STONE -> STONE;
            case BEDROCK -> BEDROCK;
            case LOG -> face.dy() == 0 ? BARK : RINGS;
            case BIRCH_LOG -> face.dy() == 0 ? BIRCH_BARK : RINGS;
            case LEAVES -> LEAVES;
            case BIRCH_LEAVES -> BIRCH_LEAVES;
            case PINE_LEAVES -> PINE_LEAVES;
            case MAPLE_LEAVES -> MAPLE_LEAVES;
            case BLOSSOM -> BLOSSOM;
            case PLANKS -> PLANKS;
            case BRICK -> BRICK;
            case PAVING -> PAVING;
            case LANTERN -> LANTERN;
            case GLASS -> GLASS;
            case AIR -> throw new IllegalArgumentException("air has no faces");
        };
    }

    static Tile inLayer(int layer) {
        return LAYERS.get(layer);
    }

    /** The tile's place in the texture array, which is built from {@link #values()}. */
    @SuppressWarnings("EnumOrdinal") // Never stored.
    int layer() {
        return ordinal();
    }
}
