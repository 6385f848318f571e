package baize.pool.view.session;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.online.Invitation;
import baize.pool.online.client.RoomView;
import baize.pool.online.client.Ticket;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A seat is offered back only if there is a match to go on with. */
@Timeout(120)
class AttendanceTest {
    @TempDir
    Path folder;

    private TwoPlayers room;

    @BeforeEach
    void meet() throws Exception {
        room = new TwoPlayers(folder);
    }

    @AfterEach
    void part() {
        room.close();
    }

    @Test
    void noSeatIsOfferedAtATableThatItsHostHasLeft() throws Exception {
        assertThat(room.guest.isPlaying()).isTrue();
        room.host.leave();
        room.guest.client().await(view -> view.link() == RoomView.Link.RECONNECTING);
        assertThat(room.guest.isPlaying()).isFalse();
        room.guest.leave();
        assertThat(awaited()).isEmpty();
    }

    @Test
    void quittingGivesUpASeatThatHasNoOpponent() throws Exception {
        room.host.client().leave();
        room.guest.client().await(view -> view.state().hasFreeSeat());
        room.guest.quit();
        assertThat(room.guest.view().link()).isEqualTo(RoomView.Link.ENDED);
        assertThat(awaited()).isEmpty();
    }

    @Test
    void aSeatOutlastsAReturnThatCameBeforeTheServerDid() throws Exception {
        room.hosting.close();
        room.guest.client().await(view -> view.link() == RoomView.Link.RECONNECTING);
        room.guest.leave();
        assertThat(awaited()).contains(room.hosting.room());

        tryAndLeave(room.hosting.room());
        tryAndLeave(new Invitation(room.hosting.room().server(), "never-joined"));
        assertThat(awaited()).contains(room.hosting.room());
    }

    @Test
    void aPlayerWhoLooksAwayIsToldOfATurnThatTheyHaveNotSeen() throws Exception {
        Attendance mover = room.host.view().isOurTurn() ? room.host : room.guest;
        Attendance other = room.host.view().isOurTurn() ? room.guest : room.host;
        BlockingQueue<String> told = new LinkedBlockingQueue<>();
        mover.lookAway(true, words -> told.add("mover"));
        other.lookAway(false, told::add);
        Match match = mover.view().match();
        room.play(Move.Choose.of(match.referee().choices(match.position()).get(1)));
        assertThat(told.take()).isEqualTo("It is your turn at the online table.");
        assertThat(told).isEmpty();
    }

    private void tryAndLeave(Invitation absent) throws InterruptedException {
        Attendance attempt = Attendance.play(room.guestProfile, absent, null, null);
        assertThat(attempt.client().await(RoomView::isCurrent).link()).isEqualTo(RoomView.Link.ENDED);
        attempt.leave();
    }

    private Optional<Invitation> awaited() {
        return Ticket.awaited(room.guestProfile.home(), room.guestProfile.warn());
    }
}
