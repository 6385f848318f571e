package baize.hall;

import java.util.Arrays;
import java.util.Optional;

/** The lamp that belongs over a kind of table. Each has its origin at its light, and lies along z. */
public enum LampKind {
    /** Three glass shades on a bar, as over an American pool table. Halls are stored with this one. */
    SHADES(Room.LAMP_MODEL, 2.15, 0, 0),
    /** A long, fringed trough, as over a snooker table. */
    CANOPY("snooker-canopy", 2.2, 0.5, 2.7),
    /** A thin, broad panel, as over a carom table. */
    PANEL("carom-panel", 2.15, 0.66, 2.0),
    /** A short trough of red glass, as over a pub table. */
    BOX("pub-lamp", 2.0, 0.3, 1.2);

    private final String model;
    private final double height;
    private final double glowWidth;
    private final double glowLength;

    LampKind(String model, double height, double glowWidth, double glowLength) {
        this.model = model;
        this.height = height;
        this.glowWidth = glowWidth;
        this.glowLength = glowLength;
    }

    /** The kind of lamp that a thing shows, if it shows one. */
    public static Optional<LampKind> of(Thing thing) {
        return Arrays.stream(values())
                .filter(kind -> thing.showsModel(kind.model))
                .findFirst();
    }

    /** The key of its bundled model. */
    public String model() {
        return model;
    }

    /** Metres from the floor to its light, where the player has not raised or lowered it. */
    public double height() {
        return height;
    }

    /** Metres across the rectangle that its light comes from; 0 where that is a point. */
    public double glowWidth() {
        return glowWidth;
    }

    public double glowLength() {
        return glowLength;
    }
}
