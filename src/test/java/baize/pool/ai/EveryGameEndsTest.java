package baize.pool.ai;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Hasty computers of every pair of levels play every game under the real model. A match throws on a refused move.
 * {@code -Dbaize.selfplay.games} sets the long test's count.
 */
class EveryGameEndsTest {
    private static final List<Level> LEVELS = List.of(Level.BEGINNER, Level.CLUB, Level.PRO, Level.CHAMPION);
    private static final int BUDGET = 20;
    private static final int MOST_MOVES = 3000;

    /** Enough for an equalising inning in carom, and for a second rack in straight pool. */
    private static final int CAROMS = 3;

    private static final int POINTS = 15;

    static Stream<String> games() {
        return Games.ALL.stream().filter(game -> !game.isFreePlay()).map(Game::id);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aFewGames(String game) {
        play(Games.named(game), LEVELS.size());
    }

    @Tag("long")
    @Timeout(1800)
    @ParameterizedTest
    @MethodSource("games")
    void manyGames(String game) {
        play(Games.named(game), Integer.getInteger("baize.selfplay.games", 1000));
    }

    private static void play(Game game, int games) {
        Planner planner = new Planner(Match.start(setup(game, 0)).referee());
        IntStream.range(0, games).parallel().forEach(index -> {
            Match match = Match.start(setup(game, index));
            while (!match.position().rackOver() && match.steps().size() < MOST_MOVES) {
                match = match.play(
                        planner.plan(match.position(), match.playerToMove().level(), BUDGET)
                                .moves());
            }
            assertThat(match.position().rackWinner())
                    .as("game %d, at %s", index, match.position())
                    .isPresent();
        });
    }

    private static Setup setup(Game game, int index) {
        int levels = LEVELS.size();
        Setup.Builder setup = Setup.of(game)
                .physics(Physics.REAL)
                .table(
                        game.tables().contains(Table.TOURNAMENT)
                                ? Table.TOURNAMENT
                                : game.tables().get(0))
                .players(
                        Player.computer(LEVELS.get(index % levels)),
                        Player.computer(LEVELS.get((index + index / levels) % levels)))
                .seed(Seeds.mix(1, index));
        if (!game.race().countsRacks()) {
            setup.target(game.tables().contains(Table.CAROM) ? CAROMS : POINTS);
        }
        return setup.build();
    }
}
