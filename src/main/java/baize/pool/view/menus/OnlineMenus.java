package baize.pool.view.menus;

import baize.pool.match.Level;
import baize.pool.online.Invitation;
import baize.pool.online.client.Ticket;
import baize.pool.rules.Named;
import baize.pool.view.online.OnlineDialog;
import baize.pool.view.session.Attendance;
import baize.pool.view.session.Hosting;
import baize.pool.view.session.PoolSession;
import baize.pool.view.session.TableChange;
import baize.shell.Profile;
import baize.shell.Shell;
import baize.store.FileErrors;
import baize.ui.Dialog;
import java.io.IOException;
import java.util.function.Supplier;

/** The ways into a room and out of it. */
public final class OnlineMenus {
    private final Shell shell;
    private final PoolSession session;

    public OnlineMenus(Shell shell, PoolSession session) {
        this.shell = shell;
        this.session = session;
    }

    public void show() {
        if (session.room().isEmpty()) {
            OnlineDialog dialog = new OnlineDialog(shell, this::enter);
            session.takeTurnedAway().ifPresent(dialog::explain);
            dialog.show();
        } else {
            TableChange.make(shell, session, session::offerOnline);
        }
    }

    /** Offers a seat that was neither given up nor seen to be lost, over whatever else is on show. */
    void offerReturn() {
        Profile profile = shell.profile();
        Ticket.awaited(profile.home(), profile.warn())
                .ifPresent(room -> new Dialog(shell.screen(), "Your seat is held", 440)
                        .paragraph("You have a seat at an online table, on "
                                + room.server().getAuthority() + ".")
                        .button(
                                "Forget it",
                                () -> Ticket.take(profile.home(), room, Level.HUMAN, profile.warn())
                                        .tearUp())
                        .primary("Return to the table", () -> returnTo(room))
                        .show());
    }

    void askForRematch(Attendance room) {
        if (room.view().state().hasFreeSeat()) {
            shell.screen().toast("There is nobody to ask: your opponent has left.");
        } else {
            room.client().askForRematch();
        }
    }

    public void leave() {
        TableChange.make(shell, session, session::offerNewMatch);
    }

    private void enter(Supplier<Attendance> room) {
        TableChange.make(shell, session, () -> session.attend(room));
    }

    private void returnTo(Invitation room) {
        try {
            Hosting hosting = Hosting.resume(shell.profile(), room).orElse(null);
            enter(() -> Attendance.play(shell.profile(), room, null, hosting));
        } catch (IOException e) {
            shell.screen()
                    .alert(
                            "Your table cannot be hosted again",
                            Named.capitalised(FileErrors.describe(e))
                                    + ". Close whatever else is hosting, and start Baize again.");
        }
    }
}
