package baize.voxel.world;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;

/** The kinds of block. All but air are solid. Saved files hold their names, so never rename one. */
public enum Block {
    AIR,
    GRASS,
    DIRT,
    STONE,
    BEDROCK,
    LOG,
    BIRCH_LOG,
    LEAVES,
    BIRCH_LEAVES,
    PINE_LEAVES,
    MAPLE_LEAVES,
    BLOSSOM,
    PLANKS,
    BRICK,
    PAVING,
    LANTERN,
    GLASS;

    private static final List<Block> BY_ID = List.of(values());

    /** Whether it hides what is behind it, and casts a shadow. */
    public boolean isOpaque() {
        return this != AIR && this != GLASS;
    }

    /** Whether its face against {@code neighbour} is seen. Glass has none inside a wall of glass. */
    public boolean showsAgainst(Block neighbour) {
        return this != AIR && neighbour != this && !neighbour.isOpaque();
    }

    @JsonValue
    String storedName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The kind's number in memory; air is 0. */
    @SuppressWarnings("EnumOrdinal") // Never stored.
    byte id() {
        return (byte) ordinal();
    }

    static Block ofId(int id) {
        return BY_ID.get(id);
    }
}
