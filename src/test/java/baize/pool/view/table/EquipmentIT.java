package baize.pool.view.table;

import static baize.testing.GameWindow.state;
import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Rgb;
import baize.pool.table.BallStyle;
import baize.pool.table.ClothColour;
import baize.pool.table.CueStyle;
import baize.shell.ModeState;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.testing.GameWindow;
import baize.testing.Question;
import com.jme3.math.Vector3f;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads the pixels of the table from above, in the smallest window. */
class EquipmentIT {
    private static final int HEIGHT = 640;
    private static final Question<Vector3f> CLOTH = app -> new Vector3f(0.3f, 0.8f, 0);
    private static final Question<Vector3f> SHAFT =
            app -> state(app, EquipmentState.class).cue().localToWorld(new Vector3f(0, 0, 0.3f), null);

    @TempDir
    Path home;

    @Test
    void everyRackedBallShowsItsColourAndTheChosenEquipmentAppliesAtOnce() throws IOException {
        try (GameWindow game = GameWindow.start(
                1024,
                HEIGHT,
                home,
                "play",
                "--game",
                "eight-ball",
                "--opponent",
                "human",
                "--quality",
                "low",
                "--seed",
                1)) {
            game.key("2");
            game.await("the camera", app -> state(app, ModeState.class).isSettled());
            BufferedImage before = game.picture();
            Rgb white = colourOf(game, before, 0);
            Rgb green = colourAt(game, before, CLOTH);
            for (int id = 1; id <= 15; id++) {
                List<Rgb> pixels = middleOf(game, before, id);
                Rgb commonest = colourOf(game, before, id);
                assertThat(pixels)
                        .as("ball %d, apart from the cue ball and the cloth", id)
                        .filteredOn(pixel -> apart(pixel, white) > 0.4 && apart(pixel, green) > 0.18)
                        .hasSizeGreaterThan(pixels.size() / 3);
                assertThat(pixels)
                        .as("the number on ball %d", id)
                        .filteredOn(pixel -> apart(pixel, commonest) > 0.4)
                        .hasSizeGreaterThan(4);
            }

            game.ask(app -> {
                Settings settings = ((Shell) app).profile().settings();
                settings.set(EquipmentSettings.CLOTH, ClothColour.BURGUNDY);
                settings.set(EquipmentSettings.BALLS, BallStyle.TELEVISION);
                settings.set(EquipmentSettings.CUE, CueStyle.CARBON);
                return true;
            });
            game.frames(2);
            BufferedImage after = game.picture();
            Rgb cloth = colourAt(game, after, CLOTH);
            assertThat(cloth.r()).isGreaterThan(2 * cloth.g());
            // On television the purple 4 is pink.
            assertThat(colourOf(game, after, 4).r())
                    .isGreaterThan(colourOf(game, before, 4).r() + 0.25f);
            assertThat(colourAt(game, after, SHAFT).g())
                    .isLessThan(colourAt(game, before, SHAFT).g() / 2);
        }
    }

    private static Question<Vector3f> ball(int id) {
        return app -> state(app, EquipmentState.class).balls().get(id).getWorldTranslation();
    }

    /** The 11 by 11 pixels at a ball's middle. */
    private static List<Rgb> middleOf(GameWindow game, BufferedImage picture, int id) {
        Question<Vector3f> place = ball(id);
        Vector3f centre = game.ask(app -> app.getCamera().getScreenCoordinates(place.ask(app)));
        return IntStream.range(0, 11 * 11)
                .mapToObj(cell -> new Rgb(
                        picture.getRGB((int) centre.x + cell % 11 - 5, (int) (HEIGHT - centre.y) + cell / 11 - 5)
                                & 0xffffff))
                .toList();
    }

    /** The commonest colour there. */
    private static Rgb colourOf(GameWindow game, BufferedImage picture, int id) {
        List<Rgb> pixels = middleOf(game, picture, id);
        return Collections.max(
                pixels,
                Comparator.comparingLong(one -> pixels.stream()
                        .filter(other -> apart(one, other) < 0.12)
                        .count()));
    }

    private static Rgb colourAt(GameWindow game, BufferedImage picture, Question<Vector3f> place) {
        Vector3f pixel = game.ask(app -> app.getCamera().getScreenCoordinates(place.ask(app)));
        return new Rgb(picture.getRGB((int) pixel.x, (int) (HEIGHT - pixel.y)) & 0xffffff);
    }

    private static double apart(Rgb one, Rgb other) {
        return new Vector3f(one.r(), one.g(), one.b()).distance(new Vector3f(other.r(), other.g(), other.b()));
    }
}
