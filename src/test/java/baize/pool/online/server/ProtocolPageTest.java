package baize.pool.online.server;

import static baize.pool.online.Samples.ONE_RACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Physics;
import baize.pool.online.Fault;
import baize.pool.online.Invitation;
import baize.pool.online.Listing;
import baize.pool.online.Offer;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.pool.online.client.Bot;
import baize.pool.online.client.RoomClient;
import baize.pool.online.client.Tables;
import baize.pool.rules.Table;
import baize.testing.LoopbackCertificate;
import baize.testing.Needs;
import baize.testing.Relay;
import baize.testing.Running;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the bot and the nginx configuration that docs/protocol.md gives. */
class ProtocolPageTest extends ServerTestBase {
    private static String page() throws IOException {
        return Files.readString(Path.of("docs/protocol.md"));
    }

    private static String block(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(page())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    @Test
    void everyRefusalAndMessageIsOnThePage() throws IOException {
        Stream<String> types = Stream.of(ToServer.class, ToClient.class)
                .flatMap(
                        side -> Stream.of(side.getAnnotation(JsonSubTypes.class).value()))
                .map(JsonSubTypes.Type::name);
        assertThat(page())
                .contains(Stream.concat(types, Stream.of(Fault.values()).map(Fault::id))
                        .map(id -> "`" + id + "`")
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void thePythonBotPlaysAMatchToItsEnd(boolean makesTheRoom) throws Exception {
        Needs.pythonModule("websockets");
        server.realTime = true;
        server.start();
        Offer called =
                new Offer("eight-ball", Physics.REAL, Table.TOURNAMENT, null, null, null, 1, null, false, 0, false);
        if (!makesTheRoom) {
            server.player("friday", "Ann", called).state(now -> true);
        }
        Path script = Files.writeString(scratch.resolve("bot.py"), block("python"));
        try (Running python =
                new Running(new ProcessBuilder(Needs.PYTHON, script.toString(), server.uri() + "/rooms/friday"))) {
            python.await(() -> python.output().contains("seat"));
            RoomClient ann = server.client(server.uri(), "friday", "Ann", called);
            Bot.Outcome outcome = new Bot(ann, Level.CLUB, OptionalInt.of(30)).play();
            assertThat(python.result().get("winner").asInt()).isEqualTo(outcome.winner());
            Match match = ann.view().match();
            assertThat(match.shotSteps())
                    .anyMatch(step -> match.positionBefore(step).turn() != outcome.seat());
        }
    }

    /** Only the ports and the certificate's folder are changed. */
    @Tag("long")
    @Test
    void nginxEndsTlsAndKeepsEachRoomOnOneOfTwoServers() throws Exception {
        Needs.program("nginx");
        server.realTime = true;
        server.start();
        TestServer second = server.keep(new TestServer(scratch.resolve("second")));
        second.realTime = true;
        second.start();
        Relay toSecond = server.keep(new Relay(second.port()));
        LoopbackCertificate certificate = new LoopbackCertificate(scratch.resolve("trust.p12"));
        certificate.writePem(scratch.resolve("fullchain.pem"), scratch.resolve("privkey.pem"));
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            port = free.getLocalPort();
        }
        configureNginx(port, server.port(), toSecond.port());
        try (Running nginx = new Running(
                new ProcessBuilder("nginx", "-e", "stderr", "-p", scratch.toString(), "-c", "nginx.conf"))) {
            // It writes this file once it has its port.
            nginx.await(() -> Files.exists(scratch.resolve("nginx.pid")));
            URI front = URI.create("wss://127.0.0.1:" + port);
            HttpClient trusting =
                    HttpClient.newBuilder().sslContext(certificate.context()).build();
            List<Invitation> rooms = IntStream.range(0, 24)
                    .mapToObj(number -> new Invitation(front, "é." + number))
                    .toList();
            for (Invitation room : rooms) {
                Peer ann = server.keep(new Peer(trusting, room))
                        .send(TestServer.hello("Ann", TestServer.token("", "Ann"), ONE_RACK));
                ann.state(now -> true);
                new Pair(
                                ann,
                                server.keep(new Peer(trusting, room))
                                        .send(TestServer.hello("Bob", TestServer.token("", "Bob"), null)))
                        .play(1);
            }
            List<String> onSecond = Tables.of(second.uri()).rooms().stream()
                    .map(Listing.Room::name)
                    .toList();
            assertThat(onSecond)
                    .hasSizeBetween(1, 23)
                    .hasSize(24 - Tables.of(server.uri()).rooms().size());

            assertThat(server.client(front, "é.0", "Cy", null).view().trouble().text())
                    .contains("certificate");
            List<String> trust = LoopbackCertificate.trustOptions(scratch.resolve("trust.p12"));
            ProcessBuilder bot = Running.baize(
                    trust.get(0),
                    trust.get(1),
                    "bot",
                    front + "/rooms/bots",
                    "--level",
                    "club",
                    "--budget",
                    30,
                    "--racks",
                    1,
                    "--home",
                    scratch);
            try (Running one = new Running(bot);
                    Running another = new Running(bot)) {
                assertThat(one.result().get("winner"))
                        .isEqualTo(another.result().get("winner"));
            }

            // The other server would say that there is no such room, and the client would give its seat up.
            toSecond.leadTo(0);
            for (String room : onSecond) {
                assertThatThrownBy(() -> new Peer(trusting, new Invitation(front, room)))
                        .hasCauseInstanceOf(WebSocketHandshakeException.class);
            }
        }
    }

    private void configureNginx(int port, int first, int second) throws IOException {
        String site = block("nginx");
        assertThat(site)
                .containsOnlyOnce("listen")
                .containsOnlyOnce("listen 443")
                .contains(":7878 ", ":7879 ");
        site = site.replace("listen 443", "listen 127.0.0.1:" + port)
                .replace(":7878 ", ":" + first + " ")
                .replace(":7879 ", ":" + second + " ")
                .replace("/etc/ssl/baize", scratch.toString());
        String temporary = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path tmp;")
                .collect(Collectors.joining());
        Files.writeString(
                scratch.resolve("nginx.conf"),
                "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; %s %s }"
                        .formatted(temporary, site));
    }
}
