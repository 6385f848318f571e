package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.rules.Game;
import baize.testing.GameWindow;
import baize.testing.Widgets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each game against the computer, from its rules to its result card, by keyboard alone. */
@Tag("long")
class EveryGameIT {
    private static final int MOST_TURNS = 200;

    static Stream<Game> games() {
        return Games.ALL.stream().filter(game -> !game.isFreePlay());
    }

    @ParameterizedTest
    @MethodSource("games")
    void isPlayedToItsEnd(Game rules, @TempDir Path home) throws Exception {
        Files.writeString(home.resolve("settings.json"), """
                {"version": 2, "settings": {"pool.points": 6, "pool.caroms": 3, "pool.table": "tournament"}}""");
        try (GameWindow game = GameWindow.start(
                640, 480, home, "play", "--game", rules.id(), "--physics", "real", "--opponent", "club", "--seed", 5)) {
            PoolPlayer player = new PoolPlayer(game);
            assertThat(game.texts()).containsAll(rules.primer());
            player.awaitTurn();
            for (int turns = 0; turns < MOST_TURNS && !player.isRackOver(); turns++) {
                if (player.isAsked()) {
                    game.key("Return");
                } else {
                    player.shootTheHint();
                }
                player.awaitTurn();
            }
            game.awaitText("wins the match");
            assertThat(game.texts())
                    .contains("Shots made", "Hints", "Rematch")
                    .doesNotContainAnyElementsOf(rules.primer());
            assertThat(game.<List<String>>ask(Widgets::clipped)).isEmpty();
            game.screenshot("result-" + rules.id());
            assertThat(game.errors()).isEmpty();
            assertThat(game.quit()).isZero();
        }
        Match saved = MatchFile.read(home.resolve("match.json"));
        assertThat(saved.position().matchWinner()).isPresent();
        assertThat(saved.help()).isNotEmpty();
    }
}
