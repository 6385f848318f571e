package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.TestGames;
import baize.pool.rules.Layout;
import baize.pool.view.camera.CameraState;
import baize.shell.Viewpoint;
import baize.testing.GameWindow;
import baize.testing.Widgets;
import baize.ui.InputField;
import baize.ui.Screen;
import baize.ui.ValueSlider;
import com.jme3.math.Vector2f;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The controls, the HUD and the menus at the table, worked by mouse and key. */
class PoolControlsIT {
    @TempDir
    Path home;

    @Test
    void theFirstStartTeachesAShotAndIsResumedAfterAKill() throws Exception {
        String afterBreak;
        try (GameWindow game = GameWindow.start(home)) {
            PoolPlayer player = new PoolPlayer(game);
            game.screenshot("pool-welcome");
            game.click("A friend");
            game.click("Start");
            game.click("Break");
            player.awaitCamera();
            game.awaitText("Drag the cue back");
            game.screenshot("pool-first-shot");

            player.pushCueBallOut(0.4, 1.2, "must stay behind the head string");
            assertThat(game.<Double>ask(app ->
                            PoolPlayer.turn(app).position().layout().cueBall().y()))
                    .isBetween(0.63, 0.635);

            game.click(player.pixel(0.635, 1.905));
            player.holdAndMove("space", -100, 220);
            game.frames(12);
            game.screenshot("pool-break");
            player.awaitTurn();
            afterBreak = player.layout();
            assertThat(game.texts()).noneMatch(text -> text.contains("Drag the cue back"));
            game.screenshot("pool-after-break");
        }
        try (GameWindow game = GameWindow.start(home)) {
            game.click("Continue");
            assertThat(new PoolPlayer(game).layout()).isEqualTo(afterBreak);
            game.key("F1");
            game.screenshot("pool-keys");
            assertThat(game.<Boolean>ask(Widgets::scrolls)).isFalse();
            game.key("Escape", "Escape");
            game.screenshot("pool-menu");
            game.click("New game");
            game.click("9-ball");
            game.click("Options");
            game.click(game.inField("Names", InputField.class, 0, 0.5f));
            game.type("Ann & Bo");
            game.key("Return");
            game.screenshot("pool-new-match");
            game.click("Start");
            game.awaitText("won the toss");
            assertThat(game.texts()).contains("Ann & Bo").anyMatch(text -> text.contains("9-ball"));
        }
    }

    @Test
    void aimIsFineEscCancelsAndAStallOrResizeChangesNoOutcome() throws Exception {
        try (GameWindow game = practice()) {
            PoolPlayer player = new PoolPlayer(game);
            Vector2f apex = player.pixel(0.635, 1.905);
            game.moveTo(apex);
            double heading = player.headingDegrees();
            game.xdotool("keydown", "shift");
            game.moveTo(apex.add(new Vector2f(2, 0)));
            assertThat(player.headingDegrees()).isCloseTo(heading - 0.02, within(1e-6));
            game.key("Left", "Left");
            game.xdotool("keyup", "shift");
            game.moveTo(apex);
            assertThat(player.headingDegrees()).isCloseTo(heading + 0.02, within(1e-6));

            game.moveTo(player.pixel(0.635, 0.45));
            game.xdotool("mousedown", GameWindow.LEFT);
            game.moveTo(player.pixel(0.635, 0));
            game.awaitText("Let go to strike");
            assertThat(player.headingDegrees()).isCloseTo(heading + 0.02, within(1e-6));
            game.screenshot("pool-draw");
            game.key("Escape");
            game.xdotool("mouseup", GameWindow.LEFT);
            assertThat(player.shots()).isZero();
            assertThat(game.texts()).doesNotContain("Resume");

            String before = player.layout();
            String foretold = game.ask(
                    app -> Layout.of(PoolPlayer.turn(app).aim().preview().shot().balls())
                            .toString());
            game.key("Return");
            game.stall(800);
            game.resize(800, 700);
            player.awaitTurn();
            assertThat(player.layout()).isEqualTo(foretold).isNotEqualTo(before);

            game.key("r");
            game.awaitText("Shot 1 of 1");
            // It stops by itself at its end, which a click on Pause would have to race.
            game.await("the replay's end", app -> Widgets.texts(app).contains("Play"));

            game.click(game.inField("Shot", ValueSlider.class, 0, 0.3f));
            game.frames(2);
            assertThat(game.<Double>ask(app -> app.getGuiNode().descendantMatches(ValueSlider.class).stream()
                            .map(ValueSlider::getModel)
                            .filter(model -> model.getMaximum() == 1)
                            .findFirst()
                            .orElseThrow()
                            .getValue()))
                    .isCloseTo(0.3, within(0.03));
            game.screenshot("pool-replay");
            game.key("r", "ctrl+z");
            assertThat(player.layout()).isEqualTo(before);
        }
    }

    @Test
    void theCameraMovesByEveryControlAndPresetsKeepTheTableClearOfTheHud() throws Exception {
        try (GameWindow game = practice()) {
            PoolPlayer player = new PoolPlayer(game);
            Vector2f middle = new Vector2f(512, 450);
            float[] start = viewpoint(game);
            game.key("w");
            float[] nearer = viewpoint(game);
            assertThat(nearer[0]).isLessThan(start[0]);
            game.moveTo(middle);
            game.xdotool("click", 5);
            assertThat(viewpoint(game)[0]).isGreaterThan(nearer[0]);
            game.key("d");
            float[] shifted = viewpoint(game);
            assertThat(shifted[2]).isGreaterThan(start[2]);
            game.drag(GameWindow.MIDDLE, middle, middle.add(new Vector2f(100, 0)));
            assertThat(viewpoint(game)[2]).isLessThan(shifted[2]);
            game.drag(GameWindow.RIGHT, middle, middle.add(new Vector2f(100, 0)));
            assertThat(viewpoint(game)[1]).isCloseTo(start[1] - 0.5f, within(0.01f));
            game.key("3");
            player.awaitCamera();
            game.screenshot("pool-down-the-cue");

            for (int[] size : new int[][] {{1024, 768}, {1024, 420}, {420, 768}}) {
                game.resize(size[0], size[1]);
                for (String view : List.of("f", "2", "1")) {
                    game.key(view);
                    player.awaitCamera();
                    for (int corner = 0; corner < 4; corner++) {
                        Vector2f pixel = player.pixel(corner % 2 * 1.27, corner < 2 ? 0 : 2.54);
                        assertThat(pixel.x).isBetween(0f, (float) size[0]);
                        assertThat(pixel.y).isBetween(0f, (float) size[1]);
                        assertThat(game.<Boolean>ask(app ->
                                        GameWindow.state(app, Screen.class).covers(pixel)))
                                .isFalse();
                    }
                }
            }
        }
    }

    @Test
    void practiceMovesAnyBallRacksClearsAndKeepsLayouts() throws Exception {
        try (GameWindow game = practice()) {
            PoolPlayer player = new PoolPlayer(game);
            game.key("2");
            player.awaitCamera();
            game.click("Move balls");
            game.drag(GameWindow.LEFT, player.ball(8), player.pixel(0.3, 1));
            assertThat(player.ball(8).distance(player.pixel(0.3, 1))).isLessThan(2);
            game.key("Return");
            String arranged = player.layout();
            game.click("Menu");
            game.click("Set up balls");
            game.click("Layouts");
            game.type("a/b: mine");
            game.key("Return");
            game.screenshot("pool-layouts");
            game.click("Close");
            game.click("Clear table");
            assertThat(player.layout()).isNotEqualTo(arranged);
            game.click("Menu");
            game.click("Set up balls");
            game.click(TestGames.NINE_BALL.title());
            assertThat(player.layout()).isNotEqualTo(arranged);
            game.click("Menu");
            game.click("Set up balls");
            game.click("Layouts");
            game.click("a/b: mine");
            assertThat(player.layout()).isEqualTo(arranged);
        }
    }

    private GameWindow practice() throws IOException {
        GameWindow game = GameWindow.start(
                home, "play", "--game", "practice", "--physics", "spin", "--table", "tournament", "--seed", 1);
        new PoolPlayer(game).awaitCamera();
        return game;
    }

    /** Distance, yaw, and how far the target lies to the camera's right. */
    private static float[] viewpoint(GameWindow game) {
        return game.ask(app -> {
            Viewpoint now = GameWindow.state(app, CameraState.class).orbit().viewpoint();
            return new float[] {now.distance(), now.yaw(), now.target().dot(now.right())};
        });
    }
}
