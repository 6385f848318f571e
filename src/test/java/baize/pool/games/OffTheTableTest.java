package baize.pool.games;

import static baize.pool.match.Scene.TABLE;
import static baize.pool.match.Scene.call;
import static baize.pool.match.Scene.hit;
import static baize.pool.match.Scene.pot;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.PlayedShot;
import baize.pool.match.Scene;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Table;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every game makes of the real model's fouls, and of its racks. */
class OffTheTableTest {
    private static UnaryOperator<ShotFacts> driveOff(int first, int ball) {
        return facts -> hit(first, 1, 2, 3, 4).apply(facts).leaveTable(ball);
    }

    @ParameterizedTest
    @CsvSource({
        "eight-ball, ANYWHERE, false",
        "nine-ball, ANYWHERE, false",
        "ten-ball, ANYWHERE, false",
        "straight, NONE, true"
    })
    void anObjectBallOffTheTableIsAFoulAndIsSpottedOnlyInStraightPool(String game, InHand inHand, boolean spotted) {
        Scene scene = Scene.of(Games.named(game), 1, 2, 8, 9)
                .shoot(call(1), facts -> pot(1, 1).apply(facts).leaveTable(2));

        scene.expectFoul(Foul.OFF_TABLE).expectTurn(1, inHand);
        assertThat(scene.now.layout().has(2)).isEqualTo(spotted);
    }

    @ParameterizedTest
    @CsvSource({
        "eight-ball, 1, ANYWHERE",
        "nine-ball, 1, ANYWHERE",
        "ten-ball, 1, ANYWHERE",
        "straight, 1, KITCHEN",
        "practice, 0, ANYWHERE"
    })
    void aCueBallOffTheTableComesBackInHand(String game, int turn, InHand inHand) {
        Scene.of(Games.named(game), 1, 2, 8, 9)
                .shoot(call(1), driveOff(1, 0))
                .expectFoul(Foul.OFF_TABLE)
                .expectTurn(turn, inHand);
    }

    @ParameterizedTest
    @CsvSource({"nine-ball, 9", "ten-ball, 10", "practice, 5"})
    void theLastBallOfRotationAndAnyInPracticeIsSpotted(String game, int ball) {
        assertThat(Scene.of(Games.named(game), 1, ball).shoot(driveOff(1, ball)).at(ball))
                .isEqualTo(TABLE.footSpot());
    }

    @Test
    void theEightOffTheTableLosesExceptOnTheBreak() {
        Scene.of(TestGames.EIGHT_BALL, 1, 8, 9)
                .shoot(call(1), driveOff(1, 8))
                .expect(Ruling.LOST, EightBall.EIGHT_OFF_TABLE)
                .expectWinner(1);
        Scene broken = Scene.breaking(TestGames.EIGHT_BALL)
                .shoot(facts -> driveOff(1, 8).apply(facts).leaveTable(5));
        broken.expectFoul(Foul.OFF_TABLE).expectChoices(Choice.PLAY_AS_IT_LIES, EightBall.BALL_IN_HAND);
        assertThat(broken.referee.ballsDown(broken.now)).isEqualTo(BallSet.of(5));
    }

    @Test
    void aScratchOutranksABallOffTheTableAndNeitherFoulIsExcusedByAPushOut() {
        Scene.of(TestGames.NINE_BALL, 1, 2, 9)
                .shoot(facts -> pot(1, 0).apply(facts).leaveTable(2))
                .expectFoul(Foul.SCRATCH);
        Supplier<Scene> broken = () -> Scene.breaking(TestGames.NINE_BALL).shoot(pot(1, 2));
        broken.get().shoot(Declaration.PUSH_OUT, driveOff(1, 3)).expectFoul(Foul.OFF_TABLE);
        broken.get().shoot(Declaration.PUSH_OUT, ShotFacts::doubleHit).expectFoul(Foul.DOUBLE_HIT);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "0.003, true", "0.05, false"})
    void aDoubleHitIsAFoulThatIsExplainedUnlessTheBallsWereFrozen(double gap, boolean foul) {
        Layout close = Layout.of(List.of(Ball.at(0, 0.4, 1), Ball.at(1, 0.4, 1 + 2 * Scene.RADIUS + gap)));
        Match ready = Match.start(Setup.of(TestGames.PRACTICE)
                        .physics(Physics.REAL)
                        .table(Table.TOURNAMENT)
                        .build())
                .play(new Move.Arrange(close));

        PlayedShot shot = ready.play(new Move.Shoot(
                        ready.referee().cleared(ready.position(), Strike.of(1.5, Math.PI / 2)), Declaration.NONE))
                .lastShot()
                .orElseThrow();

        assertThat(shot.verdict().foul() == Foul.DOUBLE_HIT).isEqualTo(foul);
        assertThat(TestGames.PRACTICE
                        .describe(shot.report(ready.referee().terms(), "Ann"))
                        .contains("double hit"))
                .isEqualTo(foul);
    }

    @Test
    void everyBallThatLeftTheTableIsToldOf() {
        assertThat(Scene.of(TestGames.NINE_BALL, 1, 2, 9)
                        .shoot(facts -> driveOff(1, 0).apply(facts).leaveTable(2))
                        .words)
                .isEqualTo("Foul by Ann: the cue ball and the 2 left the table.");
        assertThat(Scene.of(TestGames.PRACTICE, 1, 2)
                        .shoot(facts -> pot(1, 0).apply(facts).leaveTable(2))
                        .words)
                .isEqualTo(
                        "Nothing potted. The cue ball dropped, and is back on the table. Also, the 2 left the table. Spotted: the 2.");
    }

    @Test
    void racksHaveSeededGapsUnderTheRealModelOnly() {
        for (Physics physics : Physics.values()) {
            List<Ball> balls = Match.start(Setup.of(TestGames.EIGHT_BALL)
                            .physics(physics)
                            .table(Table.TOURNAMENT)
                            .seed(3)
                            .build())
                    .position()
                    .layout()
                    .balls();
            DoubleSummaryStatistics gaps = balls.stream()
                    .flatMapToDouble(one -> balls.stream()
                            .filter(other -> other.id() > one.id())
                            .mapToDouble(other -> one.position().distanceTo(other.position()) - 2 * Scene.RADIUS))
                    .filter(gap -> gap < 0.001)
                    .summaryStatistics();
            assertThat(gaps.getCount()).isEqualTo(30);
            assertThat(gaps.getMin() > 1e-6 && gaps.getMax() > 1.5 * gaps.getMin())
                    .as(physics.id())
                    .isEqualTo(physics == Physics.REAL);
        }
    }
}
