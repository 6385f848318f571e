package baize.pool.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Move;
import baize.pool.online.Offer;
import baize.pool.online.Samples;
import baize.pool.online.client.RoomClient;
import baize.pool.online.client.RoomView;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder and a server, which it starts once it has set the limits. */
abstract class ServerTestBase {
    @TempDir
    Path scratch;

    TestServer server;

    @BeforeEach
    void makeServer() {
        server = new TestServer(scratch.resolve("rooms"));
    }

    @AfterEach
    void stopServer() throws Exception {
        server.close();
    }

    /** Has whoever is to move play one turn, and waits until all have seen it. Returns its moves. */
    static List<Move> playTurn(List<RoomClient> clients, Random random) throws InterruptedException {
        RoomView view = settled(clients);
        List<Move> moves = Samples.turn(view.match(), random);
        play(clients, moves);
        return moves;
    }

    /** The first two clients are the seats, in order. */
    static RoomView play(List<RoomClient> clients, List<Move> moves) throws InterruptedException {
        RoomView view = settled(clients);
        RoomClient mover = clients.get(view.match().position().turn());
        mover.play(view.n(), moves);
        RoomView answered = mover.await(now -> !now.waiting());
        assertThat(answered.n())
                .as("%s %s", answered.refusal(), answered.trouble())
                .isEqualTo(view.n() + moves.size());
        return settled(clients);
    }

    /** Waits until all hold the same match. */
    static RoomView settled(List<RoomClient> clients) throws InterruptedException {
        int n = clients.stream().mapToInt(client -> client.view().n()).max().orElseThrow();
        RoomView view = null;
        for (RoomClient client : clients) {
            view = client.await(now -> now.isCurrent() && now.n() >= Math.max(1, n));
            assertThat(view.trouble()).isNull();
        }
        return view;
    }

    List<RoomClient> clients(String room, Offer offer) throws InterruptedException {
        return List.of(
                server.client(server.uri(), room, "Ann", offer), server.client(server.uri(), room, "Bob", offer));
    }
}
