package baize.arcade.view;

import static baize.arcade.view.ArcadePlayer.click;
import static baize.arcade.view.ArcadePlayer.pull;
import static baize.arcade.view.ArcadePlayer.stage;
import static org.assertj.core.api.Assertions.assertThat;

import baize.arcade.game.Aim;
import baize.arcade.game.Level;
import baize.arcade.game.Progress;
import baize.arcade.game.Round;
import baize.arcade.game.Shot;
import baize.store.UserFolder;
import baize.testing.GameWindow;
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
            window.click("2  " + Level.builtIn(2).name());
            window.awaitText("Win level 1 to open this one");
            window.click("1  " + Level.builtIn(1).name());

            Shot shot = Shot.recorded(1).get(0);
            pull(window, new Aim(shot.degrees(), shot.power()));
            window.screenshot("arcade-aiming");
            window.xdotool("mouseup", GameWindow.LEFT);
            window.await("the win", app -> stage(app).round.phase() == Round.Phase.WON);
            click(window, "Next");
            assertThat(window.<Integer>ask(app -> stage(app).round.level().number()))
                    .isEqualTo(2);

            click(window, "All levels");
            window.awaitText("Best ");
            assertThat(window.texts()).filteredOn("Locked"::equals).hasSize(Level.COUNT - 2);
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
}
