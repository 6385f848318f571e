package baize.pool.table;

/** The finishes of a playing cue that a player can choose among. Its shape is its game's. */
public enum CueStyle {
    CLASSIC("Classic"),
    COBALT("Cobalt"),
    CARBON("Carbon");

    private final String title;

    CueStyle(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
