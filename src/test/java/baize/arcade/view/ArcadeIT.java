package baize.arcade.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.arcade.game.Aim;
import baize.arcade.game.Progress;
import baize.arcade.game.Round;
import baize.arcade.game.Shot;
import baize.arcade.physics.Vec;
import baize.store.UserFolder;
import baize.testing.GameWindow;
import baize.ui.Screen;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArcadeIT {
    @TempDir
    Path home;

    @Test
    void aLevelIsChosenAndWonByMouseAndTheWinIsKept() throws IOException, InterruptedException {
        Files.writeString(home.resolve("arcade.json"), "{\"version\": 1, \"levels\": [{\"lev");
        try (GameWindow window = GameWindow.start(home, "arcade")) {
            window.awaitText("arcade progress file cannot be opened");
            assertThat(window.<Boolean>ask(
                            app -> stage(app).buttons.find("Level 2").isPresent()))
                    .isFalse();
            click(window, "Level 1");

            Shot shot = Shot.recorded(1).get(0);
            pull(window, new Aim(shot.degrees(), shot.power()));
            window.screenshot("arcade-aiming");
            window.xdotool("mouseup", GameWindow.LEFT);
            window.await("the win", app -> stage(app).round.phase() == Round.Phase.WON);
            click(window, "Next");
            assertThat(window.<Integer>ask(app -> stage(app).round.level().number()))
                    .isEqualTo(2);

            click(window, "All levels");
            window.await(
                    "level 2 to open", app -> stage(app).buttons.find("Level 2").isPresent());
            assertThat(window.quit()).isZero();
        }
        assertThat(new Progress(new UserFolder(home), warning -> {}).best(1).stars())
                .isPositive();
    }

    @Test
    void aPlayersLevelTakesACancelledPullAnAbilityAndARetry() throws IOException {
        try (GameWindow window = GameWindow.start(600, 900, home, "arcade", "docs/examples/teacup.json")) {
            pull(window, new Aim(40, 0.8));
            window.key("Escape");
            window.xdotool("mouseup", GameWindow.LEFT);
            assertThat(window.<Round.Phase>ask(app -> stage(app).round.phase())).isEqualTo(Round.Phase.AIMING);

            click(window, "Slow motion");
            assertThat(window.<Double>ask(app -> stage(app).round.world().timeSpeed()))
                    .isLessThan(0.5);
            pull(window, new Aim(80, 1));
            window.xdotool("mouseup", GameWindow.LEFT);
            window.click(new Vector2f(300, 700));
            assertThat(window.<Integer>ask(app -> stage(app).round.birds().size()))
                    .isEqualTo(3);

            click(window, "Start again");
            assertThat(window.<Integer>ask(app -> stage(app).round.waiting().size()))
                    .isEqualTo(3);
            assertThat(window.errors()).isEmpty();
        }
    }

    static RoundView stage(SimpleApplication app) {
        return GameWindow.state(app, ArcadeState.class).roundView;
    }

    /** Leaves the button down. */
    static void pull(GameWindow window, Aim aim) {
        Vec pull = aim.pull().times(SlingInput.FULL_PULL);
        window.moveTo(besideSling(window, 0, 0));
        window.xdotool("mousedown", GameWindow.LEFT);
        window.moveTo(besideSling(window, pull.x(), pull.y()));
    }

    private static Vector2f besideSling(GameWindow window, double x, double y) {
        return window.ask(app -> pixel(
                app, stage(app).camera.toScreen(stage(app).round.level().sling().plus(new Vec(x, y)))));
    }

    /** Waits for the button to appear and to stop moving. */
    static void click(GameWindow window, String button) {
        Vector2f point = null;
        Vector2f last;
        do {
            last = point;
            window.frames(1);
            point = window.await(
                    button,
                    app -> stage(app)
                            .buttons
                            .find(button)
                            .map(at -> pixel(app, at))
                            .orElse(null));
        } while (last == null || point.distance(last) > 1);
        window.click(point);
    }

    private static Vector2f pixel(SimpleApplication app, Vec units) {
        return new Vector2f((float) units.x(), (float) units.y())
                .multLocal(GameWindow.state(app, Screen.class).scale());
    }
}
