package baize.pool.online.server;

import static baize.pool.online.Samples.LONG_MATCH;
import static baize.pool.online.Samples.ONE_RACK;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Move;
import baize.pool.online.Invitation;
import baize.pool.online.Protocol;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.pool.physics.Point;
import baize.testing.Relay;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Past each limit comes a refusal, and another room plays on. */
class LimitsTest extends ServerTestBase {
    private Pair other;

    private void start() throws Exception {
        other = server.start().pair("other", LONG_MATCH);
    }

    @AfterEach
    void theOtherRoomPlaysOn() throws Exception {
        int n = other.state.n();
        assertThat(other.play(2).state.n()).isEqualTo(n + 2);
        assertThat(server.log).isEmpty();
    }

    @Test
    void size() throws Exception {
        start();
        Peer peer = server.watcher("other");
        String message = "{\"type\":\"history\"}";
        peer.send(message + " ".repeat(Protocol.MAX_BYTES_TO_SERVER - message.length()))
                .next(ToClient.Entries.class);
        assertThat(peer.send(" ".repeat(Protocol.MAX_BYTES_TO_SERVER + 1))
                        .closeCode
                        .get())
                .isEqualTo(1009);
        Peer binary = server.watcher("other");
        binary.socket.sendBinary(ByteBuffer.allocate(1), true).get();
        assertThat(binary.refusal()).isEqualTo("bad-message");
    }

    @Test
    void rate() throws Exception {
        start();
        Peer peer = server.watcher("other");
        for (int allowed : List.of(Protocol.MESSAGES_AT_ONCE - 1, Protocol.MESSAGES_A_SECOND)) {
            server.pass(allowed == Protocol.MESSAGES_A_SECOND ? 1000 : 0);
            for (int sent = 0; sent < allowed; sent++) {
                assertThat(peer.history(1)).isEmpty();
            }
        }
        assertThat(peer.refusalOf(new ToServer.History(1))).isEqualTo("too-fast");
    }

    @Test
    void chatBeyondItsRateIsDroppedAndDelaysNoMove() throws Exception {
        start();
        for (int line = 0; line < 5; line++) {
            other.mover().send(new ToServer.Chat("line " + line));
        }
        assertThat(other.mover().refusalOf(new ToServer.Chat("too many"))).isEqualTo("chat-too-fast");
        Peer listener = other.waiter();
        other.play(1);
        assertThat(listener.heard).filteredOn(text -> text.contains("\"chat\"")).hasSize(5);
    }

    @Test
    void rooms() throws Exception {
        server.rooms = 2;
        start();
        Peer ann = server.player("second", "Ann", ONE_RACK);
        ann.state(now -> true);
        assertThat(server.player("third", "Ann", ONE_RACK).refusal()).isEqualTo("server-full");
        ann.refusalOf(new ToServer.Leave());
        server.pass(0);
        assertThat(server.player("third", "Ann", ONE_RACK)
                        .next(ToClient.Welcome.class)
                        .seat())
                .isZero();
    }

    @Test
    void connections() throws Exception {
        server.connections = 3;
        start();
        Peer third = server.watcher("other");
        third.state(now -> true);
        assertThat(server.client(server.uri(), "other", "Cy", null)
                        .view()
                        .trouble()
                        .reason())
                .isEqualTo("server-full");
    }

    @Test
    void seatsAndSpectators() throws Exception {
        server.spectators = 1;
        start();
        server.watcher("other").state(now -> true);
        assertThat(server.watcher("other").refusal()).isEqualTo("gallery-full");
        assertThat(server.player("other", "Cy", null).refusal()).isEqualTo("room-full");
    }

    @Test
    void aFullStoreStopsNewRoomsAndTheMatchesThatFillIt() throws Exception {
        server.start().pair("greedy", LONG_MATCH).play(35);
        server.pair("other", LONG_MATCH);
        server.rooms = 4;
        server.storedBytes = 20_000;
        start();
        Pair greedy = server.pair("greedy", null);
        server.pass(0);
        assertThat(greedy.mover().refusalOf(greedy.next())).isEqualTo("match-too-long");
        assertThat(server.player("new", "Ann", ONE_RACK).refusal()).isEqualTo("server-full");
    }

    @Test
    void theLongestMatchTakesNoMoreMovesButCanStillBeRead() throws Exception {
        server.start().pair("long", LONG_MATCH).play(1).play(new Move.Place(0, new Point(0.5, 0.3)));
        server.stop();
        String place = Files.readAllLines(server.journal()).get(2);
        Files.write(
                server.journal(),
                IntStream.rangeClosed(4, Protocol.MAX_ENTRIES)
                        .mapToObj(n -> place.replace("\"n\":3", "\"n\":" + n))
                        .toList(),
                StandardOpenOption.APPEND);
        start();
        Pair pair = server.pair("long", null);
        assertThat(pair.mover().refusalOf(pair.next())).isEqualTo("match-too-long");
        assertThat(pair.ann.history(Protocol.MAX_ENTRIES - 1)).hasSize(1);
    }

    @Test
    void aClientThatStopsReadingIsCutOffAndAllAreTold() throws Exception {
        server.realTime = true;
        start();
        Peer deaf = server.watcher("other");
        Peer later = server.watcher("other");
        later.state(now -> now.spectators() == 2);
        other.play(30);
        deaf.stopReading();
        for (int page = 0; page < Protocol.MESSAGES_AT_ONCE - 2; page++) {
            deaf.send(new ToServer.History(0));
        }
        assertThat(later.state(now -> now.n() == 31 && now.spectators() == 1)).isNotNull();
    }

    @Test
    void silenceBeforeOrAfterTheHello() throws Exception {
        server.silence = 30_000;
        start();
        // A pause of the server's own is not held against anyone.
        server.pass(100_000);
        Peer mute = server.peer("other");
        Relay dead = server.relay();
        server.keep(new Peer(new Invitation(dead.uri(), "other")))
                .send(TestServer.hello("Cy", null, null))
                .state(now -> true);
        dead.stall();
        for (int third = 0; third < 3; third++) {
            other.ann.history(1);
            other.bob.history(1);
            server.pass(10_001);
        }
        assertThat(mute.refusal()).isEqualTo("no-hello");
        other.await(now -> now.spectators() == 0);
    }
}
