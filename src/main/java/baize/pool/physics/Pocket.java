package baize.pool.physics;

import java.util.Locale;

/** The six pockets. Left is x = 0 and the head is y = 0. */
public enum Pocket {
    HEAD_LEFT,
    HEAD_RIGHT,
    SIDE_LEFT,
    SIDE_RIGHT,
    FOOT_LEFT,
    FOOT_RIGHT;

    /** Whether this pocket is in the middle of a long rail rather than in a corner. */
    public boolean isSide() {
        return this == SIDE_LEFT || this == SIDE_RIGHT;
    }

    /** The name in commands and files, such as {@code head-left}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The pocket with this {@link #label()}, in any letter case. */
    public static Pocket ofLabel(String label) {
        for (Pocket pocket : values()) {
            if (pocket.label().equalsIgnoreCase(label)) {
                return pocket;
            }
        }
        throw new IllegalArgumentException("unknown pocket \"" + label
                + "\": expected head-left, head-right, side-left, side-right, foot-left or foot-right");
    }
}
