package baize.pool.match;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.TestGames;
import baize.pool.rules.Game;
import baize.store.OtherWindow;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TwoWindowsMatchTest {
    private static final List<Game> GAMES = List.of(TestGames.NINE_BALL, TestGames.PRACTICE);

    @TempDir
    Path home;

    static final class FirstWindow {
        private FirstWindow() {}

        public static void main(String[] args) throws IOException {
            MatchStore store = new MatchStore(new UserFolder(Path.of(args[0])), System.out::println);
            for (int shots = 1; shots <= 2; shots++) {
                playShot(store, 1, shots);
                OtherWindow.pause();
            }
        }
    }

    @Test
    void eachWindowKeepsItsMatchAndItsPracticeTable() throws IOException {
        List<String> warnings = new ArrayList<>();
        MatchStore store = new MatchStore(new UserFolder(home), warnings::add);
        try (OtherWindow first = new OtherWindow(FirstWindow.class, home)) {
            first.awaitPause();
            playShot(store, 2, 1);
            first.goOn();
            assertThat(first.awaitPause()).isEmpty();
            playShot(store, 2, 2);
        }
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("is saved as matches/"));
        assertThat(store.resume().orElseThrow().steps())
                .isEqualTo(after(TestGames.NINE_BALL, 1, 2).steps());
        assertThat(keptSteps())
                .containsExactlyInAnyOrder(
                        after(TestGames.NINE_BALL, 2, 2).steps(),
                        after(TestGames.PRACTICE, 2, 2).steps());

        playShot(store, 2, 3);
        assertThat(store.resume().orElseThrow().steps())
                .isEqualTo(after(TestGames.NINE_BALL, 2, 3).steps());
        assertThat(keptSteps())
                .contains(
                        after(TestGames.NINE_BALL, 1, 2).steps(),
                        after(TestGames.PRACTICE, 1, 2).steps());
    }

    private List<List<Step>> keptSteps() {
        return List.of(home.resolve("matches").toFile().listFiles()).stream()
                .map(file -> MatchFile.read(file.toPath()).steps())
                .toList();
    }

    private static void playShot(MatchStore store, int seed, int shot) {
        GAMES.forEach(game -> store.save(after(game, seed, shot), after(game, seed, shot - 1)));
    }

    private static Match after(Game game, int seed, int shots) {
        return RandomPlayer.shoot(
                Match.start(Setup.of(game).target(9).seed(seed).build()), shots);
    }
}
