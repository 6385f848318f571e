package baize.pool.table;

/** The boxes of balls that a player can choose among. Every game has a set in each. */
public enum BallStyle {
    MATCH("Match"),
    /** Brighter colours, and dots on the cue ball. */
    TELEVISION("Television"),
    /** Yellowed and deep, with a plain cue ball. */
    VINTAGE("Vintage");

    private final String title;

    BallStyle(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
