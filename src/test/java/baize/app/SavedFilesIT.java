package baize.app;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.MatchFile;
import baize.testing.GameWindow;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedFilesIT {
    @TempDir
    Path home;

    @Test
    void aKeptMatchPlaysOnAndAHallTakesADateAsItsName() throws Exception {
        Path kept = Files.createDirectories(home.resolve("matches")).resolve("kept.json");
        Files.copy(Path.of("src/test/resources/fixtures/match-v1.json"), kept);
        try (GameWindow game = GameWindow.start(home, "play", "--game", "practice")) {
            for (int presses = 0; presses < 4 && !game.texts().contains("Replays"); presses++) {
                game.key("Escape");
            }
            game.click("Replays");
            game.click("Open a file");
            game.type("kept.json");
            game.key("Return");
            game.awaitText("An unfinished match");
            game.screenshot("pool-unfinished-match");
            game.click("Play on");
            game.awaitText("Zoë 李");

            game.key("Tab");
            game.click("File");
            game.click("Save as…");
            game.type("25/12/2026");
            game.key("Return");
            game.awaitText("Saved as 25-12-2026.hall");
        }
        assertThat(home.resolve("halls").toFile().list()).containsExactly("25-12-2026.hall");
    }

    @Test
    void quittingSavesAMatchThatTheDiskHadRefused() throws Exception {
        Path obstacle = Files.createDirectory(home.resolve(".match.json.lock"));
        try (GameWindow game = GameWindow.start(home, "play", "--game", "nine-ball", "--opponent", "human")) {
            game.click("Break");
            game.awaitText("The match cannot be saved");
            game.key("Tab");
            game.awaitText("File");
            game.key("Escape");
            game.click("Quit");
            game.awaitText("Quit without saving?");
            game.screenshot("quit-unsaved");
            Files.delete(obstacle);
            assertThat(game.clickToExit("Try again")).isZero();
        }
        assertThat(MatchFile.read(home.resolve("match.json")).steps()).hasSize(1);
    }
}
