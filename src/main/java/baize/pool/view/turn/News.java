package baize.pool.view.turn;

/** The sentence at the head of the HUD: what last happened, or for a moment the answer to something that was tried. */
final class News {
    private static final float REMARK_SECONDS = 4;

    private String event = "";
    private boolean eventIsFault;
    private String remark = "";
    private boolean remarkIsFault;
    private float remarkSecondsLeft;

    String sentence() {
        return remarkSecondsLeft > 0 ? remark : event;
    }

    boolean isFault() {
        return remarkSecondsLeft > 0 ? remarkIsFault : eventIsFault;
    }

    void report(String sentence, boolean fault) {
        event = sentence;
        eventIsFault = fault;
        remarkSecondsLeft = 0;
    }

    void remark(String sentence, boolean fault) {
        remark = sentence;
        remarkIsFault = fault;
        remarkSecondsLeft = REMARK_SECONDS;
    }

    /** Play has moved on: a remark goes, and a foul is no longer a warning. */
    void moveOn() {
        report(event, false);
    }

    void update(float tpf) {
        // A stall must not use up a remark that nobody could read.
        remarkSecondsLeft -= Math.min(tpf, 0.2f);
    }
}
