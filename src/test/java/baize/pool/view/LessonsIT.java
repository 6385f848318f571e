package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.practice.Course;
import baize.pool.view.turn.TurnState;
import baize.testing.GameWindow;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonsIT {
    @TempDir
    Path home;

    @Test
    void aLearnerWatchesTakesAHintPassesAloneAndSharesADrill() throws Exception {
        try (GameWindow game = GameWindow.start(home, "play", "--game", "practice")) {
            PoolPlayer player = new PoolPlayer(game);
            game.click("Lessons");
            game.screenshot("lessons-list");
            game.click("Begin: Stop shot");
            game.awaitText("Pass mark 70.");
            assertThat(game.texts()).doesNotContain("Practice");
            String opening = player.stroke();
            game.click("Watch it played");
            game.awaitText("Watch again");
            game.click("Your turn");
            game.awaitText("Watch it played");
            game.key("h", "Return");
            game.awaitText("100 out of 100, with help: no record.");
            game.click("Try it alone");
            game.awaitText("Hint");
            assertThat(game.texts()).contains("Pass mark 70.");
            assertThat(player.stroke()).isEqualTo(opening);

            game.key("Return");
            game.awaitText("Strike the cue ball lower.");
            game.screenshot("lessons-feedback");
            game.click("Try again");
            game.awaitText("Hint");
            game.key("k", "k", "k", "k", "k", "k", "Return");
            game.awaitText("out of 100: passed.");

            game.click("Lessons");
            game.awaitText("1 of " + Course.lessons().size() + " lessons passed");
            game.click("My drills");
            game.click("Make a drill");
            game.click("Position");
            game.screenshot("lessons-make");
            game.click("Save");
            game.click("Share");
            game.key("Return");
            game.awaitText("Saved as");
            String shared = home.resolve("My drill.drill").toString();
            assertThat(game.<Boolean>ask(
                            app -> GameWindow.state(app, PoolState.class).fileDropped(Path.of(shared))))
                    .isTrue();
            game.awaitText("Pot the 1 in the marked pocket and stop the cue ball in the circle.");
            game.awaitText("Watch it played");
            assertThat(home.resolve("drills").toFile().list()).hasSize(1);
        }
    }

    @Test
    void aHintGoesOnFromAnyPlaceInARunAndTheGhostKeepsScore() throws Exception {
        try (GameWindow game = GameWindow.start(home, "play", "--game", "practice")) {
            game.click("Menu");
            game.click("Set up balls");
            game.screenshot("lessons-racks");
            game.click(Games.named("six-red").title());
            game.await(
                    "six reds and the colours",
                    app -> GameWindow.state(app, TurnState.class)
                                    .position()
                                    .layout()
                                    .balls()
                                    .size()
                            == 13);

            game.click("Lessons");
            game.click("Snooker");
            game.click("Red and black");
            game.awaitText("Shot 1 of 2");
            game.key("h", "shift+Left", "Return");
            game.awaitText("Shot 2 of 2");
            game.key("h");
            game.awaitText("The balls now lie as in the demonstration.");
            game.screenshot("lessons-snooker");
            game.key("Return");
            game.awaitText("with help: no record.");

            game.click("Lessons");
            game.click("Play the ghost");
            game.click("The 3-ball ghost");
            game.awaitText("Break from anywhere");
            game.key("ctrl+z");
            game.awaitText("nothing to take back");
            game.ask(app -> {
                GameWindow.state(app, TurnState.class).aim().setPower(0.05);
                return true;
            });
            game.key("Return");
            game.awaitText("The ghost takes the rack: 0–1.");
            game.click("Next rack");
            game.awaitText("Break from anywhere");
        }
    }
}
