package baize.pool.view.stroke;

import baize.shell.Setting;

/** How the mouse plays a stroke. */
public enum StrokeStyle {
    /** The length of the draw is the power, and letting go strikes. */
    DRAW("Draw and let go"),
    /** The cue follows the hand, back and through the ball. */
    REAL("Real stroke");

    public static final Setting<StrokeStyle> SETTING = Setting.choice("pool.stroke", DRAW);

    private final String caption;

    StrokeStyle(String caption) {
        this.caption = caption;
    }

    public String caption() {
        return caption;
    }
}
