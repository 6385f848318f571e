package baize.pool.view.stroke;

import baize.pool.view.controls.Cycle;
import baize.shell.Setting;
import java.util.List;

/** How much of a shot the guide gives away. */
public enum GuideLength {
    FULL(Double.POSITIVE_INFINITY, 3),
    SHORT(0.2, 1),
    OFF(0, 0);

    public static final Setting<GuideLength> SETTING = Setting.choice("pool.guide", FULL);

    private final double metres;
    private final int cushions;

    GuideLength(double metres, int cushions) {
        this.metres = metres;
        this.cushions = cushions;
    }

    /** How far each ball is followed after the first contact. */
    double metres() {
        return metres;
    }

    /** The cushion at which the cue ball's way to a first contact is cut off. */
    int cushions() {
        return cushions;
    }

    GuideLength next() {
        return Cycle.after(this, List.of(values()));
    }
}
