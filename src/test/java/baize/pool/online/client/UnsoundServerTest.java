package baize.pool.online.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.pool.match.MatchFile;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.online.Fault;
import baize.pool.online.Invitation;
import baize.pool.online.Protocol;
import baize.pool.online.Samples;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.store.Json;
import baize.testing.Mutator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The client against servers that do not keep to the protocol. */
class UnsoundServerTest {
    private static final String GOODBYE = Json.line(Fault.NO_SUCH_ROOM.refusal());

    /** A welcome, the stored match of the fixture with a state after each entry, an aim and a line of chat. */
    private static List<String> conversation() throws IOException {
        List<String> messages = new ArrayList<>(List.of(Json.line(new ToClient.Welcome(0, Samples.ONE_RACK))));
        ToClient.Seat seat = new ToClient.Seat("Ann", true, false, false, false);
        for (String line : Files.readAllLines(Path.of("src/test/resources/fixtures/room-v1.jsonl"))) {
            int n = Json.MAPPER.readTree(line).get("n").asInt();
            messages.add("{\"type\":\"entries\",\"entries\":[" + line + "]}");
            messages.add(Json.line(new ToClient.State(
                    n, seat, seat, 0, null, new ToClient.Turn(0, 0, List.of(), BallSet.of(1), BallSet.EMPTY, 5.0))));
        }
        messages.add(
                Json.line(new ToClient.Aim(6, new Point(1, 1), new Move.Shoot(Strike.of(1, 1), Declaration.NONE))));
        messages.add(Json.line(new ToClient.Chat("Ann", 0, "hello")));
        return messages;
    }

    private static RoomView endOf(MockServer server) throws Exception {
        try (server) {
            RoomView view = RoomClient.connect(
                            new Invitation(server.uri(), "room"),
                            ToServer.Hello.of(Player.human("Ann"), null, null),
                            RoomClient.Patience.PERSON)
                    .await(never -> false);
            assertThat(server.connections()).isOne();
            return view;
        }
    }

    private static RoomView endAfter(Stream<String> more) throws Exception {
        return endOf(MockServer.saying(Stream.of(conversation().stream(), more, Stream.of(GOODBYE))
                .flatMap(part -> part)
                .toList()));
    }

    @Test
    void aMessageThatIsTooLongOrNoTextEndsTheLink() throws Exception {
        for (byte[] frame : List.of(
                MockServer.frame(MockServer.FIRST_FRAGMENT, " ".repeat(Protocol.MAX_BYTES_TO_CLIENT + 1)),
                MockServer.frame(MockServer.BINARY, "{}"))) {
            assertThat(endOf(new MockServer(true, frame)).trouble().reason()).isEqualTo("unsound-server");
        }
    }

    @Test
    void onlyTheLatestChatIsKeptAndAsText() throws Exception {
        RoomView view = endAfter(IntStream.range(0, 500)
                .mapToObj(line -> "{\"type\":\"chat\",\"name\":\"A\\nB\",\"text\":\"\\u001b" + line + "\"}"));
        assertThat(view.chat()).hasSize(100).endsWith(new ToClient.Chat("A B", null, "499"));
    }

    @Test
    void aMatchIsBoundedInBytes() throws Exception {
        assertBounded(60_000);
    }

    @Tag("long")
    @Test
    void aMatchIsBoundedInEntries() throws Exception {
        assertBounded(1);
    }

    private static void assertBounded(int padding) throws Exception {
        ObjectNode shot =
                (ObjectNode) Json.MAPPER.readTree(conversation().get(11)).at("/entries/0");
        ((ObjectNode) shot.at("/step/verdict")).put("detail", "x".repeat(padding));
        int tooMany = Math.min(Protocol.MAX_ENTRIES, Protocol.MAX_MATCH_BYTES / padding) + 10;
        RoomView view = endAfter(IntStream.range(7, tooMany)
                .mapToObj(n -> "{\"type\":\"entries\",\"entries\":[" + shot.put("n", n) + "]}"));
        assertThat(view.trouble().text()).contains("longer than a server keeps");
    }

    @Test
    void aServerThatHasForgottenStepsIsNotBelieved() throws Exception {
        RoomView view = endAfter(Stream.of(conversation().get(2)));
        assertThat(view.trouble().reason()).isEqualTo("unsound-server");
        assertThat(view.n()).isEqualTo(6);
    }

    @Test
    void mutatedMessagesLeaveAMatchThatCanBeSavedAndShown(@TempDir Path folder) throws Exception {
        Random random = new Random(6);
        Set<String> endings = new HashSet<>();
        for (int round = 0; round < Mutator.rounds(250); round++) {
            List<String> messages = conversation();
            int index = random.nextInt(messages.size());
            messages.set(index, Mutator.mutated(messages.get(index), random));
            messages.add(GOODBYE);
            RoomView view = endOf(MockServer.saying(messages));
            endings.add(view.trouble().reason());
            assertThat(view.trouble().text())
                    .as(messages.get(index))
                    .doesNotContainPattern("Exception|java\\.|baize\\.|: null\\.");
            if (view.match() != null && messages.get(index).contains("entries")) {
                view.match().shotSteps().forEach(view.match()::shot);
                MatchFile.write(folder.resolve("match.json"), view.match());
                assertThat(MatchFile.read(folder.resolve("match.json")).steps())
                        .hasSameSizeAs(view.match().steps());
            }
        }
        assertThat(endings).containsExactlyInAnyOrder("unsound-server", "no-such-room");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<html>",
                "",
                "{\"protocol\":1,\"rooms\":[{\"name\":\"a/b\"}]}",
                "{\"protocol\":1,\"rooms\":[ENDLESS"
            })
    void somethingElseOnThePortIsCalledThat(String page) throws Exception {
        String body = page.replace("ENDLESS", " ".repeat(2 * Protocol.MAX_BYTES_TO_CLIENT));
        long length = body.length() + (page.contains("ENDLESS") ? 1L << 30 : 0);
        try (MockServer server = new MockServer(
                false,
                ("HTTP/1.1 200 OK\r\nContent-Length: " + length + "\r\n\r\n" + body)
                        .getBytes(StandardCharsets.UTF_8))) {
            assertThatThrownBy(() -> Tables.of(server.uri())).hasMessageContaining("not a Baize server");
        }
    }

    @Test
    void aListingWhoseLengthIsNoNumberIsRefusedLikeAnyOther() throws Exception {
        try (MockServer server = new MockServer(
                false, "HTTP/1.1 200 OK\r\nContent-Length: some\r\n\r\n{}".getBytes(StandardCharsets.UTF_8))) {
            assertThatThrownBy(() -> Tables.of(server.uri()))
                    .isInstanceOf(IOException.class)
                    .hasCauseInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void aWebServerIsNoRoom() throws Exception {
        MockServer server = new MockServer(
                false, "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n".getBytes(StandardCharsets.UTF_8));
        assertThat(endOf(server).trouble().text()).contains("not a Baize server");
    }
}
