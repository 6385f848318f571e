package baize.voxel.world;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;

/** The kinds of block. All but air are solid and opaque. Saved files hold their names, so never rename one. */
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
    LANTERN;

    private static final List<Block> BY_ID = List.of(values());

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
