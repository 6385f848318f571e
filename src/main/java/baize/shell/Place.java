package baize.shell;

/** The parts of the game; one is on show at a time. */
public enum Place {
    POOL("Pool", Landmark.TABLE),
    EDITOR("Edit the hall", Landmark.TABLE),
    ARCADE("Arcade", Landmark.CABINET),
    OUTSIDE("Go outside", Landmark.DOOR);

    private final String caption;
    private final Landmark landmark;

    Place(String caption, Landmark landmark) {
        this.caption = caption;
        this.landmark = landmark;
    }

    /** Where a player stands who leaves it. */
    public Landmark landmark() {
        return landmark;
    }

    /** Its entry in the menu. */
    public String caption() {
        return caption;
    }

    public boolean showsHall() {
        return this != ARCADE;
    }
}
