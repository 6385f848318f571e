package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Move;
import baize.pool.online.Fault;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.TurnState;
import baize.testing.GameWindow;
import baize.testing.Widgets;
import baize.ui.InputField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real windows in one room, on loopback. */
class OnlineIT {
    private static final int MOST_TURNS = 80;

    private enum Due {
        NOTHING,
        SHOT,
        ANSWER
    }

    @TempDir
    Path hostHome;

    @TempDir
    Path guestHome;

    private static void settle(Path home, String name) throws IOException {
        Files.writeString(home.resolve("settings.json"), """
                {"version": 2, "settings": {"online.reach": "this_computer", "online.port": 0, "online.clock": 120,
                 "pool.game": "nine-ball", "pool.firstName": "%s", "pool.rulesRead.nine-ball": true}}""".formatted(name));
    }

    private static String host(GameWindow host) throws IOException {
        host.click("Online");
        host.screenshot("online-dialog");
        host.click("Host");
        host.awaitText("Waiting for an opponent");
        host.awaitText("Free seat");
        return host.await(
                "the invitation",
                app -> Widgets.texts(app).stream()
                        .filter(text -> text.startsWith("ws://"))
                        .findFirst()
                        .orElse(null));
    }

    /** In one look, since the table moves on between two. */
    private static Due dueAt(GameWindow game) {
        return game.ask(app -> {
            TurnState turn = PoolPlayer.turn(app);
            if (turn.position().rackOver()) {
                return Due.NOTHING;
            }
            return turn.isAiming() ? Due.SHOT : turn.prompt().isPresent() ? Due.ANSWER : Due.NOTHING;
        });
    }

    /** Hurries both tables on until one player is to act, and answers for them if it is a question. Empty once the rack is over. */
    private static Optional<GameWindow> shooter(GameWindow... windows) {
        Stream.of(windows).forEach(game -> game.send("keydown", "space"));
        try {
            for (long end = System.nanoTime() + 100_000_000_000L; System.nanoTime() < end; ) {
                if (Stream.of(windows).allMatch(game -> new PoolPlayer(game).isRackOver())) {
                    return Optional.empty();
                }
                for (GameWindow game : windows) {
                    Due due = dueAt(game);
                    if (due == Due.SHOT) {
                        return Optional.of(game);
                    } else if (due == Due.ANSWER) {
                        game.key("Return");
                    }
                }
            }
            throw new AssertionError("nobody is to act; the screen says " + windows[0].texts());
        } finally {
            Stream.of(windows).forEach(game -> game.xdotool("keyup", "space"));
        }
    }

    private static void allowHelp(GameWindow... windows) {
        for (GameWindow game : windows) {
            game.click("Room");
            game.click("On");
        }
        for (GameWindow game : windows) {
            game.awaitText("Hints and undo are on.");
            game.click("Room");
        }
    }

    private static Match saved(Path home) throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("matches"))) {
            return MatchFile.read(files.filter(file -> file.toString().endsWith(".json"))
                    .findFirst()
                    .orElseThrow());
        }
    }

    @Test
    @Tag("long")
    void twoWindowsPlayARackAndAgreeOnARematch() throws Exception {
        settle(hostHome, "Ann");
        settle(guestHome, "Bo");
        try (GameWindow host = GameWindow.start(800, 600, hostHome);
                GameWindow guest = GameWindow.start(800, 600, guestHome)) {
            String invitation = host(host);
            host.screenshot("online-waiting");
            guest.click("Online");
            guest.click(guest.inField("Invitation", InputField.class, 0, 0.5f));
            guest.type("Come to " + invitation + "!");
            guest.key("Return");
            host.awaitText("Bo");
            guest.awaitText("Ann");
            assertThat(guest.texts()).doesNotContain("Hint", "Undo");

            guest.key("y");
            guest.type("Good luck <b>");
            guest.key("Return");

            guest.screenshot("online-chat");
            guest.click("Room");
            host.click("Room (1)");
            host.awaitText("Bo: Good luck <b>");
            host.click("Room");
            allowHelp(host, guest);

            for (int turns = 0; turns < MOST_TURNS; turns++) {
                Optional<GameWindow> next = shooter(host, guest);
                if (next.isEmpty()) {
                    break;
                }
                new PoolPlayer(next.get()).shootTheHint();
            }
            host.awaitText("wins the match");
            guest.awaitText("wins the match");
            assertThat(saved(hostHome).position().matchWinner()).isPresent();
            assertThat(saved(guestHome).steps()).isEqualTo(saved(hostHome).steps());

            guest.click("Rematch");
            host.awaitText("Bo would like a rematch.");
            host.screenshot("online-result");
            host.click("Rematch");
            guest.await(
                    "the rematch",
                    app -> PoolPlayer.turn(app) != null
                            && PoolPlayer.turn(app).position().shots() == 0);
            assertThat(shooter(host, guest)).isPresent();
        }
    }

    @Test
    void theCueIsSeenAShotNeedsNoAnswerToStartAndAKilledHostReturns() throws Exception {
        settle(hostHome, "Ann");
        settle(guestHome, "Bo");
        GameWindow host = GameWindow.start(800, 600, hostHome);
        try (host;
                GameWindow guest = GameWindow.start(800, 600, guestHome, "join", host(host))) {
            String invitation =
                    host.ask(app -> PoolPlayer.room(app).invitation().toString());
            // Each table is opened afresh for the match, which would put its card away.
            host.awaitText("Bo");
            guest.awaitText("Ann");
            allowHelp(host, guest);
            GameWindow breaker = shooter(host, guest).orElseThrow();
            GameWindow watcher = breaker.equals(host) ? guest : host;
            breaker.key("Left", "Left");
            double heading = Math.toRadians(new PoolPlayer(breaker).headingDegrees());
            watcher.await(
                    "the other's cue",
                    app -> Optional.ofNullable(PoolPlayer.room(app).view().aim())
                            .filter(aim -> Math.abs(aim.shot().strike().heading() - heading) < 1e-9)
                            .isPresent());
            watcher.screenshot("online-watching");

            // The host plays nothing but a touch, which is a foul, so that the guest is at the table.
            while (shooter(host, guest).orElseThrow().equals(host)) {
                host.ask(app -> PoolPlayer.turn(app)
                        .play(new Move.Shoot(
                                PoolPlayer.turn(app)
                                        .match()
                                        .referee()
                                        .cleared(PoolPlayer.turn(app).position(), Strike.of(0.05, 0)),
                                Declaration.NONE)));
            }
            int shots = new PoolPlayer(guest).shots();
            host.close();
            guest.awaitText("The connection was lost");
            // The server's seeds are secret, and a hard shot might pot the 9 and leave nothing to undo.
            guest.ask(app -> {
                PoolPlayer.turn(app).aim().setPower(0.1);
                return true;
            });
            guest.key("Return");
            guest.await(
                    "the balls to roll",
                    app -> GameWindow.state(app, TableState.class).clock() > 0.2);

            try (GameWindow again = GameWindow.start(800, 600, hostHome)) {
                again.click("Return to the table");
                again.await(
                        "the guest's shot",
                        app -> PoolPlayer.turn(app) != null
                                && PoolPlayer.turn(app).position().shots() == shots + 1);
                guest.await(
                        "its verdict", app -> PoolPlayer.turn(app).position().shots() == shots + 1);
                assertThat(new PoolPlayer(guest).layout()).isEqualTo(new PoolPlayer(again).layout());

                again.click("Room");
                again.click("On");
                guest.await("leave to undo", app -> PoolPlayer.turn(app).canUndo());
                guest.click("Undo");
                again.await("the undo", app -> PoolPlayer.turn(app).position().shots() == shots);

                guest.click("Room");
                guest.click("Leave the room");
                guest.click("Leave");
                again.awaitText("Your opponent has left");
                guest.awaitText("Welcome to Baize");

                guest.click("Online");
                guest.click(guest.inField("Invitation", InputField.class, 0, 0.5f));
                guest.type(invitation + "-absent");
                guest.key("Return");
                guest.awaitText(Fault.NO_SUCH_ROOM.refusal().text());
                guest.screenshot("online-turned-away");
                assertThat(guest.texts()).contains("Play online").doesNotContain("Menu");
            }
        }
    }
}
