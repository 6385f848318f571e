package baize.pool.games;

import static baize.pool.match.Scene.OTHER;
import static baize.pool.match.Scene.TABLE;
import static baize.pool.match.Scene.call;
import static baize.pool.match.Scene.hit;
import static baize.pool.match.Scene.pot;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.ai.SelfPlay;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Refusal;
import baize.pool.match.Scene;
import baize.pool.match.Setup;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Table;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TenBallTest {
    private static final Game TEN_BALL = Games.named("ten-ball");

    private static Scene breaking() {
        return Scene.breaking(TEN_BALL);
    }

    private static Scene midRack() {
        return Scene.of(TEN_BALL, 3, 5, 10);
    }

    @Test
    void theRackIsATriangleWithTheOneOnTheFootSpotAndTheTenInTheMiddle() {
        Scene scene = breaking().expectBreakBy(0);

        assertThat(scene.ballsUp()).isEqualTo(10);
        assertThat(scene.at(1)).isEqualTo(TABLE.footSpot());
        assertThat(scene.now.layout().balls())
                .filteredOn(ball -> ball.position().distanceTo(scene.at(10)) < 2.01 * Scene.RADIUS)
                .hasSize(7);
    }

    @Test
    void theBreakIsNotCalledAndAnyBallKeepsTheTurn() {
        assertThat(breaking().referee.isCalled(breaking().now)).isFalse();
        breaking().shoot(pot(1, 4)).expectTurn(0, InHand.NONE).expectChoices();
        breaking().shoot(pot(2, 4)).expectFoul(Foul.WRONG_BALL).expectTurn(1, InHand.ANYWHERE);
        breaking().shoot(hit(1, 1, 2, 3)).expectFoul(Foul.ILLEGAL_BREAK);
        assertThat(breaking().shoot(pot(1, 10)).expectTurn(0, InHand.NONE).ballsUp())
                .isEqualTo(10);
    }

    @Test
    void theLowestBallIsHitFirstAndAnyBallMayBeCalled() {
        assertThat(midRack().check(call(5))).isEmpty();
        assertThat(midRack().check(call(4))).contains(Refusal.BAD_CALL);
        assertThat(midRack()
                        .shoot(call(5), pot(3, 5, 3))
                        .expectTurn(0, InHand.NONE)
                        .ballsUp())
                .isEqualTo(1);
        midRack().shoot(call(5), pot(5, 5)).expectFoul(Foul.WRONG_BALL);
    }

    @Test
    void aPotWithoutItsCallLetsTheOpponentChooseWhoShoots() {
        Scene wrongPocket = midRack()
                .shoot(call(3), facts -> facts.hit(3, 1).drop(3, OTHER))
                .expectLegal()
                .expectTurn(1, InHand.NONE)
                .expectChoices(Choice.PLAY_AS_IT_LIES, Choice.HAND_BACK);
        assertThat(wrongPocket
                        .choose(Choice.HAND_BACK)
                        .expectTurn(0, InHand.NONE)
                        .ballsUp())
                .isEqualTo(2);
        midRack().shoot(pot(3, 3)).expectChoices(Choice.PLAY_AS_IT_LIES, Choice.HAND_BACK);
        midRack().shoot(call(3), hit(3, 3)).expectTurn(1, InHand.NONE).expectChoices();
        assertThat(midRack().check(Declaration.SAFETY)).contains(Refusal.SAFETY_NOT_ALLOWED);
    }

    @Test
    void theTenWinsOnlyWhenCalledAsTheLastBallAndIsOtherwiseSpotted() {
        Scene.of(TEN_BALL, 10).shoot(call(10), pot(10, 10)).expectWinner(0);
        assertThat(Stream.of(
                        midRack().shoot(call(10), pot(3, 10)).expectTurn(0, InHand.NONE),
                        Scene.of(TEN_BALL, 9, 10).shoot(call(10), pot(9, 9, 10)).expectTurn(0, InHand.NONE),
                        Scene.of(TEN_BALL, 10)
                                .shoot(call(10), facts -> facts.hit(10, 1).drop(10, OTHER))
                                .expectTurn(1, InHand.NONE),
                        Scene.of(TEN_BALL, 10).shoot(call(10), pot(10, 10, 0)).expectTurn(1, InHand.ANYWHERE)))
                .allMatch(scene -> scene.at(10).equals(TABLE.footSpot()));
    }

    @Test
    void pushOutsAndThreeFoulsAreAsInNineBall() {
        Scene broken = breaking().shoot(pot(1, 4));
        assertThat(broken.check(Declaration.PUSH_OUT)).isEmpty();
        broken.shoot(Declaration.PUSH_OUT, facts -> facts)
                .expectLegal()
                .expectChoices(Choice.PLAY_AS_IT_LIES, Choice.HAND_BACK);
        midRack()
                .shoot(hit(5))
                .shoot(hit(3, 3))
                .shoot(hit(5))
                .shoot(hit(3, 3))
                .shoot(hit(5))
                .expectWinner(1);
    }

    @ParameterizedTest
    @CsvSource({"BEGINNER, SEVEN_FOOT", "CLUB, EIGHT_FOOT", "PRO, TOURNAMENT", "CHAMPION, SEVEN_FOOT"})
    void everyLevelPlaysARackToItsEnd(Level level, Table table) {
        Setup setup = Setup.of(TEN_BALL)
                .physics(Physics.SPIN)
                .table(table)
                .players(Player.computer(level), Player.computer(level))
                .build();

        Match match = new SelfPlay(setup, OptionalInt.of(200)).playRack();

        assertThat(match.position().rackOver()).isTrue();
        assertThat(match.shotSteps().stream().map(match::shot))
                .anyMatch(shot -> shot.declared().call() != null
                        && shot.verdict().ruling().isSuccess());
    }
}
