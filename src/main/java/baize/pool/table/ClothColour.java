package baize.pool.table;

import baize.hall.Finish;
import baize.hall.Rgb;
import baize.hall.TablePart;
import baize.hall.Thing;
import baize.pool.physics.TableSpec;
import org.jspecify.annotations.Nullable;

/** The cloths that a player can have any table covered in. Settings store these names. */
public enum ClothColour {
    /** The hall's cloth if its owner has changed it, and otherwise the one that the table is known for. */
    USUAL("Usual", null),
    GREEN("Green", new Rgb(0x1f9160)),
    BLUE("Blue", new Rgb(0x2c8cc8)),
    NAVY("Navy", new Rgb(0x2c4884)),
    BURGUNDY("Burgundy", new Rgb(0x842c40)),
    SLATE("Grey", new Rgb(0x6c7680)),
    CAMEL("Camel", new Rgb(0xa88858));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // A record of one number.
    private final @Nullable Rgb dye;

    ClothColour(String title, @Nullable Rgb dye) {
        this.title = title;
        this.dye = dye;
    }

    public String title() {
        return title;
    }

    /** The colour that it gives {@code table} in the standard hall. */
    public Rgb colourOn(TableSpec table) {
        return dye == null ? TableKind.of(table).ownFinishOf(TablePart.CLOTH).diffuse() : dye;
    }

    /** How this choice looks on {@code table}, in a hall that stores its table as {@code stored}. */
    public Finish finishOn(TableSpec table, Thing stored) {
        return dye == null
                ? TableKind.of(table).finishOf(TablePart.CLOTH, stored)
                : TablePart.CLOTH.original().withDiffuse(dye);
    }
}
