package baize.hall;

import baize.mesh.Bounds;

/**
 * How a stored hall is shown round the table of a match. Halls are laid out for a nine-foot pool table; for any other the
 * lamps are suited to it and the furniture makes way. The result is for the eye only, and is never stored.
 */
public final class TableFit {
    /** Metres by which a table may differ from {@link Room#TABLE} and still count as that one. */
    private static final double SAME_SIZE = 0.06;

    private TableFit() {}

    public static Hall applyTo(Hall stored, HallTable table, HallAssets assets) {
        Hall hall = stored.with(table.finished(stored.table()));
        Bounds body = table.body();
        if (table.lamp() == LampKind.SHADES && isLaidOutFor(body)) {
            return hall;
        }
        return LampFit.applyTo(Clearing.applyTo(hall, body, assets), body, table.lamp());
    }

    private static boolean isLaidOutFor(Bounds body) {
        return Math.abs(body.max().x() - Room.TABLE.max().x()) < SAME_SIZE
                && Math.abs(body.max().z() - Room.TABLE.max().z()) < SAME_SIZE;
    }
}
