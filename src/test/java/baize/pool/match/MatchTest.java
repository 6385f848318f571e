package baize.pool.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.TestGames;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import baize.pool.rules.RuleOption;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class MatchTest {
    private static Match started(Setup.Builder setup) {
        Match match = Match.start(setup.build());
        return match.play(
                Move.Choose.of(match.position().turn() == 0 ? Choice.BREAK_FIRST : Choice.OPPONENT_BREAKS_FIRST));
    }

    private static Move.Shoot straightUp() {
        return new Move.Shoot(Strike.of(3, Math.PI / 2), Declaration.NONE);
    }

    @ParameterizedTest
    @FieldSource("baize.pool.games.Games#ALL")
    void randomPlayNeverLeavesAPositionThatCannotBePlayed(Game game) {
        for (int seed = 0; seed < 8; seed++) {
            Setup setup = Setup.of(game)
                    .physics(game.tables().get(0).isAmerican() ? Physics.values()[seed % 3] : Physics.REAL)
                    .table(game.tables().get(seed / 2 % game.tables().size()))
                    .options(game.options().stream()
                            .limit(seed % 3)
                            .map(RuleOption::id)
                            .collect(Collectors.toSet()))
                    .target(40)
                    .seed(seed)
                    .build();
            Match match = RandomPlayer.shoot(Match.start(setup), 150);
            assertThat(match.position().shots()).isEqualTo(150);
            assertThat(new MatchFile.Contents(setup, match.positionBefore(0), match.steps(), match.help(), null)
                            .steps())
                    .hasSizeGreaterThan(149);
        }
    }

    @Test
    void theSameSeedAndMovesGiveTheSameMatchAndAnotherSeedAnother() {
        Setup.Builder setup = Setup.of(TestGames.EIGHT_BALL)
                .physics(Physics.SPIN)
                .strokeError(true)
                .seed(5);
        Match played = RandomPlayer.shoot(Match.start(setup.build()), 12);
        List<Move> moves = played.steps().stream().map(Step::move).toList();
        assertThat(Match.start(setup.build()).play(moves).steps()).isEqualTo(played.steps());
        assertThat(Match.start(setup.seed(6).build()).position().layout())
                .isNotEqualTo(played.positionBefore(0).layout());
    }

    @Test
    void aRefusedMoveThrowsWithItsReason() {
        Match match = started(Setup.of(TestGames.EIGHT_BALL));
        assertThat(match.check(new Move.Remove(3))).contains(Refusal.PRACTICE_ONLY);
        assertThat(match.check(Move.Choose.of(Choice.HAND_BACK))).contains(Refusal.NO_SUCH_CHOICE);
        assertThatThrownBy(() -> match.play(new Move.NextRack())).hasMessageContaining("rack-not-over");
    }

    @Test
    void aPersonsStrokeIsExactUnlessErrorIsSwitchedOn() {
        assertThat(started(Setup.of(TestGames.NINE_BALL))
                        .play(straightUp())
                        .lastShot()
                        .orElseThrow()
                        .struck())
                .isEqualTo(straightUp().strike());
        assertThat(started(Setup.of(TestGames.NINE_BALL).strokeError(true))
                        .play(straightUp())
                        .lastShot()
                        .orElseThrow()
                        .struck())
                .isNotEqualTo(straightUp().strike());
    }

    @Test
    void theChampionsStrokeStraysAsInTheComputerOlympiad() {
        Strike meant = Strike.of(2, 1).withElevation(0.1);
        Random random = new Random(1);
        List<Strike> strokes = Stream.generate(() -> Level.CHAMPION.error().draw(meant, Scene.RADIUS, random))
                .limit(5000)
                .toList();
        Map<ToDoubleFunction<Strike>, Double> deviations = Map.of(
                strike -> Math.toDegrees(strike.heading() - 1), 0.125,
                strike -> Math.toDegrees(strike.elevation() - 0.1), 0.1,
                strike -> strike.speed() - 2, 0.075,
                strike -> strike.side() * Scene.RADIUS, 0.0005,
                strike -> strike.height() * Scene.RADIUS, 0.0005);
        deviations.forEach((error, expected) -> assertThat(Math.sqrt(
                        strokes.stream().mapToDouble(error).map(e -> e * e).sum() / strokes.size()))
                .isCloseTo(expected, within(0.04 * expected)));
    }

    @Test
    void theMatchDrawsAComputersErrorFromItsSeed() {
        Setup.Builder setup =
                Setup.of(TestGames.NINE_BALL).players(Player.computer(Level.CHAMPION), Player.human("Ann"));
        assertThat(LongStream.of(1, 2, 1)
                        .mapToObj(seed -> started(setup.seed(seed))
                                .play(straightUp())
                                .lastShot()
                                .orElseThrow()
                                .struck())
                        .distinct())
                .hasSize(2)
                .doesNotContain(straightUp().strike());
    }

    @Test
    void aReplayedShotEndsWhereThePlayedOneDid() {
        Match match = RandomPlayer.shoot(
                Match.start(
                        Setup.of(TestGames.EIGHT_BALL).strokeError(true).seed(3).build()),
                6);
        assertThat(match.shotSteps()).hasSize(6);
        PlayedShot last = match.lastShot().orElseThrow();
        assertThat(Layout.of(last.shot().balls()).without(Ball.CUE))
                .isEqualTo(match.position().layout().without(Ball.CUE));
        assertThat(last.report(match.referee().terms(), "Ann").reracked()).isFalse();
    }

    @Test
    void undoGoesBackToBeforeThePersonsLastShotButNotBetweenTwoPeople() {
        Match start = started(Setup.of(TestGames.NINE_BALL).players(Player.human("Ann"), Player.computer(Level.CLUB)));
        Match missed = start.play(new Move.Shoot(Strike.of(0.1, 0), Declaration.NONE));
        assertThat(start.undo()).isEmpty();
        assertThat(RandomPlayer.shoot(missed).undo().orElseThrow().steps()).isEqualTo(start.steps());
        assertThat(started(Setup.of(TestGames.NINE_BALL)).play(straightUp()).undo())
                .isEmpty();
    }

    @Test
    void practiceMovesAnyBallAndBringsAScratchedCueBallBack() {
        Match match = Match.start(Setup.of(TestGames.PRACTICE).build())
                .play(List.of(
                        new Move.Place(5, new Point(0.2, 0.2)),
                        new Move.Place(5, new Point(0.3, 0.3)),
                        new Move.Remove(8)));
        assertThat(match.steps()).as("a drag is one move").hasSize(2);
        assertThat(match.undo().orElseThrow().position().layout().has(8)).isTrue();
        assertThat(match.check(new Move.Remove(Ball.CUE))).contains(Refusal.NO_CUE_BALL);
        assertThat(match.check(new Move.Arrange(match.position().layout().with(6, new Point(0.31, 0.3)))))
                .contains(Refusal.OVERLAPS_BALL);
        Match scratched = match.play(
                List.of(new Move.Place(0, new Point(1, 1.27)), new Move.Shoot(Strike.of(1, 0), Declaration.NONE)));
        assertThat(scratched.lastShot().orElseThrow().verdict().foul()).isEqualTo(Foul.SCRATCH);
        assertThat(scratched.position().layout().has(Ball.CUE)).isTrue();
        assertThat(scratched.position().turn()).isZero();
        assertThat(scratched
                        .play(new Move.NextRack())
                        .position()
                        .layout()
                        .objectBalls()
                        .size())
                .isEqualTo(15);
    }

    @Test
    void practiceForgetsItsOldestMoves() {
        Match match =
                RandomPlayer.shoot(Match.start(Setup.of(TestGames.PRACTICE).build()), Match.PRACTICE_HISTORY + 1);
        assertThat(match.steps()).hasSize(Match.PRACTICE_HISTORY);
        assertThat(match.positionBefore(0).shots()).isPositive();
    }
}
