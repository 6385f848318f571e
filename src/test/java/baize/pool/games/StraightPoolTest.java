package baize.pool.games;

import static baize.pool.match.Scene.TABLE;
import static baize.pool.match.Scene.call;
import static baize.pool.match.Scene.hit;
import static baize.pool.match.Scene.pot;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Physics;
import baize.pool.match.Refusal;
import baize.pool.match.Scene;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Ruling;
import baize.pool.rules.Spots;
import baize.pool.rules.Table;
import baize.pool.rules.Tally;
import baize.pool.rules.Terms;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StraightPoolTest {
    private static Scene breaking() {
        return Scene.breaking(TestGames.STRAIGHT);
    }

    private static Scene midRack() {
        return Scene.of(TestGames.STRAIGHT, 1, 2, 8, 9, 15);
    }

    /** Pockets the 1 and leaves the 2 as the fifteenth ball. */
    private static Scene fourteenth(UnaryOperator<Scene> arrange) {
        Scene scene = arrange.apply(Scene.of(TestGames.STRAIGHT, 1, 2)).shoot(call(1), pot(1, 1));
        assertThat(scene.ballsUp()).isEqualTo(15);
        return scene;
    }

    private static boolean apexFilled(Scene scene) {
        return scene.now.layout().crowds(TABLE.footSpot(), 0.01, Ball.CUE);
    }

    @Test
    void anyBallMayBeHitEveryShotIsCalledAndTheAgreedScoreWins() {
        assertThat(apexFilled(breaking().expectBreakBy(0))).isTrue();
        assertThat(breaking().check(Declaration.NONE)).contains(Refusal.CALL_NEEDED);
        Scene scene = new Scene(Setup.of(TestGames.STRAIGHT).target(2), 1, 2, 8, 9, 15)
                .shoot(call(1), pot(8, 1))
                .expectTurn(0, InHand.NONE);
        assertThat(scene.shoot(call(8), pot(8, 8)).expectScore(2, 0).now.matchWinner())
                .hasValue(0);
    }

    @Test
    void everyBallOnASuccessfulCallScoresAndAllOthersAreSpotted() {
        assertThat(midRack().shoot(call(1), pot(1, 1, 2, 9)).expectScore(3, 0).ballsUp())
                .isEqualTo(2);
        assertThat(midRack()
                        .shoot(call(1), pot(1, 2, 9))
                        .expectScore(0, 0)
                        .expectTurn(1, InHand.NONE)
                        .ballsUp())
                .isEqualTo(5);
        assertThat(midRack()
                        .shoot(Declaration.SAFETY, pot(1, 1))
                        .expectScore(0, 0)
                        .at(1))
                .isEqualTo(TABLE.footSpot());
        assertThat(midRack().shoot(call(1), pot(1, 1, 0)).expectScore(-1, 0).ballsUp())
                .isEqualTo(5);
    }

    @Test
    void theOpeningBreakPocketsItsCallOrSendsTheCueBallAndTwoToARail() {
        breaking().shoot(call(1), pot(1, 1)).expectScore(1, 0);
        breaking().shoot(Declaration.SAFETY, hit(1, 0, 1, 2)).expectLegal().expectTurn(1, InHand.NONE);
        breaking()
                .shoot(Declaration.SAFETY, hit(1, 1, 2, 3))
                .expectScore(-2, 0)
                .choose(Choice.RERACK_FOR_BREAKER)
                .expectBreakBy(0);
        breaking()
                .shoot(Declaration.SAFETY, hit(1, 0, 1))
                .choose(Choice.PLAY_AS_IT_LIES)
                .expectTurn(1, InHand.NONE);
        breaking()
                .shoot(Declaration.SAFETY, pot(1, 0))
                .expectScore(-2, 0)
                .choose(Choice.PLAY_AS_IT_LIES)
                .expectTurn(1, InHand.KITCHEN);
        breaking()
                .shoot(
                        Declaration.SAFETY,
                        facts -> pot(1, 0).apply(facts).rail(1, 1).rail(2, 1))
                .expectScore(-1, 0)
                .expectChoices();
    }

    @Test
    void anotherFoulCostsAPointAndAScratchGivesBallInHand() {
        Scene scene = midRack().shoot(call(1), hit(1)).expectScore(-1, 0).expectTurn(1, InHand.NONE);
        assertThat(scene.at(Ball.CUE)).isEqualTo(midRack().at(Ball.CUE));
        scene.shoot(call(1), pot(1, 0)).expectScore(-1, -1).expectTurn(0, InHand.KITCHEN);
    }

    @Test
    void aThirdFoulCostsFifteenMoreAndAnOpeningBreakButBreakingFoulsAreNotCounted() {
        Scene scene = breaking()
                .shoot(call(1), hit(1))
                .choose(Choice.PLAY_AS_IT_LIES)
                .shoot(call(1), pot(1, 1))
                .shoot(call(2), hit(2, 2));
        scene.shoot(call(2), hit(2))
                .shoot(call(2), hit(2, 2))
                .shoot(call(2), hit(2))
                .shoot(call(2), hit(2, 2));
        assertThat(scene.expectScore(-4, 1).now.onTwoFouls()).isTrue();
        scene.shoot(call(2), hit(2))
                .expect(Ruling.FOUL, StraightPool.THIRD_FOUL)
                .expectScore(-20, 1)
                .expectBreakBy(0);
        assertThat(scene.now.fouls()).isEqualTo(Tally.ZERO);
    }

    @Test
    void fourteenBallsAreRackedWithTheApexEmptyAndTheShooterContinues() {
        Scene scene = fourteenth(same -> same.put(2, 0.3, 2)).expectTurn(0, InHand.NONE);
        assertThat(apexFilled(scene)).isFalse();
        assertThat(scene.at(2)).isEqualTo(new Point(0.3, 2));
        assertThat(scene.at(Ball.CUE)).isEqualTo(midRack().at(Ball.CUE));
        scene.shoot(call(7), hit(7, 7)).expectLegal();
    }

    @Test
    void allFifteenAreRackedIfTheLastDropsTooOrBothBallsAreInTheWay() {
        Scene cleared = Scene.of(TestGames.STRAIGHT, 1, 2)
                .shoot(call(1), pot(1, 1, 2))
                .expectScore(2, 0)
                .expectTurn(0, InHand.NONE);
        assertThat(apexFilled(cleared)).isTrue();
        assertThat(apexFilled(fourteenth(scene -> scene.put(0, 0.635, 2.1).put(2, 0.635, 2))
                        .expectTurn(0, InHand.KITCHEN)))
                .isTrue();
    }

    @Test
    void aFifteenthBallInTheWayGoesToTheHeadSpotOrTheCentreSpot() {
        assertThat(fourteenth(scene -> scene.put(2, 0.635, 1.86)).at(2)).isEqualTo(TABLE.headSpot());
        assertThat(fourteenth(scene -> scene.put(2, 0.635, 1.84)).at(2)).isEqualTo(new Point(0.635, 1.84));
        assertThat(fourteenth(scene -> scene.put(2, 0.635, 2.03).put(0, 0.65, 0.64))
                        .at(2))
                .isEqualTo(TABLE.centreSpot());
    }

    @Test
    void aRackWithGapsIsNotStoodOnABallJustBehindATightOne() {
        Point back = RackShape.FIFTEEN.places(TABLE, 0).get(RackShape.BACK_LEFT);
        Scene scene = new Scene(Setup.of(TestGames.STRAIGHT), Physics.REAL, 1, 2)
                .put(2, back.x(), back.y() + 2 * Scene.RADIUS + 1e-4)
                .shoot(call(1), pot(1, 1));
        assertThat(scene.at(2)).isEqualTo(TABLE.headSpot());
    }

    @Test
    void aCueBallInTheWayIsInHandInTheKitchenUnlessTheFifteenthLiesThere() {
        fourteenth(scene -> scene.put(0, 0.635, 2)).expectTurn(0, InHand.KITCHEN);
        Scene spotted =
                fourteenth(scene -> scene.put(0, 0.635, 2).put(2, 0.3, 0.3)).expectTurn(0, InHand.NONE);
        assertThat(spotted.at(Ball.CUE)).isEqualTo(TABLE.headSpot());
        assertThat(fourteenth(scene -> scene.put(0, 0.635, 2).put(2, 0.635, 0.62))
                        .at(Ball.CUE))
                .isEqualTo(TABLE.centreSpot());
    }

    @Test
    void inTheCasualGameEveryBallLegallyPocketedScores() {
        new Scene(Setup.of(TestGames.STRAIGHT).options(Set.of("casual")), 1, 2, 8, 9)
                .shoot(pot(1, 2, 9))
                .expectScore(2, 0)
                .expectTurn(0, InHand.NONE);
    }

    @Test
    void theKitchenFoulGivesBallInHandInTheKitchen() {
        midRack()
                .inHand(InHand.KITCHEN)
                .put(0, 0.3, 0.2)
                .put(1, 0.5, 0.5)
                .shoot(call(1), hit(1, 1))
                .expectFoul(Foul.KITCHEN)
                .expectScore(-1, 0)
                .expectTurn(1, InHand.KITCHEN);
    }

    @ParameterizedTest
    @EnumSource(Table.class)
    void theFifteenthBallIsSpottedOnTheEmptyApex(Table table) {
        TableSpec spec = table.spec(TableSpec.STANDARD_POCKET_SIZE);
        Layout fourteen = new Rack(BallSet.range(1, 14), new Random(1))
                .standIn(RackShape.FIFTEEN, new Terms(spec, 25, Set.of(), 0));

        assertThat(new Spots(spec).spot(fourteen, BallSet.of(15)).at(15)).isEqualTo(spec.footSpot());
    }

    @Test
    void aStalemateStartsWithANewTossAndTheScoresStand() {
        Scene scene = midRack().shoot(call(1), pot(1, 1));
        for (int shot = 0; shot < 20; shot++) {
            scene.shoot(call(2), hit(2, 2));
        }
        scene.expect(Ruling.STALEMATE)
                .expectScore(1, 0)
                .expectChoices(Choice.BREAK_FIRST, Choice.OPPONENT_BREAKS_FIRST);
        int other = scene.now.opponent();
        scene.choose(Choice.OPPONENT_BREAKS_FIRST).expectBreakBy(other);
    }
}
