package baize.pool.view.session;

import baize.pool.match.Move;
import baize.pool.online.Samples;
import baize.pool.online.client.RoomView;
import baize.shell.Profile;
import baize.shell.Settings;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;

/** A host and a guest on loopback, each with a folder of their own, in a race to two racks that has just begun. */
public final class TwoPlayers implements AutoCloseable {
    public final Profile guestProfile;
    public final Attendance host;
    public final Attendance guest;
    final Hosting hosting;

    public TwoPlayers(Path folder) throws IOException, InterruptedException {
        Profile hostProfile = profile(folder.resolve("host"));
        hostProfile.settings().set(Hosting.REACH, Hosting.Reach.THIS_COMPUTER);
        hostProfile.settings().set(Hosting.PORT, 0L);
        hosting = Hosting.start(hostProfile, "friday");
        host = Attendance.play(hostProfile, hosting.room(), Samples.offer(2, 0, false), hosting);
        host.client().await(RoomView::isCurrent);
        guestProfile = profile(folder.resolve("guest"));
        guest = Attendance.play(guestProfile, hosting.room(), null, null);
        awaitEntry(1);
    }

    /** Whoever is to move plays it, and both have seen it. */
    public void play(Move move) throws InterruptedException {
        int n = host.view().n();
        (host.view().isOurTurn() ? host : guest).client().play(n, List.of(move));
        awaitEntry(n + 1);
    }

    @Override
    public void close() {
        guest.client().close();
        host.client().close();
        hosting.close();
    }

    private void awaitEntry(int n) throws InterruptedException {
        for (Attendance player : List.of(host, guest)) {
            player.client().await(view -> view.isCurrent() && view.n() == n);
        }
    }

    private static Profile profile(Path folder) {
        UserFolder home = new UserFolder(folder);
        return new Profile(home, new Settings(home, Assertions::fail), Assertions::fail, false);
    }
}
