package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.view.camera.CameraState;
import baize.pool.view.hud.HudState;
import baize.pool.view.stroke.InputState;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.Phase;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Shell;
import baize.testing.GameWindow;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game is put together from the engine's own parts, and they behave as a jME programmer expects. */
class StatesIT {
    @TempDir
    Path home;

    private static void enableMode(GameWindow game, boolean enabled) {
        game.ask(app -> {
            GameWindow.state(app, ModeState.class).setEnabled(enabled);
            return true;
        });
        game.frames(2);
    }

    private static List<Boolean> childrenEnabled(GameWindow game) {
        return game.ask(app -> Stream.of(TableState.class, CameraState.class, InputState.class, HudState.class)
                .map(type -> GameWindow.state(app, type).isEnabled())
                .toList());
    }

    @Test
    void aDisabledModeComesBackAndPlayWaitsForTheControl() throws Exception {
        try (GameWindow game = GameWindow.start(home, "play", "--game", "practice", "--physics", "spin", "--seed", 1)) {
            PoolPlayer player = new PoolPlayer(game);
            List<String> hud = game.texts();
            enableMode(game, false);
            assertThat(childrenEnabled(game)).containsOnly(false);
            game.key("Return");
            assertThat(player.shots()).isZero();
            enableMode(game, true);
            assertThat(childrenEnabled(game)).containsOnly(true);
            assertThat(game.texts()).containsExactlyInAnyOrderElementsOf(hud);

            player.holdShots(true);
            String rack = player.layout();
            game.key("Return");
            game.xdotool("keydown", "space");
            game.frames(120);
            assertThat(game.<Boolean>ask(app -> PoolPlayer.turn(app).phase() instanceof Phase.Rolling))
                    .isTrue();
            assertThat(player.layout()).isEqualTo(rack);
            player.holdShots(false);
            player.awaitTurn();
            assertThat(player.layout()).isNotEqualTo(rack);

            player.holdShots(true);
            game.key("Return", "Escape");
            game.click("Replays");
            game.click("Watch from the start");
            game.awaitText(" of 2");

            for (Place place : List.of(Place.EDITOR, Place.ARCADE, Place.OUTSIDE)) {
                game.ask(app -> {
                    ((Shell) app).go(place);
                    return true;
                });
                game.frames(1);
                game.await(
                        "the whole scene",
                        app -> GameWindow.state(app, ModeState.class).isSettled());
                assertThat(game.<Boolean>ask(app -> GameWindow.state(app, TableState.class) == null))
                        .isTrue();
                List<String> before = game.texts();
                enableMode(game, false);
                assertThat(game.texts()).as("%s, disabled", place).isEmpty();
                enableMode(game, true);
                assertThat(game.texts()).as("%s, enabled", place).hasSameSizeAs(before);
            }
        }
    }
}
