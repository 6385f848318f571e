package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.MatchFile;
import baize.testing.GameWindow;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole rack, played through the window. */
class WholeRackIT {
    private static final int MOST_TURNS = 120;

    @TempDir
    Path home;

    @Test
    void twoPeopleFinishARackOfEightBallWithTheMouse() throws Exception {
        try (GameWindow game =
                GameWindow.start(home, "play", "--physics", "classic", "--table", "tournament", "--seed", 3)) {
            PoolPlayer player = new PoolPlayer(game);
            game.click("Break");
            game.key("2");
            for (int turns = 0; turns < MOST_TURNS && !player.isRackOver(); turns++) {
                if (player.isAsked()) {
                    game.key("Return");
                } else {
                    int before = player.shots();
                    player.shootByMouse();
                    assertThat(player.shots())
                            .as("a shot is played; the screen says %s", game.texts())
                            .isEqualTo(before + 1);
                }
                player.awaitTurn();
            }
            game.awaitText("wins the match");
            game.screenshot("pool-match-won");
            assertThat(game.quit()).isZero();
        }
        assertThat(MatchFile.read(home.resolve("match.json")).position().matchWinner())
                .isPresent();
    }
}
