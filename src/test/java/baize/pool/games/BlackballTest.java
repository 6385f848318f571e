package baize.pool.games;

import static baize.pool.match.Scene.hit;
import static baize.pool.match.Scene.pot;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Refusal;
import baize.pool.match.Scene;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.rules.Choice;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Ruling;
import java.util.Comparator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One test a rule, from made-up events. */
class BlackballTest {
    private static final Game BLACKBALL = Games.named("blackball");
    private static final int RED = 1;
    private static final int BLACK = 8;
    private static final int YELLOW = 9;

    /** Between the centres of the cue ball and a ball that it touches. */
    private static final double REACH = 0.0492;

    private static Scene breaking() {
        return Scene.opening(Setup.of(BLACKBALL));
    }

    private static Scene open() {
        return breaking()
                .inPlay(0.2, 0.6, RED, 2, BLACK, YELLOW, 10)
                .put(RED, 0.2, 1)
                .put(2, 0.2, 1.2)
                .put(YELLOW, 0.7, 1)
                .put(10, 0.7, 1.2);
    }

    private static Scene onReds() {
        return open().change(draft -> draft.setState(new Blackball.Sides(Blackball.Colour.REDS, false)));
    }

    private static Scene breakSending(double y, int... balls) {
        Scene scene = breaking();
        Layout rest = scene.now.layout();
        for (int ball : balls) {
            rest = rest.with(ball, new Point(0.1 * ball, y));
        }
        Layout stopped = rest;
        return scene.shoot(facts -> facts.hit(RED, 1).restingAt(stopped));
    }

    private static void expectColour(Scene scene, String ofFirstPlayer) {
        assertThat(BLACKBALL.standing(scene.now, 0)).isEqualTo(ofFirstPlayer);
    }

    @Test
    void theBlackIsRackedOnItsSpotAndBaulkIsAFifthOfTheTable() {
        Scene scene = breaking().expectBreakBy(0).expectTurn(0, InHand.BAULK);
        assertThat(scene.at(BLACK).distanceTo(new Point(0.457, 1.829 - 0.457))).isLessThan(0.001);
        String pattern = scene.now.layout().balls().stream()
                .skip(1)
                .sorted(Comparator.<Ball>comparingLong(ball -> Math.round(100 * ball.y()))
                        .thenComparingDouble(Ball::x))
                .map(ball -> BLACKBALL.ballName(ball.id()).split(" ")[1].substring(0, 1))
                .collect(Collectors.joining());
        assertThat(pattern).isEqualTo("r" + "yr" + "rby" + "yryr" + "ryyry");
        assertThat(scene.checkPlacement(0.1, 0.3658)).isEmpty();
        assertThat(scene.checkPlacement(0.1, 0.367)).hasValue(Refusal.OUTSIDE_BAULK);
        assertThat(scene.referee.isCalled(scene.now)).isFalse();
    }

    @Test
    void theSmallerCueBallMayStandNearerToACushionOrABall() {
        Scene scene = breaking().put(RED, 0.3, 0.2);
        assertThat(scene.checkPlacement(0.024, 0.2)).isEmpty();
        assertThat(scene.checkPlacement(0.0237, 0.2)).hasValue(Refusal.OFF_THE_TABLE);
        assertThat(scene.checkPlacement(0.3 + REACH, 0.2)).isEmpty();
        assertThat(scene.checkPlacement(0.299 + REACH, 0.2)).hasValue(Refusal.OVERLAPS_BALL);
    }

    @Test
    void aBreakPotsOrSendsTwoBallsWhollyPastTheMiddle() {
        breaking().shoot(pot(RED, YELLOW)).expectLegal().expectTurn(0, InHand.NONE);
        breakSending(0.88, 1, 2).expectLegal().expectTurn(1, InHand.NONE);
        breakSending(0.5, 1).expectFoul(Foul.ILLEGAL_BREAK);
        Scene weak = breakSending(0.9, 1, 2)
                .expectChoices(Choice.PLAY_AS_IT_LIES, Blackball.FROM_BAULK, Choice.RERACK_AND_BREAK);
        assertThat(Blackball.hasFreeShot(weak.now)).isTrue();
        weak.choose(Choice.RERACK_AND_BREAK).expectBreakBy(1);
    }

    @Test
    void theBlackOnTheBreakMeansANewRackEvenWithAScratch() {
        breaking().shoot(pot(RED, BLACK)).expectLegal().expectBreakBy(0);
        breaking().shoot(pot(RED, BLACK, 0)).expectLegal().expectBreakBy(0);
    }

    @Test
    void pottingOneColourAloneDecidesTheGroups() {
        expectColour(open().shoot(pot(RED, YELLOW)).expectTurn(0, InHand.NONE), "Yellows");
        expectColour(open().shoot(hit(RED, RED)).shoot(pot(YELLOW, YELLOW)), "Reds");
        expectColour(open().shoot(pot(RED, RED, YELLOW)).expectTurn(0, InHand.NONE), "Open table");
        expectColour(breaking().shoot(pot(RED, RED)), "Open table");
        expectColour(open().shoot(pot(RED, RED, 0)).shoot(pot(YELLOW, YELLOW)), "Open table");
    }

    @Test
    void yourColourIsHitFirstAndThenABallReachesACushionUnlessYouAreSnookered() {
        onReds().shoot(hit(YELLOW, YELLOW)).expectFoul(Foul.WRONG_BALL);
        open().shoot(hit(BLACK, BLACK)).expectFoul(Foul.WRONG_BALL);
        onReds().shoot(hit(RED)).expectFoul(Foul.NO_RAIL);
        onReds().put(YELLOW, 0.2, 0.7).shoot(hit(RED)).expectLegal();
        onReds().put(YELLOW, 0.245, 0.7).shoot(hit(RED)).expectFoul(Foul.NO_RAIL);
    }

    @Test
    void anOpponentsBallMayDropOnlyWithYourOwn() {
        onReds().shoot(pot(RED, YELLOW, RED)).expectLegal().expectTurn(0, InHand.NONE);
        onReds().shoot(pot(RED, YELLOW)).expectFoul(Foul.WRONG_POT);
        onReds().shoot(pot(RED, RED, 0))
                .expectFoul(Foul.SCRATCH)
                .expectTurn(1, InHand.BAULK)
                .expectChoices();
    }

    @Test
    void aFoulGivesAFreeShotOnAnyBallAndThenAVisit() {
        Supplier<Scene> fouled =
                () -> onReds().shoot(hit(RED)).expectChoices(Choice.PLAY_AS_IT_LIES, Blackball.FROM_BAULK);
        Scene scene = fouled.get().choose(Choice.PLAY_AS_IT_LIES).expectTurn(1, InHand.NONE);
        assertThat(scene.at(0)).isEqualTo(new Point(0.2, 0.6));
        scene.shoot(hit(BLACK, BLACK))
                .expectLegal()
                .expectTurn(1, InHand.NONE)
                .shoot(hit(RED, RED))
                .expectFoul(Foul.WRONG_BALL);
        fouled.get()
                .choose(Blackball.FROM_BAULK)
                .expectTurn(1, InHand.BAULK)
                .put(RED, 0.2, 0.1)
                .shoot(pot(RED, RED))
                .expectLegal()
                .expectTurn(1, InHand.NONE);
    }

    @Test
    void aTouchingBallThatIsOnCountsAsHit() {
        onReds().put(RED, 0.2, 0.6 + REACH).shoot(facts -> facts.rail(0, 1)).expectLegal();
        onReds().put(RED, 0.2, 0.6 + REACH).shoot(facts -> facts).expectFoul(Foul.NO_RAIL);
        onReds().put(RED, 0.2, 0.6 + REACH)
                .shoot(facts -> facts.hit(RED, 0).rail(RED, 1))
                .expectFoul(Foul.PUSH);
        onReds().put(YELLOW, 0.2, 0.6 + REACH).shoot(facts -> facts.rail(0, 1)).expectFoul(Foul.NO_CONTACT);
    }

    @Test
    void theBlackWinsOnlyWithNoneOfYoursLeftAndNoFoul() {
        onReds().shoot(pot(RED, RED, BLACK)).expectWinner(1);
        open().shoot(pot(RED, BLACK)).expectWinner(1);
        onReds().shoot(pot(RED, RED, 2, BLACK)).expectWinner(0);
        onReds().shoot(pot(RED, RED, 2)).shoot(pot(BLACK, BLACK, YELLOW)).expectWinner(0);
        onReds().shoot(pot(RED, RED, 2)).shoot(pot(BLACK, BLACK, 0)).expectWinner(1);
    }

    @Test
    void aBallOffTheTableIsSpotted() {
        Scene scene =
                onReds().shoot(facts -> facts.hit(RED, 1).leaveTable(BLACK)).expectFoul(Foul.OFF_TABLE);
        assertThat(scene.at(BLACK)).isEqualTo(scene.referee.table().footSpot());
    }

    @Test
    void aStalemateOrNoLegalShotMeansANewRackForTheSameBreaker() {
        Scene scene = onReds();
        IntStream.range(0, 20).forEach(shot -> scene.shoot(shot % 2 == 0 ? hit(RED, RED) : hit(YELLOW, YELLOW)));
        scene.expect(Ruling.STALEMATE).expectBreakBy(0);
        Scene walledIn = onReds().put(0, 0.0238, 0.6)
                .put(RED, 0.04, 0.655)
                .put(2, 0.04, 0.545)
                .put(BLACK, 0.08, 0.6);
        walledIn.shoot(hit(RED, RED))
                .expect(Ruling.STALEMATE, Blackball.NO_LEGAL_SHOT)
                .expectBreakBy(0);
    }

    @Test
    void aFreeShotCanEndInAStalemateToo() {
        Scene scene = onReds();
        IntStream.range(0, 18).forEach(shot -> scene.shoot(shot % 2 == 0 ? hit(RED, RED) : hit(YELLOW, YELLOW)));
        scene.shoot(facts -> facts).choose(Choice.PLAY_AS_IT_LIES).shoot(hit(RED, RED));
        assertThat(scene.expect(Ruling.STALEMATE).words).startsWith("Stalemate");

        onReds().shoot(facts -> facts)
                .choose(Choice.PLAY_AS_IT_LIES)
                .put(0, 0.0238, 0.6)
                .put(RED, 0.04, 0.655)
                .put(2, 0.04, 0.545)
                .put(BLACK, 0.08, 0.6)
                .shoot(hit(RED, RED))
                .expect(Ruling.STALEMATE, Blackball.NO_LEGAL_SHOT);
    }
}
