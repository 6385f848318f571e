package baize.pool.online.server;

import static baize.pool.online.Samples.LONG_MATCH;
import static baize.pool.online.Samples.ONE_RACK;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Setup;
import baize.pool.match.Step;
import baize.pool.online.Entry;
import baize.pool.online.Invitation;
import baize.pool.online.Listing;
import baize.pool.online.Offer;
import baize.pool.online.Samples;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.pool.online.client.RoomClient;
import baize.pool.online.client.RoomView;
import baize.pool.online.client.Tables;
import baize.pool.physics.Point;
import baize.pool.rules.Position;
import baize.pool.rules.Table;
import baize.testing.Relay;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a room does for those who keep to the protocol. */
class RoomPlayTest extends ServerTestBase {
    static Stream<Arguments> gamesAndTables() {
        return Games.ALL.stream()
                .filter(game -> !game.isFreePlay())
                .flatMap(game -> game.tables().stream().map(table -> Arguments.of(game.id(), table)));
    }

    @ParameterizedTest
    @MethodSource("gamesAndTables")
    void everyGameIsPlayedTimedResumedAndSavedAlikeOnBothSides(String game, Table table) throws Exception {
        Physics physics = table == Table.CLASSIC ? Physics.CLASSIC : Physics.REAL;
        Offer offer = new Offer(game, physics, table, null, null, null, 20, null, true, 10, false);
        server.start();
        List<RoomClient> clients = clients("room", offer);
        Random random = new Random(game.hashCode());
        for (int turn = 0; turn < 8; turn++) {
            if (turn % 4 < 2) {
                int n = settled(clients).n();
                server.pass(300_000);
                assertThat(clients.get(0).await(now -> now.n() > n).match().steps())
                        .last()
                        .matches(Step::late);
            } else {
                playTurn(clients, random);
            }
        }
        Match match = settled(clients).match();
        assertThat(clients.get(0).view().match().steps()).isEqualTo(match.steps());
        MatchFile.write(scratch.resolve("match.json"), match);
        assertThat(MatchFile.read(scratch.resolve("match.json")).steps()).isEqualTo(match.steps());
        clients.forEach(RoomClient::close);
        server.start();
        assertThat(server.client(server.uri(), "room", "Cy", null)
                        .view()
                        .match()
                        .steps())
                .isEqualTo(match.steps());
        assertThat(server.log).isEmpty();
    }

    @Test
    void aSpectatorCatchesUpInPagesWhilePlayGoesOn() throws Exception {
        Pair pair = server.start().pair("room", LONG_MATCH).play(80);
        assertThat(pair.ann.history(0)).hasSizeBetween(10, 60);
        Relay slow = server.relay();
        slow.delay(20);
        RoomClient watcher = server.keep(RoomClient.connect(
                new Invitation(slow.uri(), "room"), TestServer.hello("Cy", null, null), RoomClient.Patience.PERSON));
        watcher.await(now -> now.welcome() != null);
        pair.play(10);
        RoomView view = watcher.await(now -> now.n() == 91);
        assertThat(view.match().steps()).hasSize(90);
        assertThat(view.match().position().layout())
                .isEqualTo(pair.state.position().layout());
        assertThat(slow.connections()).isOne();
    }

    @Test
    void theClockWaitsForTheBallsAndForAnAbsentPlayerButNotForAPlacement() throws Exception {
        Pair pair = server.start().pair("room", Samples.offer(5, 30, false)).play(1);
        assertThat(pair.state.turn().seconds()).isEqualTo(30);
        server.pass(20_000);
        pair.play(new Move.Place(0, new Point(0.5, 0.3)));
        assertThat(pair.state.turn().seconds()).isEqualTo(10);
        Peer waiter = pair.waiter();
        pair.mover().close();
        assertThat(waiter.state(now -> !now.first().present() || !now.second().present())
                        .turn()
                        .seconds())
                .isNull();
        server.pass(60_000);
        server.player("room", waiter == pair.ann ? "Bob" : "Ann", null);
        assertThat(waiter.state(now -> true).turn().seconds()).isEqualTo(10);
        server.pass(10_000);
        Entry late = waiter.next(ToClient.Entries.class).entries().get(0);
        assertThat(late.late()).isTrue();
        assertThat(late.step().verdict().foul()).isNotNull();
        assertThat(waiter.state(now -> true).turn().seconds()).isGreaterThan(32);
    }

    @Test
    void onlyOnesOwnLastShotIsTakenBackAndOnlyByAgreement() throws Exception {
        server.start();
        List<RoomClient> clients = clients("room", LONG_MATCH);
        Random random = new Random(1);
        playTurn(clients, random);
        Position before = settled(clients).match().position();
        playTurn(clients, random);
        RoomClient shooter = clients.get(before.turn());
        RoomClient other = clients.get(before.opponent());
        shooter.allowHelp(true);
        assertUndoRefused(shooter);
        other.allowHelp(true);
        shooter.await(now -> now.state().allowsHelp());
        assertUndoRefused(other);
        int n = shooter.view().n();
        shooter.undo();
        shooter.await(now -> now.n() > n);
        assertThat(settled(clients).match().position()).isEqualTo(before);
        assertUndoRefused(shooter);
        clients.forEach(RoomClient::close);
        server.start();
        assertThat(settled(clients("room", LONG_MATCH)).match().position()).isEqualTo(before);
    }

    @Test
    void aRematchNeedsBothAndKeepsTheSpectators() throws Exception {
        server.start();
        List<RoomClient> clients = new ArrayList<>(clients("room", ONE_RACK));
        clients.add(server.client(server.uri(), "room", "Cy", null));
        RoomView over = play(clients, List.of(new Move.Concede()));
        assertThat(over.match().position().matchWinner()).isPresent();
        clients.get(0).askForRematch();
        assertThat(clients.get(2).await(now -> now.state().first().rematch()).n())
                .isEqualTo(over.n());
        clients.get(1).askForRematch();
        clients.get(2).await(now -> now.n() > over.n());
        playTurn(clients, new Random(1));
        Match next = clients.get(2).view().match();
        assertThat(next.steps()).hasSize(1);
        assertThat(next.setup().seed()).isNotEqualTo(over.match().setup().seed());
        assertThat(server.files()).hasSize(2);
    }

    @Test
    void anAbandonedSeatIsFreedForANewMatch() throws Exception {
        Pair pair = server.start().pair("room", LONG_MATCH).play(2);
        pair.bob.close();
        pair.ann.state(now -> !now.second().present());
        server.pass(TestServer.ABSENCE);
        assertThat(server.player("room", "Cy", null).refusal()).isEqualTo("room-full");
        server.pass(1);
        assertThat(pair.ann.state(now -> now.second() == null).turn()).isNull();
        assertThat(server.peer("room")
                        .refusalOf(TestServer.hello("Bob", TestServer.token("room", "Bob"), null)
                                .again()))
                .isEqualTo("seat-lost");
        server.player("room", "Cy", null);
        assertThat(pair.ann
                        .next(ToClient.Entries.class)
                        .entries()
                        .get(0)
                        .start()
                        .second()
                        .name())
                .isEqualTo("Cy");
    }

    @Test
    void aRoomGoesWithItsFilesOnceBothHaveLeftOrItHasBeenKeptLongEnough() throws Exception {
        Pair left = server.start().pair("left", LONG_MATCH);
        assertThat(left.ann.refusalOf(new ToServer.Leave())).isEqualTo("left");
        assertThat(left.bob.refusalOf(new ToServer.Leave())).isEqualTo("left");
        server.pass(0);
        assertThat(server.files()).isEmpty();

        server.pair("unfinished", LONG_MATCH).play(1);
        server.player("lonely", "Ann", ONE_RACK).next(ToClient.Welcome.class);
        server.start().pass(TestServer.ABSENCE + 1);
        assertThat(server.watcher("lonely").refusal()).isEqualTo("no-such-room");
        Peer watcher = server.watcher("unfinished");
        assertThat(watcher.state(now -> true).n()).isEqualTo(2);
        server.pass(TestServer.STORAGE);
        assertThat(watcher.refusal()).isEqualTo("no-such-room");
        assertThat(server.files()).isEmpty();
    }

    @Test
    void leavingBeforeTheWelcomeHoldsNoSeat() throws Exception {
        Peer ann = server.start().player("room", "Ann", ONE_RACK);
        Relay slow = server.relay();
        slow.delay(100);
        ann.next(ToClient.Welcome.class);
        RoomClient bob = RoomClient.connect(
                new Invitation(slow.uri(), "room"),
                TestServer.hello("Bob", TestServer.token("room", "Bob"), null),
                RoomClient.Patience.PERSON);
        slow.awaitConnections(1);
        bob.leave();
        assertThat(ann.state(now -> now.n() == 1 && now.second() == null).turn())
                .isNull();
    }

    @Test
    void theListingHasFreeSeatsFirstAndNoUnlistedRoom() throws Exception {
        server.start().pair("a full one", LONG_MATCH);
        server.watcher("a full one").state(now -> true);
        server.player("waiting", "Zoë", Samples.offer(1, 600, false)).state(now -> true);
        Pair unlisted = server.pair("private", Samples.offer(1, 0, true));
        assertThat(unlisted.play(1).state.n()).isEqualTo(2);
        assertThat(Tables.of(server.uri()).rooms())
                .containsExactly(
                        new Listing.Room("waiting", "nine-ball", 1, 600, List.of("Zoë"), 0),
                        new Listing.Room("a full one", "nine-ball", Setup.MAX_TARGET, 0, List.of("Ann", "Bob"), 1));
    }

    @Test
    void onlyTheAimOfThePlayerToMoveIsPassedOn() throws Exception {
        Pair pair = server.start().pair("room", LONG_MATCH).play(1);
        Peer watcher = server.watcher("room");
        watcher.state(now -> true);
        Move.Shoot shot = (Move.Shoot) pair.next().move();
        pair.waiter().send(new ToServer.Aim(2, new Point(0.1, 0.1), shot)).history(2);
        pair.mover()
                .send(new ToServer.Aim(1, new Point(0.2, 0.2), shot))
                .send(new ToServer.Aim(2, new Point(0.3, 0.3), shot));
        for (Peer other : List.of(pair.waiter(), watcher)) {
            assertThat(other.next(ToClient.Aim.class)).isEqualTo(new ToClient.Aim(2, new Point(0.3, 0.3), shot));
        }
    }

    private static void assertUndoRefused(RoomClient client) throws InterruptedException {
        int refusals = client.view().refusals();
        client.undo();
        assertThat(client.await(now -> now.refusals() > refusals).refusal().reason())
                .isEqualTo("no-undo");
    }
}
