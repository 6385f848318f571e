package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.rules.Game;
import baize.shell.SettingsPage;
import baize.testing.GameWindow;
import baize.testing.Widgets;
import baize.ui.Margins;
import baize.ui.Screen;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import com.jme3.scene.Node;
import com.simsilica.lemur.Button;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first screen, the HUD and the cards. */
class ScreenIT {
    @TempDir
    Path home;

    private static String setup(GameWindow game) {
        return game.ask(app -> {
            var setup = PoolPlayer.turn(app).match().setup();
            return List.of(
                            setup.game(),
                            setup.physics(),
                            setup.table(),
                            setup.second().level())
                    .toString();
        });
    }

    private static ArrayList<String> menu(SimpleApplication app) {
        Node dialogs = (Node) app.getGuiNode().getChild("dialogs");
        return dialogs.descendantMatches(Button.class).stream()
                .map(Button::getText)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static float hudShare(GameWindow game) {
        return game.ask(app -> {
            Margins bars = GameWindow.state(app, Screen.class).freeArea();
            return (bars.top() + bars.bottom()) / app.getCamera().getHeight();
        });
    }

    @Test
    void aNewPlayerIsAtAnyTableInTwoClicksAndCanPractiseOnIt() throws Exception {
        try (GameWindow game = GameWindow.start(1024, 640, home)) {
            assertThat(game.texts())
                    .containsAll(Games.ALL.stream().map(Game::title).toList())
                    .contains("Lessons", "Classic");
            assertThat(setup(game)).isEqualTo("[eight-ball, real, tournament, beginner]");
            assertThat(game.texts()).doesNotContain("Got it", "Menu", "Open table", "Cancel");
            game.screenshot("first-screen");
            // On the picture above the button.
            game.click(game.<Vector2f>ask(app -> Widgets.find(app, "Snooker")).addLocal(0, 30));
            game.click("Start");
            game.awaitText("147 left");
            assertThat(setup(game)).isEqualTo("[snooker, real, snooker, beginner]");
            assertThat(hudShare(game)).isLessThanOrEqualTo(1f / 6);
            game.click("Got it");
            assertThat(game.texts())
                    .doesNotContainAnyElementsOf(Games.named("snooker").primer());

            game.key("Escape");
            assertThat(game.<List<String>>ask(ScreenIT::menu))
                    .containsExactly(
                            "Resume",
                            "New game",
                            "This match",
                            "Replays",
                            "Edit the hall",
                            "Arcade",
                            "Go outside",
                            "Walk about",
                            "Settings",
                            "Keys",
                            "Quit");
            game.click("This match");
            assertThat(game.texts()).containsAll(Games.named("snooker").primer());
            game.click("Go and practise");
            game.awaitText("Move balls");
            assertThat(setup(game)).isEqualTo("[snooker-practice, real, snooker, human]");

            game.key("Escape");
            assertThat(game.<List<String>>ask(ScreenIT::menu))
                    .filteredOn(caption -> !caption.equals("Back to the match"))
                    .contains("Set up balls")
                    .hasSize(11);
            game.click("New game");
            game.click("9-ball");
            game.click("Classic");
            game.click("Equipment");
            game.click("Burgundy");
            game.screenshot("equipment");
            assertThat(game.<List<String>>ask(Widgets::clipped)).isEmpty();
            game.click("Start");
            game.awaitText("won the toss");
            assertThat(setup(game)).isEqualTo("[nine-ball, classic, classic, beginner]");
        }
    }

    @Test
    void atTheLargestPanelSizeNothingIsClippedFromTheRulesToAConcededRack() throws Exception {
        Files.writeString(home.resolve("settings.json"), """
                {"version": 2, "settings": {"uiScale": 1.5, "pool.racks": 2, "pool.firstName": "Wolfgang Amadeus Mozart"}}""");
        try (GameWindow game =
                GameWindow.start(1024, 640, home, "play", "--physics", "real", "--table", "tournament", "--seed", 3)) {
            game.click("Break");
            game.key("h");
            game.awaitText("Set the cue");
            game.awaitText("H again sets the cue");
            game.screenshot("large-hud");
            assertThat(game.<List<String>>ask(Widgets::clipped)).isEmpty();

            game.key("h");
            game.awaitText("Enter strikes with the power that is set.");
            game.key("Return");
            new PoolPlayer(game).awaitTurn();
            game.click("Menu");
            game.screenshot("large-menu");
            assertThat(game.<Boolean>ask(Widgets::scrolls)).isFalse();
            game.click("Settings");
            for (SettingsPage page : SettingsPage.values()) {
                game.click(page.caption());
                game.screenshot("large-settings-" + page);
                assertThat(game.<Boolean>ask(Widgets::scrolls))
                        .as(page.caption())
                        .isFalse();
                assertThat(game.<List<String>>ask(Widgets::clipped))
                        .as(page.caption())
                        .isEmpty();
            }
            game.click("Done");
            game.click("This match");
            game.screenshot("large-this-match");
            game.click("Concede");
            game.click("Concede");
            game.awaitText("conceded the rack");
            game.screenshot("large-result");
            assertThat(hudShare(game)).isLessThan(1f / 5);
            assertThat(game.<List<String>>ask(Widgets::clipped)).isEmpty();
            game.click("Next rack");
            assertThat(game.texts()).doesNotContain("Shots made");

            game.click("Menu");
            game.click("New game");
            for (String page : List.of("Equipment", "Options", "Game")) {
                game.click(page);
                game.screenshot("large-" + page);
                assertThat(game.<List<String>>ask(Widgets::clipped)).as(page).isEmpty();
            }
        }
    }
}
