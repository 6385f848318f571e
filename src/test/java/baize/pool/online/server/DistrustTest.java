package baize.pool.online.server;

import static baize.pool.online.Samples.LONG_MATCH;
import static baize.pool.online.Samples.ONE_RACK;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.online.Invitation;
import baize.pool.online.Offer;
import baize.pool.online.Protocol;
import baize.pool.online.Samples;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.pool.online.client.RoomClient;
import baize.pool.online.client.RoomView;
import baize.pool.online.client.Tables;
import baize.pool.physics.Point;
import baize.pool.rules.Table;
import baize.store.Json;
import baize.testing.Mutator;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a client cannot do to a match, to the server or to others. */
class DistrustTest extends ServerTestBase {
    @Test
    void aMoveThatIsNotTheSendersToMakeChangesNothing() throws Exception {
        Pair pair = server.start().pair("room", LONG_MATCH).play(1);
        server.pair("other", LONG_MATCH);
        ToServer.Play move = pair.next();
        assertThat(pair.waiter().refusalOf(move)).isEqualTo("out-of-turn");
        assertThat(pair.waiter().refusalOf(new ToServer.Play(2, new Move.Concede())))
                .isEqualTo("out-of-turn");
        assertThat(pair.waiter().refusalOf(new ToServer.Play(2, new Move.NextRack())))
                .isEqualTo("rack-not-over");
        assertThat(server.watcher("room").refusalOf(move)).isEqualTo("not-seated");
        assertThat(server.peer("room").refusalOf(move)).isEqualTo("no-hello");
        for (String name : List.of("Ann", "Bob")) {
            ToServer.Hello elsewhere = TestServer.hello(name, TestServer.token("other", name), null);
            assertThat(server.peer("room").send(elsewhere).refusalOf(move)).isEqualTo("room-full");
        }
        assertThat(pair.mover().refusalOf(new ToServer.Play(3, move.move()))).isEqualTo("stale");
        assertThat(pair.mover().refusalOf(new ToServer.Play(2, new Move.Remove(1))))
                .isEqualTo("practice-only");
        assertThat(pair.ann.history(0)).hasSize(2);

        Peer mover = pair.mover();
        Peer waiter = server.player("room", mover == pair.ann ? "Bob" : "Ann", null);
        assertThat(pair.waiter().refusal()).isEqualTo("replaced");
        assertThat(waiter.refusalOf(move)).isEqualTo("out-of-turn");
        assertThat(mover.send(move).refusalOf(move)).isEqualTo("stale");
        assertThat(mover.history(0)).hasSize(3);
    }

    @Test
    void noSeedOrTokenIsSentOrStoredAndEachStepHasANewSeed() throws Exception {
        Offer erring = new Offer("nine-ball", Physics.SPIN, null, null, null, null, 9, null, true, 0, false);
        Pair pair = server.start().pair("room", erring).play(10);
        assertThat(pair.ann.history(2).get(0).step())
                .matches(step -> !step.struck().equals(((Move.Shoot) step.move()).strike()));
        String known = String.join("", pair.ann.heard)
                + String.join("", pair.bob.heard)
                + Files.readString(server.journal())
                + Files.readString(RoomFile.ownerOf(server.journal()));
        assertThat(server.secrets).hasSizeGreaterThan(10).noneMatch(secret -> known.contains(secret.toString()));
        assertThat(known).doesNotContain("seed", TestServer.token("room", "Ann"), TestServer.token("room", "Bob"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'move','after':2,'move':{'kind':'shoot','strike':{'speed':1,'heading':1e17},'declared':{}}}",
                "{'type':'move','after':2,'move':{'kind':'shoot','strike':{'speed':'NaN','heading':0},'declared':{}}}",
                "{'type':'move','after':2,'move':{'kind':'place','ball':0,'at':{'x':'NaN','y':0.3}}}",
                "{'type':'aim','after':2,'cueBall':{'x':1e999,'y':0},'shot':{'kind':'shoot','strike':{'speed':1,'heading':0},'declared':{}}}",
                "{'type':'move','move':{'kind':'concede'}}",
                "{'type':'chat','text':'a'} {}",
                "[]",
                "null",
                ""
            })
    void aSenselessMessageEndsItsConnectionOnly(String message) throws Exception {
        Pair pair = server.start().pair("room", LONG_MATCH).play(1);
        assertThat(pair.mover().refusalOf(message.replace('\'', '"'))).isEqualTo("bad-message");
        assertThat(pair.mover().closeCode.get()).isEqualTo(1008);
        assertThat(pair.waiter().history(0)).hasSize(2);
    }

    @Test
    void anotherVersionIsToldSoWhateverElseItSays() throws Exception {
        server.start();
        assertThat(server.peer("room").refusalOf("{\"protocol\":2,\"news\":1}")).isEqualTo("wrong-version");
        RoomClient client = RoomClient.connect(
                new Invitation(server.uri(), "room"),
                new ToServer.Hello(1, 0, "Ann", null, null, false, null),
                RoomClient.Patience.PERSON);
        assertThat(client.await(never -> false).trouble().text())
                .contains("another version", "physics " + Protocol.PHYSICS_VERSION);
    }

    @Test
    void mutatedMessagesAreRefusedOrPlayedByTheRules() throws Exception {
        server.realTime = true;
        Offer offer =
                new Offer("eight-ball", Physics.REAL, Table.TOURNAMENT, null, null, null, 500, null, true, 600, false);
        Pair other = server.start().pair("other", LONG_MATCH);
        server.pair("room", offer).play(1);
        RoomClient watcher = server.client(server.uri(), "room", "Cy", null);
        Random random = new Random(5);
        for (int round = 0; round < Mutator.rounds(300); round++) {
            int entries = Files.readAllLines(server.journal("room")).size();
            RoomView view = watcher.await(now -> now.isCurrent() && now.n() == entries);
            List<Move> turn = Samples.turn(view.match(), random);
            Move move = turn.get(random.nextInt(turn.size()));
            String name = view.match().playerToMove().name();
            String hello = Json.line(TestServer.hello(name, TestServer.token("room", name), offer));
            ToServer message = switch (random.nextInt(8)) {
                case 0 -> new ToServer.History(view.n());
                case 1 ->
                    move instanceof Move.Shoot shot
                            ? new ToServer.Aim(view.n(), new Point(1, 1), shot)
                            : new ToServer.Undo(view.n());
                case 2 -> new ToServer.Chat("well played");
                default -> new ToServer.Play(view.n(), move);
            };
            try (Peer peer = new Peer(new Invitation(server.uri(), round % 6 == 0 ? "new " + round : "room"))) {
                peer.send(round % 6 == 0 ? Mutator.mutated(hello, random) : hello)
                        .send(round % 6 == 1 ? message : Mutator.mutated(Json.line(message), random));
                // A second hello is always refused, so the server ends the connection once it has dealt with the rest.
                peer.send(hello).closeCode.get();
                assertThat(peer.heard).noneMatch(text -> text.matches(".*(Exception|java\\.|baize\\.|\"failed\").*"));
            }
        }
        assertThat(watcher.await(RoomView::isCurrent).trouble()).isNull();
        assertThat(watcher.view().n()).isGreaterThan(20);
        assertThat(other.play(1).state.n()).isEqualTo(2);
        assertThat(server.start().log).isEmpty();
    }

    @Test
    void namesAndChatStayTextInMessagesLogsAndFileNames() throws Exception {
        String room = "..CON:*?\"<b>$(x) #é球🎱.";
        Peer ann = server.start().peer(room).send("""
                {"type": "hello", "protocol": 1, "name": "A\\u001b[2J\\n../\\u202e\\"${x}", "token": "%s", "create": {"game": "nine-ball"}}""".formatted("t".repeat(22)));
        server.player(room, "Bob", ONE_RACK);
        ann.state(now -> now.n() == 1);
        assertThat(ann.send("{\"type\":\"chat\",\"text\":\"<i>\\r\\n\\u0000\\ud800%n\"}")
                        .next(ToClient.Chat.class)
                        .text())
                .isEqualTo("<i>    %n");
        assertThat(Tables.of(server.uri()).rooms()).singleElement().satisfies(listed -> {
            assertThat(listed.name()).isEqualTo(room);
            assertThat(listed.players()).containsExactlyInAnyOrder("A [2J ../ \"${x}", "Bob");
        });
        assertThat(server.files()).hasSize(2).allMatch(name -> name.matches("[0-9a-f]{32}(\\.json|-1\\.jsonl)"));
        assertThat(scratch.toFile().list()).containsExactly("rooms");
        server.stop();
        Files.writeString(server.journal(), "{\"\\u001b[2J\\nforged\":1}\n");
        assertThat(server.start().log).singleElement().asString().contains("球").doesNotContainPattern("\\p{Cc}");
    }
}
