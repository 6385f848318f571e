package baize.hall;

import java.util.Locale;

/** The parts of the table that take a finish. That of the balls and of the cue multiplies their own colours. */
public enum TablePart {
    CLOTH,
    RAILS,
    FRAME,
    POCKETS,
    TRIM,
    SIGHTS,
    BALLS,
    CUE;

    /** The part's name in {@link Thing#finishes()}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The finish that this part has on a hall's table. */
    public Finish finishOn(Thing table) {
        return table.finishes().getOrDefault(key(), original());
    }

    /** The finish that the part has until a hall gives it another. */
    public Finish original() {
        return switch (this) {
            case CLOTH -> Finish.of(0x1f9160, 0x000000, 4).textured(BundledTexture.CLOTH);
            case RAILS -> Finish.of(0xf0b49a, 0x8a8078, 90).textured(BundledTexture.WALNUT);
            case FRAME -> Finish.of(0xffd0b4, 0x585048, 50).textured(BundledTexture.WALNUT);
            case POCKETS -> Finish.of(0x504034, 0x484038, 30).textured(BundledTexture.LEATHER);
            case TRIM -> Finish.of(0xa9823c, 0xffdf9c, 36);
            case SIGHTS -> Finish.of(0xf2ecdc, 0x808080, 80);
            case BALLS -> Finish.of(0xffffff, 0xffffff, 600);
            case CUE -> Finish.of(0xffffff, 0x909090, 70);
        };
    }
}
