package baize.pool.practice;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RacksTest {
    @ParameterizedTest
    @MethodSource("baize.pool.practice.Racks#games")
    void everyGameIsRackedOnEachOfItsTablesAndClearedAgain(Game game) {
        for (Table table : game.tables()) {
            Match practice =
                    Match.start(Setup.of(Games.freePlayOn(table)).table(table).build());
            Match racked = practice.play(Racks.of(game, practice));
            Layout balls = racked.position().layout();

            assertThat(balls.objectBalls()).isEqualTo(game.balls().without(Ball.CUE));
            assertThat(racked.play(Racks.cleared(balls)).position().layout().balls())
                    .containsExactly(balls.balls().get(0));
        }
    }
}
