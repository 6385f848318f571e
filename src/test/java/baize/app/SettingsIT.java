package baize.app;

import static org.assertj.core.api.Assertions.assertThat;

import baize.shell.Settings;
import baize.shell.Shell;
import baize.testing.GameWindow;
import baize.ui.PushButton;
import baize.ui.Quality;
import baize.ui.ValueSlider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Settings and keys, changed by mouse and key, and found again after a restart. */
class SettingsIT {
    @TempDir
    Path home;

    @Test
    void settingsAndReboundKeysPersistAndAClashIsShown() throws Exception {
        try (GameWindow game = GameWindow.start(home, "play", "--game", "practice")) {
            game.key("Escape");
            game.click("Settings");
            game.click(game.inField("Volume", ValueSlider.class, 0, 0.01f));
            game.click(game.inField("Colour-blind balls", PushButton.class, 1, 0.5f));
            game.click("Medium");
            game.click("130%");
            game.screenshot("settings");
            game.key("Escape", "Escape", "F1");
            game.click("W");
            game.key("s");
            game.awaitText("Zoom in (clashes with “Zoom out”)");
            game.click("Tab");
            game.key("F5");
            game.screenshot("keys");
            game.key("Escape");
            assertThat(game.quit()).isZero();
        }
        try (GameWindow game = GameWindow.start(home, "play", "--game", "practice")) {
            assertThat(game.<List<Object>>ask(app -> {
                        Shell shell = (Shell) app;
                        Settings settings = shell.profile().settings();
                        return List.of(
                                settings.get(Settings.VOLUME),
                                settings.get(Settings.COLOUR_BLIND),
                                shell.quality(),
                                shell.screen().scale());
                    }))
                    .containsExactly(0.0, true, Quality.MEDIUM, 1.3f);
            game.key("Tab");
            assertThat(game.texts()).contains("Move balls");
            game.key("F5");
            assertThat(game.texts()).doesNotContain("Move balls");
        }
    }

    @Test
    void withoutASoundDeviceAShotIsPlayedInSilence() throws Exception {
        try (GameWindow game = GameWindow.startWithoutSound(home, "play", "--game", "practice")) {
            assertThat(game.<Boolean>ask(app -> app.getAudioRenderer() == null)).isTrue();
            game.key("Return");
            game.send("keydown", "space");
            game.awaitText("Replay");
        }
    }

    @Test
    void playGoesOnWithAWarningWhenNothingCanBeSaved() throws Exception {
        Path blocked = Files.createFile(home.resolve("a file")).resolve("home");
        try (GameWindow game = GameWindow.start(blocked, "play", "--game", "practice")) {
            game.key("Return");
            game.send("keydown", "space");
            game.awaitText("cannot be saved");
            game.awaitText("Replay");
            assertThat(game.errors()).contains("Play goes on").doesNotContain("Exception");
        }
    }
}
