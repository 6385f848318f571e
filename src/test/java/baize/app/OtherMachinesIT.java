package baize.app;

import static org.assertj.core.api.Assertions.assertThat;

import baize.shell.Place;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.testing.GameWindow;
import baize.testing.VirtualDisplay;
import baize.ui.PushButton;
import baize.ui.ValueSlider;
import com.jme3.app.SimpleApplication;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.TextField;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.EXTDisconnect;

/** The game on screens, keyboards, pointers and sound devices other than a developer's. */
class OtherMachinesIT {
    private static final List<WindowSize> TOO_SMALL = List.of(
            new WindowSize(0, 0),
            new WindowSize(1, 1),
            new WindowSize(1024, 0),
            new WindowSize(2, 768),
            new WindowSize(1024, 3));

    @TempDir
    Path home;

    @Test
    void everyModeAndDialogSurvivesAWindowWithNoRoom() throws Exception {
        try (GameWindow game = GameWindow.start(home, "edit")) {
            for (String dialog : List.of("Add thing", "File")) {
                game.click(dialog);
                shrinkAndRestore(game);
                game.key("Escape");
            }
            game.key("Escape");
            game.click("Settings");
            shrinkAndRestore(game);
            for (Place place : Place.values()) {
                game.ask(app -> {
                    app.reshape(0, 0);
                    ((Shell) app).go(place);
                    return true;
                });
                shrinkAndRestore(game);
                game.key("F1");
                shrinkAndRestore(game);
            }
            game.xdotool("search", "--name", "^Baize$", "windowsize", 3, 2);
            game.await("the smallest picture", app -> app.getCamera().getWidth() == WindowSize.SMALLEST);
            float shrunk = game.ask(app -> app.getTimer().getTimeInSeconds());
            game.await("settings to be saved", app -> app.getTimer().getTimeInSeconds() > shrunk + 1);
            assertThat(game.<Boolean>ask(app -> ((Shell) app)
                            .profile()
                            .settings()
                            .find(Setting.text("window.size", ""))
                            .isEmpty()))
                    .isTrue();
        }
    }

    @Test
    void theWindowFitsALaptopsScreenAndFollowsItsScaling() throws Exception {
        try (VirtualDisplay laptop = new VirtualDisplay(1366, 768)) {
            try (GameWindow game = GameWindow.start(laptop, baize("arcade"))) {
                assertThat(window(game)).containsExactly(43, 0, 1280, 768);
            }
            laptop.run(List.of(
                    "xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 120"));
            try (GameWindow game = GameWindow.start(laptop, baize("arcade"))) {
                assertThat(window(game)).containsExactly(0, 0, 1366, 768);
                assertThat(game.<Float>ask(app -> ((Shell) app).screen().scale()))
                        .isEqualTo(0.85f * 1.25f);
            }
        }
    }

    @Test
    void shortcutsAndHelpFollowTheLayoutWhileTheGameRuns() throws Exception {
        // X's numbers for the places that a US keyboard labels W, Y and Z.
        Map<String, Integer> placeOfZ = Map.of("de", 29, "fr", 25, "ru", 52);
        Map<String, String> walking = Map.of("de", "W A S D", "fr", "Z Q S D", "ru", "W/Ц A/Ф S/Ы D/В");
        try (VirtualDisplay display = new VirtualDisplay(1024, 768);
                GameWindow game = GameWindow.start(display, baize("edit"))) {
            for (String layout : List.of("de", "fr", "ru")) {
                game.click("Daylight");
                assertThat(canUndo(game)).isTrue();
                display.run(List.of("setxkbmap", layout));
                game.frames(2);
                game.key("Control_L+" + placeOfZ.get(layout));
                assertThat(canUndo(game)).as(layout).isFalse();
            }
            game.key("F1");
            assertThat(game.texts()).contains("Ctrl+Z/Я", "W/Ц");
            game.screenshot("keys-russian");
            game.key("Escape", "Escape");
            game.click("Walk about");
            walking.forEach((layout, hint) -> {
                display.run(List.of("setxkbmap", layout));
                // Switching mouse look shows the hint afresh.
                game.key("Tab");
                game.awaitText(hint);
            });
        }
    }

    @Test
    void aMacsKeysAndATrackpadDoEverythingInTheEditor() throws Exception {
        try (GameWindow game = GameWindow.start(home, "edit")) {
            game.click("Add light");
            game.click("Point light");
            game.key("BackSpace", "super+z");
            assertThat(canUndo(game)).isTrue();
            game.key("super+z");
            assertThat(canUndo(game)).isFalse();
            game.key("super+shift+z");
            assertThat(canUndo(game)).isTrue();

            Vector3f facing = game.ask(app -> app.getCamera().getDirection());
            Vector3f eye = game.ask(app -> app.getCamera().getLocation());
            game.send("keydown", "super", "keydown", "shift");
            game.drag(GameWindow.LEFT, new Vector2f(450, 300), new Vector2f(550, 300));
            game.xdotool("keyup", "super", "keyup", "shift");
            game.await("a pan", app -> app.getCamera().getLocation().distance(eye) > 0.1f);
            assertThat(game.<Vector3f>ask(app -> app.getCamera().getDirection()).distance(facing))
                    .isLessThan(1e-3f);

            Vector3f panned = game.ask(app -> app.getCamera().getLocation());
            game.ask(app -> {
                // A tenth of a notch, as a trackpad sends; X has only whole ones.
                ((Shell) app).controls().onMouseMotionEvent(new MouseMotionEvent(550, 300, 0, 0, 0, 12));
                return true;
            });
            game.await(
                    "a zoom",
                    app -> app.getCamera().getLocation().subtract(panned).dot(facing) > 0.03f);

            game.key("super+i");
            game.type("Bc");
            game.key("super+Left");
            game.type("a");
            game.key("super+Right", "BackSpace");
            assertThat(game.<String>ask(
                            app -> ((TextField) GuiGlobals.getInstance().getCurrentFocus()).getText()))
                    .isEqualTo("aB");
            game.key("Escape", "super+k");
            assertThat(game.texts()).contains("Mouse and keys");
        }
    }

    @Test
    void aDialogIsWorkedThroughLemursFocusByKeysAlone() throws Exception {
        try (GameWindow game = GameWindow.start(home, "arcade")) {
            game.key("Escape");
            assertThat(focus(game)).isEqualTo("Resume");
            game.key("shift+Tab");
            assertThat(focus(game)).isEqualTo("Quit");
            game.key("Left", "Left", "Return");
            assertThat(focus(game)).isEqualTo("Done");
            for (int line = 0; line < 6; line++) {
                game.key("Down");
            }
            assertThat(focus(game)).isEqualTo("ValueSlider");
            game.key("Left", "Left");
            assertThat(game.<Double>ask(
                            app -> ((Shell) app).profile().settings().get(Settings.VOLUME)))
                    .isEqualTo(0.7);
            game.screenshot("settings-by-keys");
            game.drag(
                    GameWindow.LEFT,
                    game.inField("Volume", ValueSlider.class, 0, 0.69f),
                    game.inField("Volume", ValueSlider.class, 0, 0.26f));
            assertThat(game.<Double>ask(
                            app -> ((Shell) app).profile().settings().get(Settings.VOLUME)))
                    .as("after dragging the thumb")
                    .isEqualTo(0.25);
        }
    }

    /** OpenAL Soft's file writer plays into a pipe, which is then taken away. */
    @Test
    void playGoesOnInSilenceWhenTheLastSoundDeviceGoesAndIsHeardWhenItReturns() throws Exception {
        Path speaker = home.resolve("speaker");
        Path config =
                Files.writeString(home.resolve("alsoft.conf"), "[general]\ndrivers=wave\n[wave]\nfile=" + speaker);
        try (VirtualDisplay display = new VirtualDisplay(1024, 768)) {
            display.run(List.of("mkfifo", speaker.toString()));
            // Opened for writing too, so that it stays open while the game tries the device and opens it again.
            Process listener = new ProcessBuilder("sh", "-c", "exec cat <> \"$0\"", speaker.toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            ProcessBuilder process = baize("play", "--game", "practice");
            process.command().addAll(0, List.of("env", "-u", "ALSOFT_DRIVERS", "ALSOFT_CONF=" + config));
            try (GameWindow game = GameWindow.start(display, process)) {
                assertThat(game.<Boolean>ask(OtherMachinesIT::hasSound)).isTrue();
                game.expectEngineWarning("Looping buffer source");
                Files.delete(speaker);
                // A folder cannot be opened as a file, so no other device can be found either.
                Files.createDirectory(speaker);
                listener.destroy();
                game.await("the device to go", app -> !hasSound(app));
                game.key("Return");
                game.send("keydown", "space");
                game.awaitText("Replay");
                game.send("keyup", "space");
                Files.delete(speaker);
                game.await("the device to return", OtherMachinesIT::hasSound);
                assertThat(game.quit()).isZero();
            } finally {
                listener.destroy();
            }
        }
    }

    private static boolean hasSound(SimpleApplication app) {
        long device = ALC10.alcGetContextsDevice(ALC10.alcGetCurrentContext());
        return ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != 0;
    }

    private ProcessBuilder baize(Object... arguments) {
        return new ProcessBuilder(GameWindow.command(home, arguments));
    }

    /** X has no empty windows, so this tells the game as GLFW would. */
    private static void shrinkAndRestore(GameWindow game) {
        for (WindowSize size : TOO_SMALL) {
            reshape(game, size.width(), size.height());
        }
        reshape(game, 1024, 768);
        assertThat(game.<Boolean>ask(
                        app -> Vector3f.isValidVector(app.getCamera().getLocation())
                                && Float.isFinite(app.getCamera().getFrustumRight())))
                .isTrue();
    }

    private static void reshape(GameWindow game, int width, int height) {
        game.ask(app -> {
            app.reshape(width, height);
            return true;
        });
        game.frames(2);
    }

    private static List<Integer> window(GameWindow game) {
        return game.ask(app -> List.of(
                app.getContext().getWindowXPosition(),
                app.getContext().getWindowYPosition(),
                app.getCamera().getWidth(),
                app.getCamera().getHeight()));
    }

    private static boolean canUndo(GameWindow game) {
        return game.ask(app -> app.getGuiNode().descendantMatches(PushButton.class).stream()
                .anyMatch(button -> button.getText().equals("Undo") && button.isEnabled()));
    }

    private static String focus(GameWindow game) {
        return game.ask(app -> {
            Spatial focus = GuiGlobals.getInstance().getCurrentFocus();
            return focus instanceof PushButton button
                    ? button.getText()
                    : focus.getClass().getSimpleName();
        });
    }
}
