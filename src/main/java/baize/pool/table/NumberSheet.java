package baize.pool.table;

/** The picture of the balls' numbers: white on black, in square cells that count from 0 at the top left. */
public final class NumberSheet {
    /** Cells along each side. */
    public static final int COLUMNS = 4;

    public static final int HIGHEST = COLUMNS * COLUMNS - 1;

    private NumberSheet() {}

    public static int column(int number) {
        return number % COLUMNS;
    }

    /** From the top. */
    public static int row(int number) {
        return number / COLUMNS;
    }
}
