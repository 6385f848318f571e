package baize.shell;

/** The parts of the game; one is on show at a time. */
public enum Place {
    POOL("Pool", true),
    EDITOR("Edit the hall", true),
    ARCADE("Arcade", false),
    OUTSIDE("Go outside", false);

    private final String caption;
    private final boolean indoors;

    Place(String caption, boolean indoors) {
        this.caption = caption;
        this.indoors = indoors;
    }

    /** Its entry in the menu. */
    public String caption() {
        return caption;
    }

    public boolean showsHall() {
        return indoors;
    }
}
