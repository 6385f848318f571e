package baize.pool.view.turn;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.online.Samples;
import baize.pool.online.client.RoomView;
import baize.pool.view.session.PoolOptions;
import baize.pool.view.session.PoolSession;
import baize.pool.view.session.TwoPlayers;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class FollowerTest {
    @TempDir
    Path folder;

    @Test
    void theResultCardReturnsWhenTheNextRackIsRefused() throws Exception {
        try (TwoPlayers room = new TwoPlayers(folder)) {
            room.play(Samples.turn(room.guest.view().match(), new Random(1)).get(0));
            room.play(new Move.Concede());
            Match shown = room.guest.view().match();
            assertThat(shown.position().rackOver()).isTrue();
            room.host.client().leave();
            room.guest.client().await(view -> view.state().hasFreeSeat());

            follower(room).send(shown, new Move.NextRack());
            room.guest.client().await(view -> view.refusals() == 1);
            assertThat(follower(room).isOutdated(new Phase.Waiting(), shown)).isTrue();
            assertThat(follower(room).isOutdated(new Phase.Asking(new Prompt("Won", List.of())), shown))
                    .isFalse();
        }
    }

    @Test
    void onlyOneShotCanBeTakenBack() throws Exception {
        try (TwoPlayers room = new TwoPlayers(folder)) {
            Random random = new Random(1);
            room.host.client().allowHelp(true);
            room.guest.client().allowHelp(true);
            room.guest.client().await(view -> view.state().allowsHelp());
            while (room.guest.view().match().shotSteps().size() < 2 || !mayUndo(room)) {
                for (Move move : Samples.turn(room.guest.view().match(), random)) {
                    room.play(move);
                }
            }
            int n = room.guest.view().n();
            follower(room).undo();
            RoomView undone = room.guest.client().await(view -> view.isCurrent() && view.n() == n + 1);
            assertThat(undone.undoable()).isFalse();
            assertThat(mayUndo(room)).isFalse();
        }
    }

    private static boolean mayUndo(TwoPlayers room) {
        return follower(room).mayUndo(room.guest.view().match());
    }

    private static Follower follower(TwoPlayers room) {
        return new Follower(new PoolSession(room.guestProfile, PoolOptions.NONE), room.guest);
    }
}
