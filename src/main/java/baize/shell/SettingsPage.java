package baize.shell;

/** The pages of the settings dialog. */
public enum SettingsPage {
    PICTURE("Picture and sound"),
    CONTROLS("Controls"),
    POOL("Pool");

    private final String caption;

    SettingsPage(String caption) {
        this.caption = caption;
    }

    public String caption() {
        return caption;
    }
}
