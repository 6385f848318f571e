package baize.pool.table;

import baize.hall.BundledArt;
import baize.hall.TextureImage;

/** The picture of the balls' numbers: white on black, in square cells that count from 0 at the top left. */
public final class NumberSheet {
    /** On the class path. */
    public static final String RESOURCE = "pool/art/numbers.png";

    /** Cells along each side. */
    public static final int COLUMNS = 5;

    public static final int HIGHEST = COLUMNS * COLUMNS - 1;

    private NumberSheet() {}

    public static TextureImage read() {
        return BundledArt.image(RESOURCE);
    }

    public static int column(int number) {
        return number % COLUMNS;
    }

    /** From the top. */
    public static int row(int number) {
        return number / COLUMNS;
    }
}
