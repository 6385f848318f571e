package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Room;
import baize.hall.view.HallState;
import baize.pool.ai.Planner;
import baize.pool.games.Games;
import baize.pool.match.Help;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.PlayedShot;
import baize.pool.match.Setup;
import baize.pool.physics.Pocket;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import baize.pool.view.camera.CameraState;
import baize.pool.view.turn.Phase;
import baize.shell.OrbitCamera;
import baize.shell.Place;
import baize.shell.Shell;
import baize.testing.GameWindow;
import com.jme3.math.Vector2f;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player's side of a turn, worked by mouse and key. */
class StrokeIT {
    private static final int PLANNING_BUDGET = 600;

    @TempDir
    Path home;

    @Test
    void anAimSurvivesSpinPanelsAndCallsAndComesBackWithUndo() throws Exception {
        try (GameWindow game = GameWindow.start(
                home, "play", "--game", "straight", "--physics", "real", "--opponent", "beginner", "--seed", 1)) {
            PoolPlayer player = new PoolPlayer(game);
            player.awaitTurn();
            if (player.isAsked()) {
                game.key("Return");
                player.awaitTurn();
            }
            player.overhead();
            game.drag(GameWindow.LEFT, player.pixel(0.3, 1.4), player.pixel(0.7, 1.9));
            double heading = player.headingDegrees();

            player.holdAndMove("x", 40, 60);
            player.holdAndMove("z", 0, -50);
            assertThat(game.<Boolean>ask(app -> PoolPlayer.turn(app).aim().side() < -0.1
                            && PoolPlayer.turn(app).aim().height() < -0.2))
                    .isTrue();
            assertThat(game.<Double>ask(
                            app -> Math.toDegrees(PoolPlayer.turn(app).aim().elevation())))
                    .isGreaterThan(15);
            game.click(new Vector2f(950, 50));
            assertThat(game.texts()).doesNotContain("Power 50%");
            game.click(player.ball(7));
            game.click(player.pocket(Pocket.SIDE_LEFT));
            game.moveTo(player.pixel(0.2, 0.9));
            assertThat(player.headingDegrees()).isEqualTo(heading);
            String stroke = player.stroke();
            assertThat(stroke).endsWith(Declaration.calling(7, Pocket.SIDE_LEFT).toString());
            game.screenshot("stroke-called");

            game.key("Return", "ctrl+z");
            assertThat(player.stroke()).isEqualTo(stroke);

            game.key("h");
            game.awaitText("Chance: ");
            assertThat(saved().help()).extracting(Help::kind).containsExactly(Help.Kind.UNDO, Help.Kind.HINT);
        }
    }

    @Test
    void aRealStrokeFollowsTheHandThroughAFrozenFrameAndReplaysFromTheFile() throws Exception {
        Files.writeString(home.resolve("settings.json"), "{\"version\": 1, \"settings\": {\"pool.stroke\": \"real\"}}");
        try (GameWindow game = GameWindow.start(
                home, "play", "--game", "nine-ball", "--physics", "real", "--opponent", "human", "--seed", 1)) {
            PoolPlayer player = new PoolPlayer(game);
            game.click("Break");
            game.awaitText("push it through");
            double heading = player.headingDegrees();
            game.moveTo(new Vector2f(400, 450));

            game.xdotool("keydown", "space");
            game.xdotool("mousemove_relative", 0, 200);
            game.xdotool("keyup", "space");
            assertThat(player.shots())
                    .as("letting go at the back of the stroke")
                    .isZero();

            player.holdShots(true);
            game.moveTo(new Vector2f(400, 450));
            game.xdotool("keydown", "space");
            // The whole stroke falls in one frame, which ends only when the hand is through.

            game.ask(app -> new ProcessBuilder(
                            "xdotool mousemove_relative 0 200 sleep 0.5 mousemove_relative -- 50 -250 sleep 0.5"
                                    .split(" "))
                    .start()
                    .waitFor());
            game.await("the strike", app -> PoolPlayer.turn(app).phase() instanceof Phase.Rolling);
            game.awaitText("to the right");
            player.holdShots(false);
            game.xdotool("keyup", "space");
            player.awaitTurn();

            PlayedShot replayed = saved().lastShot().orElseThrow();
            double drift = Math.toDegrees(Math.atan2(50, 250));
            assertThat(heading - Math.toDegrees(replayed.struck().heading()))
                    .isCloseTo(0.05 * (drift - 2), within(1e-3));
            assertThat(replayed.shot().ball(9).position())
                    .isEqualTo(replayed.after().layout().at(9));
            assertThat(replayed.after().layout().toString()).isEqualTo(player.layout());
        }
    }

    @Test
    void snookerIsPlayedFromTheDAndAMissIsPutBack() throws Exception {
        try (GameWindow game =
                GameWindow.start(home, "play", "--game", "snooker", "--opponent", "human", "--seed", 1)) {
            PoolPlayer player = new PoolPlayer(game);
            game.click("Break");
            player.overhead();
            player.pushCueBallOut(0.3, 0.3, "must stay in the D");
            String placed = player.layout();
            game.click(player.pixel(0.2, 0.3));

            player.holdAndMove("space", 0, -40);
            player.awaitTurn();
            game.awaitText("Foul and a miss");
            game.screenshot("stroke-snooker-miss");
            game.click("Put the balls back");
            assertThat(player.layout()).isEqualTo(placed);
            game.awaitText("anywhere in the D");
        }
    }

    @Test
    void aColourIsReadFromTheAimAndChangedByAClick() throws Exception {
        Match match = playedUntil(
                "six-red",
                played -> played.position().awaitsShot()
                        && played.referee().nominable(played.position()).size() == 6);
        int[] colours = match.referee().nominable(match.position()).ids();
        try (GameWindow game = resume(match)) {
            PoolPlayer player = new PoolPlayer(game);
            game.awaitText("Nominating");
            int read = game.ask(app -> PoolPlayer.turn(app).aim().named().orElseThrow());
            int other = colours[0] == read ? colours[1] : colours[0];
            game.key("Left", "Right");
            double heading = player.headingDegrees();

            game.click(player.ball(other));
            game.awaitText("Nominating " + match.setup().game().ballName(other));
            game.awaitText("not the one that you nominated");
            assertThat(player.headingDegrees()).isEqualTo(heading);
            game.screenshot("stroke-nominated");

            game.key("Escape");
            game.awaitText("Nominating " + match.setup().game().ballName(read));
            assertThat(game.texts()).noneMatch(text -> text.contains("foul"));
        }
    }

    @Test
    void inCaromTheSecondPlayerStrikesTheYellow() throws Exception {
        Match match = playedUntil(
                "three-cushion",
                played -> played.position().awaitsShot()
                        && played.position().layout().cueBallId() != 0);
        Layout before = match.position().layout();
        try (GameWindow game = resume(match)) {
            PoolPlayer player = new PoolPlayer(game);
            game.awaitText("Play the yellow");
            game.key("h");
            game.awaitText("Chance: ");
            game.screenshot("stroke-carom-hint");
            game.key("h");
            game.screenshot("stroke-carom-guide");
            game.key("Return");
            player.awaitTurn();

            assertThat(saved().lastShot().orElseThrow().struck().ball()).isEqualTo(before.cueBallId());
        }
    }

    private static Match playedUntil(String game, Predicate<Match> wanted) {
        Match match = Match.start(Setup.of(Games.named(game)).seed(1).build());
        Planner planner = new Planner(match.referee());
        while (!wanted.test(match)) {
            match = match.play(planner.plan(match.position(), Level.CHAMPION, PLANNING_BUDGET)
                    .moves());
        }
        return match;
    }

    private GameWindow resume(Match match) throws IOException {
        MatchFile.write(home.resolve("match.json"), match);
        GameWindow game = GameWindow.start(home);
        game.click("Continue");
        new PoolPlayer(game).overhead();
        return game;
    }

    private Match saved() {
        return MatchFile.read(home.resolve("match.json"));
    }

    @Test
    void aClickOnTheCabinetLeavesForTheArcadeAndTheStrokeWaits() throws Exception {
        try (GameWindow game = GameWindow.start(home, "play", "--game", "practice", "--physics", "real", "--seed", 1)) {
            PoolPlayer player = new PoolPlayer(game);
            game.key("Left", "k", "4");
            player.awaitCamera();
            String stroke = player.stroke();
            Vector2f cabinet = game.ask(app -> {
                HallState hall = GameWindow.state(app, HallState.class);
                OrbitCamera camera = GameWindow.state(app, CameraState.class).orbit();
                List<Vector2f> pixels = IntStream.range(0, 64 * 36)
                        .mapToObj(cell -> new Vector2f(cell % 64 * 16, 110 + Math.floorDiv(cell, 64) * 16))
                        .filter(pixel -> hall.pick(camera.ray(pixel))
                                .flatMap(pick -> hall.hall().find(pick.thingId()))
                                .filter(thing -> thing.showsModel(Room.ARCADE_MODEL))
                                .isPresent())
                        .toList();
                return pixels.get(pixels.size() / 2);
            });

            game.click(cabinet);
            game.await("the arcade", app -> PoolPlayer.turn(app) == null);
            game.ask(app -> {
                ((Shell) app).go(Place.POOL);
                return true;
            });
            player.awaitCamera();

            assertThat(player.shots()).isZero();
            assertThat(player.stroke()).isEqualTo(stroke);
        }
    }
}
