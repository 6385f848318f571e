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
                1024, HEIGHT, home, "play", "--game", "eight-ball", "--opponent", "human", "--quality", "low")) {
            game.key("2");
            game.await("the camera", app -> state(app, ModeState.class).isSettled());
            BufferedImage before = game.picture();
            Rgb white = colourAt(game, before, ball(0));
            for (int id = 1; id <= 15; id++) {
                Rgb top = colourAt(game, before, ball(id));
                assertThat(apart(top, white))
                        .as("ball %d from the cue ball", id)
                        .isGreaterThan(0.4);
                assertThat(apart(top, colourAt(game, before, CLOTH)))
                        .as("ball %d from the cloth", id)
                        .isGreaterThan(0.18);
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
            assertThat(colourAt(game, after, ball(4)).r())
                    .isGreaterThan(colourAt(game, before, ball(4)).r() + 0.25f);
            assertThat(colourAt(game, after, SHAFT).g())
                    .isLessThan(colourAt(game, before, SHAFT).g() / 2);
        }
    }

    private static Question<Vector3f> ball(int id) {
        return app -> state(app, EquipmentState.class).balls().get(id).getWorldTranslation();
    }

    private static Rgb colourAt(GameWindow game, BufferedImage picture, Question<Vector3f> place) {
        Vector3f pixel = game.ask(app -> app.getCamera().getScreenCoordinates(place.ask(app)));
        return new Rgb(picture.getRGB((int) pixel.x, (int) (HEIGHT - pixel.y)) & 0xffffff);
    }

    private static double apart(Rgb one, Rgb other) {
        return new Vector3f(one.r(), one.g(), one.b()).distance(new Vector3f(other.r(), other.g(), other.b()));
    }
}
