package baize.voxel.view;

/** Acts on a press, and again and again while it is held, like a key in a text field. */
final class RepeatingAction {
    private static final float DELAY_SECONDS = 0.4f;
    private static final float INTERVAL_SECONDS = 0.2f;

    /** A slow frame counts as this long, so that a click which spans one is not taken for a hold. */
    private static final float LONGEST_FRAME_SECONDS = 0.1f;

    private final Runnable action;
    private float secondsToNext = DELAY_SECONDS;

    RepeatingAction(Runnable action) {
        this.action = action;
    }

    void press() {
        secondsToNext = DELAY_SECONDS;
        action.run();
    }

    void update(float tpf, boolean held) {
        secondsToNext = held ? secondsToNext - Math.min(tpf, LONGEST_FRAME_SECONDS) : DELAY_SECONDS;
        if (secondsToNext <= 0) {
            secondsToNext = INTERVAL_SECONDS;
            action.run();
        }
    }
}
