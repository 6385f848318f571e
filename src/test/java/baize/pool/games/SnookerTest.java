package baize.pool.games;

import static baize.pool.match.Scene.hit;
import static baize.pool.match.Scene.pot;
import static baize.pool.rules.Declaration.nominating;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.match.Move;
import baize.pool.match.Refusal;
import baize.pool.match.Scene;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Markings;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Sight;
import baize.pool.rules.Tally;
import baize.pool.rules.Visit;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One test a rule, from made-up events. */
class SnookerTest {
    private static final Game SNOOKER = Games.named("snooker");
    private static final Game SIX_RED = Games.named("six-red");
    private static final TableSpec TABLE = TableSpec.snooker();
    private static final double DIAMETER = 0.0525;
    private static final int YELLOW = 16;
    private static final int GREEN = 17;
    private static final int BROWN = 18;
    private static final int BLUE = 19;
    private static final int PINK = 20;
    private static final int BLACK = 21;
    private static final UnaryOperator<ShotFacts> NOTHING = facts -> facts;

    /** Two reds in the open, and the colours on their spots. */
    private static Scene frame(Setup.Builder setup) {
        return Scene.opening(setup)
                .inPlay(0.3, 1.2, 1, 2, YELLOW, GREEN, BROWN, BLUE, PINK, BLACK)
                .put(1, 0.3, 2.2)
                .put(2, 0.3, 2.6);
    }

    private static Scene frame() {
        return frame(Setup.of(SNOOKER));
    }

    private static Scene snookeredByBlue(Setup.Builder setup) {
        return frame(setup).put(BLUE, 0.3, 1.3);
    }

    private static Scene freeBall() {
        return snookeredByBlue(Setup.of(SNOOKER)).shoot(hit(BLUE)).choose(Snooker.PLAY_ON);
    }

    private static Scene colours(int... left) {
        return Scene.opening(Setup.of(SNOOKER)).inPlay(0.3, 1.2, left);
    }

    private static Scene withPoints(Scene scene, int first, int second) {
        return scene.change(draft -> draft.setState(Frame.of(scene.now).withPoints(new Tally(first, second))));
    }

    private static void expectPoints(Scene scene, int first, int second) {
        assertThat(SNOOKER.rackPoints(scene.now)).hasValue(new Tally(first, second));
    }

    private static Point spot(int colour) {
        return Markings.colourSpots(TABLE).get(colour - YELLOW);
    }

    @Test
    void theTableAndItsSpotsHaveTheRuleBooksSizes() {
        Scene scene = Scene.opening(Setup.of(SNOOKER));
        assertThat(List.of(TABLE.width(), TABLE.length(), 2 * TABLE.ballRadius()))
                .containsExactly(1.778, 3.569, DIAMETER);
        double[][] expected = {
            {1.181, 0.737}, {0.597, 0.737}, {0.889, 0.737}, {0.889, 1.7845}, {0.889, 2.67675}, {0.889, 3.245}
        };
        for (int ball = YELLOW; ball <= BLACK; ball++) {
            assertThat(new double[] {scene.at(ball).x(), scene.at(ball).y()})
                    .containsExactly(expected[ball - YELLOW], within(1e-9));
        }
    }

    @Test
    void theRedsStandJustBehindThePinkAndBreaksAlternate() {
        Scene scene =
                Scene.opening(Setup.of(SNOOKER).target(2)).expectBreakBy(0).expectTurn(0, InHand.D);
        double apex = IntStream.rangeClosed(1, 15)
                .mapToDouble(red -> scene.at(red).y())
                .min()
                .orElseThrow();
        assertThat(apex - spot(PINK).y() - DIAMETER).isBetween(1e-4, 0.002);
        scene.play(new Move.Concede())
                .expectScore(0, 1)
                .play(new Move.NextRack())
                .expectBreakBy(1);
        expectPoints(scene, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"16, 2", "17, 3", "18, 4", "19, 5", "20, 6", "21, 7"})
    void aColourScoresItsValueAndComesBack(int colour, int value) {
        Scene scene = frame().shoot(pot(1, 1))
                .shoot(nominating(colour), pot(colour, colour))
                .expectTurn(0, InHand.NONE);
        expectPoints(scene, 1 + value, 0);
        assertThat(scene.at(colour)).isEqualTo(spot(colour));
        assertThat(scene.referee.targets(scene.now)).isEqualTo(BallSet.of(2));
    }

    @Test
    void everyRedScoresAndAnyColourFollowsEvenTheLast() {
        Scene scene = frame().shoot(pot(1, 1, 2));
        expectPoints(scene, 2, 0);
        assertThat(scene.referee.nominable(scene.now)).isEqualTo(BallSet.range(YELLOW, BLACK));
        assertThat(scene.words).isEqualTo("Ann potted two reds (+2).");
    }

    @Test
    void aVisitStartsOnARed() {
        Scene scene =
                frame().shoot(pot(1, 1)).shoot(nominating(BLUE), hit(BLUE)).expectTurn(1, InHand.NONE);
        assertThat(scene.referee.targets(scene.now)).isEqualTo(BallSet.of(2));
        assertThat(scene.check(nominating(BLUE))).hasValue(Refusal.BAD_NOMINATION);
    }

    @Test
    void aMaximumIs147AndSixRedsIs75() {
        for (Game game : List.of(SNOOKER, SIX_RED)) {
            Scene scene = Scene.opening(Setup.of(game));
            int maximum = game == SNOOKER ? 147 : 75;
            assertThat(game.figures(scene.now)).containsExactly("Break 0", maximum + " left");
            for (int red : game.balls().and(SnookerBalls.REDS).ids()) {
                scene.shoot(pot(red, red)).shoot(nominating(BLACK), pot(BLACK, BLACK));
            }
            for (int colour = YELLOW; colour <= BLACK; colour++) {
                assertThat(scene.referee.targets(scene.now)).isEqualTo(BallSet.of(colour));
                scene.shoot(pot(colour, colour));
            }
            expectPoints(scene.expectWinner(0).expectScore(1, 0), maximum, 0);
        }
    }

    @Test
    void afterAFoulAColourComesBackAndARedStaysDown() {
        assertThat(colours(PINK, BLACK).shoot(pot(PINK, PINK, 0)).at(PINK)).isEqualTo(spot(PINK));
        assertThat(frame().shoot(pot(1, 1, 0)).now.layout().has(1)).isFalse();
        Scene flown = frame().shoot(facts -> facts.hit(1, 1).leaveTable(PINK)).expectFoul(Foul.OFF_TABLE);
        expectPoints(flown, 0, 6);
        assertThat(flown.at(PINK)).isEqualTo(spot(PINK));
    }

    @Test
    void inHandMeansOnOrInsideTheDInAnyDirection() {
        Scene scene = Scene.opening(Setup.of(SNOOKER));
        assertThat(scene.checkPlacement(0.75, 0.737)).isEmpty();
        assertThat(scene.checkPlacement(0.889, 0.445)).isEmpty();
        assertThat(scene.checkPlacement(0.889, 0.444)).hasValue(Refusal.OUTSIDE_D);
        assertThat(scene.checkPlacement(0.75, 0.738)).hasValue(Refusal.OUTSIDE_D);
        scene.put(1, 0.889, 0.2).shoot(hit(1)).expectLegal();
    }

    @Test
    void noCushionIsNeeded() {
        frame().shoot(hit(1))
                .expectLegal()
                .expect(Ruling.MISSED)
                .expectTurn(1, InHand.NONE)
                .expectChoices();
    }

    @Test
    void aFoulScoresNothingAndCostsItsHighestPenalty() {
        expectPoints(frame().shoot(pot(YELLOW, 1, PINK, BLUE, 0)), 0, 6);
        expectPoints(frame().shoot(hit(YELLOW)), 0, 4);
    }

    @Test
    void noContactOrAnInOffCostsTheBallOn() {
        expectPoints(frame().shoot(NOTHING).expectFoul(Foul.NO_CONTACT), 0, 4);
        expectPoints(frame().shoot(pot(1, 1)).shoot(nominating(BLUE), NOTHING), 1, 5);
        expectPoints(colours(PINK, BLACK).shoot(pot(PINK, 0)).expectFoul(Foul.SCRATCH), 0, 6);
    }

    @Test
    void aWrongBallCostsTheHigherOfItAndTheBallOn() {
        expectPoints(frame().shoot(hit(BLACK)).expectFoul(Foul.WRONG_BALL), 0, 7);
        expectPoints(frame().shoot(pot(1, 1)).shoot(nominating(PINK), hit(GREEN)), 1, 6);
        Scene scene = frame().shoot(pot(1, 1, BLUE)).expectFoul(Foul.WRONG_POT);
        assertThat(scene.words).isEqualTo("Foul by Ann, 5 away: the blue dropped, and a red was on.");
    }

    @Test
    void twoBallsTogetherAreAFoulUnlessBothAreOn() {
        frame().shoot(facts -> facts.hit(1, 1).hit(2, 1)).expectLegal();
        Scene scene = frame().shoot(facts -> facts.hit(1, 1).hit(PINK, 1)).expectFoul(Foul.WRONG_BALL);
        expectPoints(scene.expectChoices(Snooker.PLAY_ON, Snooker.PLAY_AGAIN), 0, 6);
        freeBall()
                .shoot(nominating(BLUE), facts -> facts.hit(1, 1).hit(BLUE, 1).drop(1, Scene.CALLED))
                .expectLegal();
    }

    @Test
    void redAfterRedOrAFoulWithNoNominationCostsSeven() {
        expectPoints(frame().shoot(pot(1, 1)).shoot(hit(2)), 1, 7);
        expectPoints(frame().shoot(pot(1, 1)).shoot(NOTHING), 1, 7);
    }

    @Test
    void afterAFoulTheOpponentPlaysOrHasTheOffenderPlayAgain() {
        frame().shoot(pot(1, BLUE))
                .expectTurn(1, InHand.NONE)
                .choose(Snooker.PLAY_ON)
                .expectTurn(1, InHand.NONE);
        Scene scene = frame().shoot(pot(1, 1))
                .shoot(nominating(BLUE), pot(BLUE, 0))
                .choose(Snooker.PLAY_AGAIN)
                .expectTurn(0, InHand.D);
        assertThat(scene.referee.targets(scene.now)).isEqualTo(BallSet.of(2));
    }

    @ParameterizedTest
    @CsvSource({"0.3, true", "0.378, true", "0.3795, false"})
    void aBallThatHidesEitherEdgeSnookers(double blueX, boolean snookered) {
        Scene scene = frame().put(BLUE, blueX, 1.7);
        assertThat(new Sight(TABLE, scene.now.layout(), BallSet.of(1)).isSnookered(InHand.NONE))
                .isEqualTo(snookered);
    }

    @Test
    void neitherACushionNorAnotherBallOnSnookers() {
        Layout onRail = frame().put(0, DIAMETER / 2, 1.2)
                .put(1, DIAMETER / 2, 2.2)
                .put(2, DIAMETER / 2, 2.6)
                .now
                .layout();
        assertThat(new Sight(TABLE, onRail, BallSet.of(1, 2)).isSnookered(InHand.NONE))
                .isFalse();
    }

    @Test
    void inHandASnookerMustHoldFromAllOfTheD() {
        Scene scene = colours(1, BLUE, BLACK).put(1, 0.889, 2.6);
        assertThat(Frame.of(scene.shoot(pot(1, 0)).now).freeBall()).isFalse();
        Scene hidden = colours(1, BLUE, BLACK).put(1, 0.889, 1.84);
        assertThat(Frame.of(hidden.shoot(pot(1, 0)).now).freeBall()).isTrue();
    }

    @Test
    void aFreeBallCountsAsTheBallOnAndComesBack() {
        Scene scene = freeBall();
        assertThat(scene.notice()).isEqualTo("Free ball: any ball counts as a red.");
        expectPoints(scene.shoot(nominating(BLUE), pot(BLUE, BLUE)), 0, 6);
        assertThat(scene.at(BLUE)).isEqualTo(spot(BLUE));
        assertThat(Frame.of(scene.now).colourNext()).isTrue();
        expectPoints(freeBall().shoot(nominating(BLACK), hit(1)).expectFoul(Foul.WRONG_BALL), 4, 5);
        expectPoints(freeBall().shoot(nominating(BLACK), pot(BLACK, BLACK, 0)), 4, 5);
    }

    @Test
    void handingBackCancelsTheFreeBall() {
        Scene scene = snookeredByBlue(Setup.of(SNOOKER)).shoot(hit(BLUE)).choose(Snooker.PLAY_AGAIN);
        assertThat(scene.referee.nominable(scene.now)).isEqualTo(BallSet.EMPTY);
    }

    @Test
    void freeBallAndBallOnBothScoreOnRedsAndOtherwiseOnce() {
        expectPoints(freeBall().shoot(nominating(BLUE), pot(BLUE, BLUE, 1)), 0, 7);
        Scene scene = colours(BLUE, PINK, BLACK)
                .put(BLUE, 0.3, 2.2)
                .put(PINK, 0.3, 1.3)
                .shoot(hit(PINK))
                .choose(Snooker.PLAY_ON);
        expectPoints(scene.shoot(nominating(PINK), pot(PINK, PINK, BLUE)), 0, 11);
        assertThat(scene.now.layout().objectBalls()).isEqualTo(BallSet.of(PINK, BLACK));
    }

    @Test
    void hidingBehindTheFreeBallIsAFoulUnlessTwoBallsAreLeft() {
        expectPoints(freeBall().shoot(nominating(BLUE), hit(BLUE)).expectFoul(Foul.SNOOKERED_BY_NOMINATED), 4, 5);
        freeBall().shoot(nominating(BLACK), hit(BLACK)).expectLegal();
        colours(PINK, BLACK)
                .put(PINK, 0.3, 2.2)
                .put(BLACK, 0.3, 1.3)
                .shoot(hit(BLACK))
                .choose(Snooker.PLAY_ON)
                .shoot(nominating(BLACK), hit(BLACK))
                .expectLegal();
    }

    @Test
    void failingToHitTheBallOnIsAMiss() {
        assertThat(frame().shoot(NOTHING).question()).isEqualTo("miss");
        assertThat(snookeredByBlue(Setup.of(SNOOKER)).shoot(NOTHING).question()).isEqualTo("miss");
        Setup.Builder club = Setup.of(SNOOKER).options(Set.of(Snooker.CLUB_MISS.id()));
        assertThat(snookeredByBlue(club).shoot(NOTHING).question()).isEqualTo("foul");
        assertThat(frame(club).shoot(NOTHING).question()).isEqualTo("miss");
    }

    /** Two reds and the colours are worth 43. */
    @ParameterizedTest
    @CsvSource({"0, 39, miss", "0, 40, foul", "43, 0, miss", "44, 0, foul"})
    void thereIsNoMissWhenSnookersAreNeededBeforeOrAfter(int own, int other, String question) {
        assertThat(withPoints(frame(), own, other).shoot(NOTHING).question()).isEqualTo(question);
    }

    @Test
    void thereIsNoMissWhenTheHitIsImpossible() {
        Scene scene = frame();
        for (int i = 0; i < 5; i++) {
            scene.put(YELLOW + i, 0.3 + 0.06 * Math.cos(0.4 * Math.PI * i), 1.2 + 0.06 * Math.sin(0.4 * Math.PI * i));
        }
        assertThat(scene.shoot(hit(YELLOW)).question()).isEqualTo("foul");
    }

    @Test
    void puttingBackRestoresEveryBallAndTheBallOnButNotThePenalty() {
        Scene scene = frame().put(PINK, 1.2, 2).shoot(pot(1, 1));
        Layout before = scene.now.layout();
        scene.shoot(nominating(BLUE), pot(2, 2, PINK, 0))
                .choose(Snooker.PUT_BACK)
                .expectTurn(0, InHand.NONE);
        assertThat(scene.now.layout()).isEqualTo(before);
        assertThat(scene.notice()).isEqualTo("On a colour.");
        expectPoints(scene, 1, 6);
    }

    @Test
    void withAFullBallInSightTheThirdMissLosesWhateverTheScore() {
        Scene scene = withPoints(frame(), 0, 39).shoot(NOTHING).choose(Snooker.PUT_BACK);
        assertThat(scene.notice()).doesNotContain("loses");
        assertThat(scene.shoot(NOTHING).choose(Snooker.PUT_BACK).notice()).endsWith("Another miss loses the frame.");
        scene.shoot(NOTHING).expect(Ruling.LOST, Snooker.THIRD_MISS).expectWinner(1);
    }

    @Test
    void playingFromWhereTheBallsLieResetsTheMissesAndASnookerHasNoLimit() {
        frame().shoot(NOTHING)
                .choose(Snooker.PUT_BACK)
                .shoot(NOTHING)
                .choose(Snooker.PLAY_AGAIN)
                .shoot(NOTHING)
                .expect(Ruling.FOUL);
        Scene scene = snookeredByBlue(Setup.of(SNOOKER));
        IntStream.range(0, 6).forEach(i -> scene.shoot(NOTHING).choose(Snooker.PUT_BACK));
        expectPoints(scene, 0, 24);
    }

    @Test
    void aTouchingBallOnCountsAsHitAndMayNotBeMoved() {
        Supplier<Scene> onRed = () -> frame().put(1, 0.3, 1.2 + DIAMETER);
        assertThat(onRed.get().notice()).contains("Touching ball", "counts as hit");
        onRed.get().shoot(NOTHING).expectLegal();
        onRed.get().shoot(hit(BLACK)).expectLegal();
        onRed.get().shoot(facts -> facts.hit(1, 0)).expectFoul(Foul.PUSH);
        Supplier<Scene> onPink = () -> frame().put(PINK, 0.3, 1.2 - DIAMETER);
        onPink.get().shoot(NOTHING).expectFoul(Foul.NO_CONTACT);
        onPink.get().shoot(hit(1)).expectLegal();
        onPink.get().shoot(pot(1, 1)).shoot(nominating(PINK), NOTHING).expectLegal();
        onPink.get().shoot(pot(1, 1)).shoot(nominating(BLUE), NOTHING).expectFoul(Foul.NO_CONTACT);
    }

    @Test
    void aColourWhoseSpotIsCoveredTakesTheHighestFreeOne() {
        Scene scene = frame().put(BLACK, 1.4, 3)
                .put(PINK, 1.4, 2)
                .put(BLUE, 1.4, 1.4)
                .put(GREEN, 1.4, 1)
                .put(1, 0.889, 1.8)
                .put(2, 0.6, 0.74);
        scene.shoot(pot(1, GREEN, BLUE, BLACK));
        assertThat(List.of(scene.at(BLACK), scene.at(BLUE))).containsExactly(spot(BLACK), spot(PINK));
        assertThat(scene.at(GREEN).x()).isEqualTo(spot(GREEN).x());
        assertThat(scene.at(GREEN).distanceTo(scene.at(2)) - DIAMETER).isBetween(Ball.FROZEN_GAP, 0.002);
        assertThat(scene.at(GREEN).y()).isGreaterThan(0.74);
    }

    @Test
    void withNoRoomAboveTheBlackGoesDownTheCentreLine() {
        Scene scene = Scene.opening(Setup.of(SNOOKER)).put(BLACK, 1.5, 3);
        IntStream.rangeClosed(1, 15)
                .forEach(red -> scene.put(red, red <= 5 ? 0.889 : 0.2, red <= 5 ? 3.175 + 0.07 * red : 0.1 * red));
        scene.shoot(pot(6, BLACK));
        assertThat(scene.at(BLACK).x()).isEqualTo(0.889);
        assertThat(scene.at(BLACK).y()).isBetween(3.19, 3.245 - DIAMETER);
    }

    @Test
    void onTheLastBlackAPotOrAFoulEndsTheFrame() {
        withPoints(colours(BLACK), 50, 56).shoot(pot(BLACK, BLACK)).expectWinner(0);
        withPoints(colours(BLACK), 50, 58).shoot(pot(BLACK, BLACK)).expectWinner(1);
        withPoints(colours(BLACK), 58, 50).shoot(NOTHING).expectWinner(0);
        withPoints(colours(BLACK), 56, 50).shoot(pot(BLACK, BLACK, 0)).expectWinner(1);
        colours(BLACK).shoot(hit(BLACK)).expectTurn(1, InHand.NONE);
    }

    @Test
    void levelScoresRespotTheBlack() {
        Scene scene = withPoints(colours(BLACK), 50, 57)
                .shoot(pot(BLACK, BLACK))
                .expectChoices(Snooker.PLAY_FIRST, Snooker.PLAY_SECOND);
        int other = scene.now.opponent();
        assertThat(scene.choose(Snooker.PLAY_SECOND).expectTurn(other, InHand.D).at(BLACK))
                .isEqualTo(spot(BLACK));
        scene.shoot(NOTHING).expectWinner(1 - other);
        withPoints(colours(BLACK), 57, 50).shoot(NOTHING).expectChoices(Snooker.PLAY_FIRST, Snooker.PLAY_SECOND);
    }

    @Test
    void aStalemateWipesTheScoreAndTheSamePlayerBreaks() {
        Scene scene = withPoints(frame(), 20, 9);
        IntStream.range(1, Snooker.STALEMATE_SHOTS)
                .forEach(i -> scene.shoot(hit(1)).expect(Ruling.MISSED));
        expectPoints(scene.shoot(hit(1)).expect(Ruling.STALEMATE).expectBreakBy(0), 0, 0);
    }

    @Test
    void aLongExchangeOfRealSafetiesIsNoStalemate() {
        Scene scene = frame();
        for (int shot = 0; shot < 50; shot++) {
            Layout moved = scene.now.layout().with(0, new Point(0.3, shot % 2 == 0 ? 0.3 : 1.2));
            scene.shoot(facts -> facts.hit(1, 1).restingAt(moved)).expect(Ruling.MISSED);
        }
    }

    @Test
    void inSixRedNobodyMayHideBehindTheChosenColour() {
        snookeredByBlue(Setup.of(SIX_RED))
                .shoot(pot(1, 1))
                .shoot(nominating(BLUE), hit(BLUE))
                .expectFoul(Foul.SNOOKERED_BY_NOMINATED);
        Scene full = snookeredByBlue(Setup.of(SNOOKER))
                .shoot(pot(1, 1))
                .shoot(nominating(BLUE), hit(BLUE))
                .expectLegal();
        assertThat(full.words).isEqualTo("Ann left a snooker.");
    }

    @Test
    void inSixRedAFifthMissOffersBallInHandInsteadOfPuttingBack() {
        Scene scene = snookeredByBlue(Setup.of(SIX_RED));
        IntStream.range(0, 4).forEach(i -> scene.shoot(NOTHING).choose(Snooker.PUT_BACK));
        scene.shoot(NOTHING)
                .expectChoices(Snooker.PLAY_ON, Snooker.PLAY_AGAIN, Snooker.BALL_IN_HAND)
                .choose(Snooker.BALL_IN_HAND)
                .expectTurn(1, InHand.ANYWHERE);
    }

    @ParameterizedTest
    @CsvSource({"13, At the table", "14, Needs 1 snooker", "19, Needs 1 snooker", "20, Needs 2 snookers"})
    void theScoreboardCountsTheSnookersNeeded(int deficit, String standing) {
        Scene scene = withPoints(colours(PINK, BLACK), 0, deficit);
        assertThat(SNOOKER.standing(scene.now, 0)).isEqualTo(standing);
        assertThat(SNOOKER.standing(scene.now, 1)).isEqualTo("Leads by " + deficit);
    }

    @Test
    void noSnookerHelpsOnTheLastBlack() {
        assertThat(SNOOKER.standing(withPoints(colours(BLACK), 0, 7).now, 0)).isEqualTo("At the table");
        assertThat(SNOOKER.standing(withPoints(colours(BLACK), 0, 8).now, 0)).isEqualTo("Cannot catch up");
    }

    @Test
    void theLastBlackCountsAsMadeByThePotAndNotByWhoWinsTheFrame() {
        Scene behind = withPoints(colours(BLACK), 0, 20);
        Visit pot = Visit.of(behind.now, behind.shoot(pot(BLACK, BLACK)).expectWinner(1).verdict);
        assertThat(List.of(pot.successes(), pot.balls())).containsExactly(1, 1);
        Scene ahead = withPoints(colours(BLACK), 20, 0);
        Visit foul = Visit.of(ahead.now, ahead.shoot(NOTHING).expectWinner(0).verdict);
        assertThat(List.of(foul.successes(), foul.fouls())).containsExactly(0, 1);
    }

    @Test
    void aFrameCanBeConcededEvenWithAQuestionOpen() {
        frame().shoot(NOTHING)
                .play(new Move.Concede())
                .expectWinner(0)
                .expectScore(1, 0)
                .expectChoices();
    }
}
