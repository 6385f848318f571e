package baize.pool.online.server;

import static baize.pool.online.Samples.LONG_MATCH;
import static baize.pool.online.Samples.ONE_RACK;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Level;
import baize.pool.match.MatchFile;
import baize.pool.match.Move;
import baize.pool.match.Step;
import baize.pool.online.Invitation;
import baize.pool.online.Samples;
import baize.pool.online.client.Bot;
import baize.pool.online.client.RoomClient;
import baize.pool.online.client.RoomView;
import baize.store.Json;
import baize.testing.Mutator;
import baize.testing.Relay;
import baize.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Broken connections, killed processes and damaged files. */
class NothingIsLostTest extends ServerTestBase {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");

    private final Random random = new Random(3);

    /** A placement and a shot are under 300 bytes, and their answers under 4,000. Every third return is cut too. */
    @Test
    void aCutAtAnyPointOfATurnLosesAndRepeatsNothing() throws Exception {
        server.realTime = true;
        server.start();
        List<Relay> relays = List.of(server.relay(), server.relay());
        List<RoomClient> clients = through(relays, "room");
        List<Move> played = new ArrayList<>();
        List<Relay.Cut> cuts = Stream.concat(
                        IntStream.range(0, 7).mapToObj(place -> new Relay.Cut(true, 35 * place)),
                        IntStream.range(0, 11).mapToObj(place -> new Relay.Cut(false, 300 * place)))
                .toList();
        for (int index = 0; index < cuts.size(); index++) {
            while (Samples.turn(settled(clients).match(), random).size() < 2) {
                played.addAll(playTurn(clients, random));
            }
            Relay relay = relays.get(settled(clients).match().position().turn());
            int connections = relay.connections();
            relay.delay(index % 2 * 10);
            relay.cut(Stream.of(cuts.get(index), new Relay.Cut(index % 2 == 0, 100 * index / (index % 2 == 0 ? 5 : 1)))
                    .limit(index % 3 == 0 ? 2 : 1)
                    .toArray(Relay.Cut[]::new));
            played.addAll(playTurn(clients, random));
            // A cut can fall after all that the turn waited for.
            relay.awaitConnections(connections + 1);
            relay.cut();
        }
        assertThat(Files.readAllLines(server.journal())).hasSize(1 + played.size());
        for (RoomClient client : clients) {
            assertThat(client.view().match().steps()).extracting(Step::move).isEqualTo(played);
        }
    }

    @Test
    void aMoveThatAStalledConnectionDeliversLateIsNotPlayedAgain() throws Exception {
        server.realTime = true;
        server.start();
        List<Relay> relays = List.of(server.relay(), server.relay());
        RoomClient.Patience hasty =
                new RoomClient.Patience(Duration.ofMinutes(1), Duration.ofMinutes(1), Duration.ofMillis(500));
        List<RoomClient> clients = new ArrayList<>();
        for (String name : List.of("Ann", "Bob")) {
            clients.add(server.keep(RoomClient.connect(
                    new Invitation(relays.get(clients.size()).uri(), "room"),
                    TestServer.hello(name, TestServer.token("room", name), LONG_MATCH),
                    hasty)));
            clients.get(clients.size() - 1).await(RoomView::isCurrent);
        }
        List<Move> played = new ArrayList<>(playTurn(clients, random));
        relays.forEach(Relay::stall);
        played.addAll(playTurn(clients, random));
        relays.forEach(Relay::flow);
        played.addAll(playTurn(clients, random));
        assertThat(relays).allMatch(relay -> relay.connections() > 1);
        assertThat(settled(clients).match().steps()).extracting(Step::move).isEqualTo(played);
        assertThat(Files.readAllLines(server.journal())).hasSize(1 + played.size());
    }

    @Test
    void aKilledBotReturnsToItsSeatAndFinishes() throws Exception {
        server.realTime = true;
        RoomClient ann = server.start().client(server.uri(), "room", "Ann", ONE_RACK);
        Path saved = scratch.resolve("saved.json");
        ProcessBuilder command = Running.baize(
                "bot", ann.invitation(), "--level", "beginner", "--budget", 20, "--home", scratch, "--save", saved);
        try (Running bot = new Running(command)) {
            bot.await(() -> ann.view().isOurTurn());
        }
        RoomView cutOff = ann.await(now -> !now.state().second().present());
        ann.play(cutOff.n(), Samples.turn(cutOff.match(), random));
        try (Running bot = new Running(command)) {
            Bot.Outcome ours = new Bot(ann, Level.BEGINNER, OptionalInt.of(20)).play();
            assertThat(bot.result())
                    .isEqualTo(Json.MAPPER.valueToTree(new Bot.Outcome(1, ours.winner(), ours.steps())));
        }
        assertThat(MatchFile.read(saved).steps()).isEqualTo(ann.view().match().steps());
        assertThat(MatchFile.read(saved).setup()).isEqualTo(cutOff.match().setup());
        assertThat(scratch.resolve("seats/1.json")).doesNotExist();
    }

    @Test
    void aKilledServerResumesEveryRoomWithEveryStepOnce() throws Exception {
        Relay relay = server.keep(new Relay(0));
        List<List<RoomClient>> rooms = new ArrayList<>();
        List<Future<List<Move>>> played = new ArrayList<>();
        ExecutorService players = Executors.newCachedThreadPool();
        server.keep(players::shutdownNow);
        AtomicBoolean playing = new AtomicBoolean(true);
        for (int life = 0; life < 3; life++) {
            try (Running serve = new Running(Running.baize("serve", "--port", 0, "--home", scratch))) {
                relay.leadTo(serve.listening().getPort());
                while (rooms.size() < 4) {
                    List<RoomClient> room = through(List.of(relay, relay), "room " + rooms.size());
                    rooms.add(room);
                    played.add(players.submit(() -> keepPlaying(room, playing)));
                }
                for (List<RoomClient> room : rooms) {
                    int n = room.get(0).view().n();
                    assertThat(room.get(0).await(now -> now.n() > n + 5).link()).isNotEqualTo(RoomView.Link.ENDED);
                }
                if (life == 2) {
                    playing.set(false);
                    for (int room = 0; room < rooms.size(); room++) {
                        List<Move> moves = played.get(room).get();
                        RoomView stored = server.client(relay.uri(), "room " + room, "Cy", null)
                                .view();
                        assertThat(stored.n()).isEqualTo(1 + moves.size());
                        assertThat(stored.match().steps())
                                .isEqualTo(settled(rooms.get(room)).match().steps())
                                .extracting(Step::move)
                                .isEqualTo(moves);
                    }
                }
                assertThat(serve.output().lines()).hasSize(1);
                relay.leadTo(0);
            }
        }
    }

    @Test
    void theFirstStoredFormOfARoomIsResumed() throws Exception {
        RoomFile room = RoomFile.FORMAT.read(FIXTURES.resolve("room-v1.json"));
        Files.createDirectories(server.folder);
        Files.copy(FIXTURES.resolve("room-v1.json"), server.folder.resolve("6acc9ed892e9e67fcadeaea8989df501.json"));
        Files.copy(
                FIXTURES.resolve("room-v1.jsonl"), server.folder.resolve("6acc9ed892e9e67fcadeaea8989df501-1.jsonl"));
        server.start();
        List<RoomClient> clients = clients(room.name(), ONE_RACK);
        assertThat(settled(clients).n()).isEqualTo(6);
        assertThat(settled(clients).match().steps()).filteredOn(Step::late).hasSize(1);
        playTurn(clients, random);
        assertThat(server.log).isEmpty();
    }

    @Test
    void aLineThatAKillCutShortIsReplaced() throws Exception {
        server.start().pair("room", LONG_MATCH).play(3);
        server.stop();
        Files.writeString(server.journal(), "{\"n\":5,\"step\":" + " ".repeat(5000), StandardOpenOption.APPEND);
        Files.copy(server.journal(), Path.of(server.journal().toString().replace("-1.jsonl", "-99.jsonl")));
        assertThat(server.start().pair("room", null).play(1).state.n()).isEqualTo(5);
        assertThat(server.start().watcher("room").history(0)).hasSize(5);
        assertThat(server.files()).hasSize(2);
        assertThat(server.log).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'\"n\":3' | '\"n\":2' | line 3",
                "'\"stage\":\"break\"' | '\"stage\":\"tea\"' | line 1",
                "'\"0\":\\[0' | '\"0\":[9' | line 1",
                "'(\"n\":2.*)' | '$1}' | line 2",
                "'(?s).*' | '' | no entry"
            })
    void aDamagedJournalIsSetAsideAndNamedWhileOtherRoomsResume(String pattern, String damage, String place)
            throws Exception {
        server.start().pair("damaged", LONG_MATCH).play(3);
        Path journal = server.journal();
        server.pair("sound", LONG_MATCH).play(1);
        server.stop();
        String text = Files.readString(journal).replaceFirst(pattern, damage);
        Files.writeString(journal, text);
        server.start();
        assertThat(server.log)
                .singleElement()
                .asString()
                .contains("\"damaged\"", journal.getFileName().toString(), place);
        assertThat(server.pair("damaged", LONG_MATCH).state.n()).isOne();
        assertThat(server.pair("sound", null).state.n()).isEqualTo(2);
        assertThat(Path.of(journal + ".set-aside")).hasContent(text);
    }

    @Test
    void theJournalOfADamagedRoomIsKeptToo() throws Exception {
        server.start().pair("room", LONG_MATCH).play(1);
        server.stop();
        Files.writeString(RoomFile.ownerOf(server.journal()), "{");
        server.start();
        assertThat(server.files()).hasSize(2).allMatch(name -> name.endsWith(".set-aside"));
    }

    @Test
    void aMoveThatCannotBeSavedIsRefusedAndCanBeMadeLater() throws Exception {
        Pair pair = server.start().pair("room", LONG_MATCH).play(1);
        Path journal = server.journal();
        Files.move(journal, scratch.resolve("away"));
        assertThat(pair.mover().refusalOf(pair.next())).isEqualTo("not-saved");
        assertThat(pair.mover().refusalOf(pair.next())).isEqualTo("not-saved");
        assertThat(server.log).hasSize(1);
        Files.move(scratch.resolve("away"), journal);
        assertThat(pair.play(1).ann.history(0)).hasSize(3);
    }

    private List<RoomClient> through(List<Relay> relays, String room) throws InterruptedException {
        return List.of(
                server.client(relays.get(0).uri(), room, "Ann", LONG_MATCH),
                server.client(relays.get(1).uri(), room, "Bob", LONG_MATCH));
    }

    private static List<Move> keepPlaying(List<RoomClient> room, AtomicBoolean playing) throws InterruptedException {
        Random random = new Random(4);
        List<Move> moves = new ArrayList<>();
        while (playing.get()) {
            moves.addAll(playTurn(room, random));
        }
        return moves;
    }

    @ParameterizedTest
    @CsvSource({"room-v1.json, .json", "room-v1.jsonl, -1.jsonl"})
    void aMutatedRoomIsResumedOrKeptWholeWithOneClearLine(String fixture, String ending) throws IOException {
        Path stem = server.folder.resolve("6acc9ed892e9e67fcadeaea8989df501");
        for (String text : Mutator.copiesOfFixture(fixture, 150)) {
            FileUtils.cleanDirectory(Files.createDirectories(server.folder).toFile());
            Files.copy(FIXTURES.resolve("room-v1.json"), Path.of(stem + ".json"));
            Files.copy(FIXTURES.resolve("room-v1.jsonl"), Path.of(stem + "-1.jsonl"));
            Files.writeString(Path.of(stem + ending), text);
            List<String> log = new ArrayList<>();

            new Lobby(new Premises(server.folder, Limits.STANDARD, () -> 0, () -> 0, log::add)).tick();

            assertThat(log).hasSizeLessThan(2).noneMatch(line -> line.matches(".*(Exception|java\\.|baize\\.).*"));
            assertThat(server.files()).as(text).hasSize(2);
            assertThat(Files.readString(Path.of(stem + ending + (log.isEmpty() ? "" : ".set-aside"))))
                    .isEqualTo(text);
        }
    }

    @Test
    void theJournalOfARoomThatHasForgottenItsMatchIsKept() throws Exception {
        server.start().pair("room", LONG_MATCH).play(1);
        server.stop();
        Path journal = server.journal();
        Path room = RoomFile.ownerOf(journal);
        Files.writeString(room, Files.readString(room).replace("\"firstEntry\" : 1", "\"firstEntry\" : 0"));

        server.start();
        assertThat(Files.readAllLines(Path.of(journal + ".set-aside"))).hasSize(2);
    }
}
