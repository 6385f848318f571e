package baize.pool.view.session;

import baize.shell.Place;
import baize.shell.Shell;
import baize.ui.Dialog;

/** The one way to another match: the change waits until this visit has ended, so that no state of it ever sees that match. */
public final class TableChange {
    private TableChange() {}

    /** Opens pool afresh after {@code change}. If that gives up a seat in a match under way, the player is asked first. */
    public static void make(Shell shell, PoolSession session, Runnable change) {
        Runnable go = () -> {
            session.beforeNextVisit(change);
            shell.go(Place.POOL);
        };
        if (session.room().filter(Attendance::isPlaying).isEmpty()) {
            go.run();
            return;
        }
        new Dialog(shell.screen(), "Leave the room?", 400)
                .paragraph("The online match is not over, and cannot go on without you. It is saved as far as it went.")
                .button("Leave", go)
                .primary("Stay", () -> {})
                .show();
    }
}
