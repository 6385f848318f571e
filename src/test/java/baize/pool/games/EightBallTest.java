package baize.pool.games;

import static baize.pool.match.Scene.OTHER;
import static baize.pool.match.Scene.RADIUS;
import static baize.pool.match.Scene.TABLE;
import static baize.pool.match.Scene.call;
import static baize.pool.match.Scene.hit;
import static baize.pool.match.Scene.pot;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Refusal;
import baize.pool.match.Scene;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Ruling;
import baize.pool.rules.Terms;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class EightBallTest {
    private static Scene breaking() {
        return Scene.breaking(TestGames.EIGHT_BALL);
    }

    private static Scene open() {
        return Scene.of(TestGames.EIGHT_BALL, 1, 2, 8, 9, 10);
    }

    private static Scene onTheEight() {
        return Scene.of(TestGames.EIGHT_BALL, 8, 9).onSolids();
    }

    @Test
    void theRackIsTightWithTheEightInTheMiddleAndOneOfEachGroupInTheCorners() {
        Set<Integer> apexBalls = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            Layout rack = new EightBall().rack(new Terms(TABLE, 1, Set.of(), 0), Seeds.random(seed));
            List<Ball> byRow = rack.balls().stream()
                    .sorted(Comparator.comparingDouble(ball -> 100 * ball.y() + ball.x()))
                    .toList();
            assertThat(byRow).hasSize(15);
            assertThat(byRow.get(0).position()).isEqualTo(TABLE.footSpot());
            assertThat(byRow.get(4).id()).isEqualTo(8);
            assertThat(List.of(
                            Group.of(byRow.get(10).id()), Group.of(byRow.get(14).id())))
                    .containsOnly(Group.SOLIDS, Group.STRIPES);
            assertThat(byRow)
                    .allMatch(ball -> rack.crowds(ball.position(), 2 * RADIUS + 1e-12, ball.id()))
                    .noneMatch(ball -> rack.crowds(ball.position(), 2 * RADIUS - 1e-12, ball.id()));
            apexBalls.add(byRow.get(0).id());
        }
        assertThat(apexBalls).hasSize(14);
    }

    @Test
    void aBreakIsUncalledAndLegalIfABallDropsOrFourReachARail() {
        assertThat(breaking().expectBreakBy(0).check(Declaration.NONE)).isEmpty();
        breaking().shoot(hit(8, 1, 2, 3, 9)).expectLegal();
        breaking().shoot(pot(1, 2)).expectLegal();
        breaking().shoot(hit(1, 0, 1, 2, 3)).expectFoul(Foul.ILLEGAL_BREAK);
    }

    @Test
    void anIllegalBreakGivesTheOpponentThreeChoices() {
        Supplier<Scene> weak = () -> breaking().shoot(hit(1, 1));
        weak.get().expectChoices(Choice.PLAY_AS_IT_LIES, Choice.RERACK_AND_BREAK, Choice.RERACK_FOR_BREAKER);
        assertThat(weak.get().check(call(1))).contains(Refusal.CHOICE_PENDING);
        assertThat(weak.get()
                        .choose(Choice.PLAY_AS_IT_LIES)
                        .expectTurn(1, InHand.NONE)
                        .now
                        .breakShot())
                .isFalse();
        weak.get().choose(Choice.RERACK_AND_BREAK).expectBreakBy(1);
        weak.get().choose(Choice.RERACK_FOR_BREAKER).expectBreakBy(0);
        breaking()
                .shoot(pot(1, 0))
                .expectFoul(Foul.ILLEGAL_BREAK)
                .choose(Choice.PLAY_AS_IT_LIES)
                .expectTurn(1, InHand.KITCHEN);
    }

    @Test
    void theBreakerContinuesIfABallDropsAndTheTableStaysOpen() {
        breaking().shoot(pot(1, 9, 10)).expectTurn(0, InHand.NONE).expectGroup("open");
        breaking().shoot(hit(1, 1, 2, 3, 4)).expectTurn(1, InHand.NONE);
    }

    @Test
    void theEightOnACleanBreakIsSpottedOrBrokenAgain() {
        Scene scene = breaking()
                .shoot(pot(1, 8))
                .expectTurn(0, InHand.NONE)
                .expectChoices(EightBall.SPOT_EIGHT, Choice.RERACK_AND_BREAK);
        assertThat(scene.choose(EightBall.SPOT_EIGHT).expectTurn(0, InHand.NONE).ballsUp())
                .isEqualTo(15);
        breaking().shoot(pot(1, 8, 3)).choose(Choice.RERACK_AND_BREAK).expectBreakBy(0);
    }

    @Test
    void theEightOnAFoulBreakGivesTheOpponentTheChoice() {
        Scene scene = breaking().shoot(pot(1, 8, 0)).expectChoices(EightBall.SPOT_EIGHT, Choice.RERACK_AND_BREAK);
        assertThat(scene.choose(EightBall.SPOT_EIGHT)
                        .expectTurn(1, InHand.KITCHEN)
                        .ballsUp())
                .isEqualTo(15);
        breaking().shoot(pot(1, 8, 0)).choose(Choice.RERACK_AND_BREAK).expectBreakBy(1);
    }

    @Test
    void anyOtherFoulOnTheBreakGivesTheKitchenNotTheWholeTable() {
        Scene scratch = breaking()
                .shoot(pot(1, 3, 0))
                .expectFoul(Foul.SCRATCH)
                .expectTurn(1, InHand.KITCHEN)
                .expectChoices();
        assertThat(scratch.now.layout().has(3)).isFalse();
        Supplier<Scene> foul =
                () -> breaking().put(1, 0.2, 0.2).shoot(pot(1, 1)).expectFoul(Foul.KITCHEN);
        foul.get().choose(Choice.PLAY_AS_IT_LIES).expectTurn(1, InHand.NONE);
        foul.get().choose(EightBall.BALL_IN_HAND).expectTurn(1, InHand.KITCHEN);
    }

    @Test
    void everyLaterShotIsCalledOrASafetyWhoseBallsStayDown() {
        assertThat(open().check(Declaration.NONE)).contains(Refusal.CALL_NEEDED);
        assertThat(open().check(Declaration.SAFETY)).isEmpty();
        assertThat(open().onSolids().check(call(9))).contains(Refusal.BAD_CALL);
        Scene scene = open().onSolids()
                .shoot(Declaration.SAFETY, pot(1, 1))
                .expect(Ruling.SAFETY)
                .expectTurn(1, InHand.NONE);
        assertThat(scene.now.layout().has(1)).isFalse();
    }

    @Test
    void onAnOpenTableTheCalledBallGivesTheGroup() {
        open().shoot(call(9), pot(1, 2, 9)).expectTurn(0, InHand.NONE).expectGroup("stripes");
        open().shoot(call(1), hit(1, 1)).shoot(call(1), pot(1, 1)).expectGroup("stripes");
        open().shoot(call(1), pot(8, 1)).expectFoul(Foul.WRONG_BALL).expectGroup("open");
        open().shoot(call(1), pot(1, 2)).expectGroup("open");
        open().shoot(call(1), pot(1, 1, 0)).expectGroup("open");
        open().shoot(Declaration.SAFETY, pot(1, 1)).expectGroup("open");
    }

    @Test
    void onAnOpenTableAGroupThatIsDownMayBeClaimedForTheEight() {
        assertThat(open().check(call(8))).contains(Refusal.BAD_CALL);
        Supplier<Scene> solidsDown = () -> Scene.of(TestGames.EIGHT_BALL, 8, 9, 10);
        assertThat(solidsDown.get().check(call(8))).isEmpty();
        solidsDown.get().shoot(call(8), pot(8, 8)).expectWinner(0);
        solidsDown.get().shoot(call(8), hit(8, 8)).expectLegal().expectGroup("open");
        solidsDown.get().shoot(call(9), pot(9, 9)).expectGroup("stripes");
        solidsDown.get().shoot(call(9), pot(8, 9)).expectFoul(Foul.WRONG_BALL);
    }

    @Test
    void ownGroupComesFirstAndTheEightOnlyOnceItWasClearedBeforeTheShot() {
        open().onSolids().shoot(call(1), pot(9, 1)).expectFoul(Foul.WRONG_BALL);
        Scene.of(TestGames.EIGHT_BALL, 1, 8, 9)
                .onSolids()
                .shoot(call(1), pot(8, 1))
                .expectFoul(Foul.WRONG_BALL);
        onTheEight().shoot(call(8), hit(8, 8)).expectLegal();
        onTheEight().shoot(call(8), hit(9, 8)).expectFoul(Foul.WRONG_BALL);
    }

    @Test
    void onlyTheCalledBallInItsPocketKeepsTheTurnAndNothingIsSpotted() {
        assertThat(open().onSolids()
                        .shoot(call(1), pot(1, 1, 9))
                        .expectTurn(0, InHand.NONE)
                        .ballsUp())
                .isEqualTo(3);
        assertThat(open().onSolids()
                        .shoot(call(1), pot(1, 2, 9))
                        .expectLegal()
                        .expectTurn(1, InHand.NONE)
                        .ballsUp())
                .isEqualTo(3);
        open().onSolids().shoot(call(9), pot(1, 9)).expectLegal().expectTurn(1, InHand.NONE);
    }

    @Test
    void aFoulGivesBallInHandAnywhereAndThreeCostNothingMore() {
        Scene scene = open().onSolids();
        for (int foul = 0; foul < 8; foul++) {
            assertThat(scene.shoot(Declaration.SAFETY, facts -> facts)
                            .expectTurn(1 - foul % 2, InHand.ANYWHERE)
                            .now
                            .onTwoFouls())
                    .isFalse();
        }
    }

    @Test
    void theEightInItsCalledPocketWins() {
        Scene scene =
                onTheEight().shoot(call(8), pot(8, 8, 9)).expect(Ruling.WON).expectScore(1, 0);
        assertThat(scene.now.matchWinner()).hasValue(0);
    }

    @Test
    void theEightDownAnyOtherWayLosesButAScratchBesideItDoesNot() {
        onTheEight()
                .shoot(call(8), pot(8, 8, 0))
                .expect(Ruling.LOST, EightBall.EIGHT_ON_FOUL)
                .expectWinner(1);
        onTheEight().shoot(call(8), pot(9, 8)).expect(Ruling.LOST, EightBall.EIGHT_ON_FOUL);
        open().shoot(call(1), pot(1, 1, 8))
                .expect(Ruling.LOST, EightBall.EIGHT_EARLY)
                .expectScore(0, 1);
        Scene.of(TestGames.EIGHT_BALL, 1, 8, 9)
                .onSolids()
                .shoot(call(1), pot(1, 1, 8))
                .expect(Ruling.LOST, EightBall.EIGHT_EARLY);
        onTheEight()
                .shoot(call(8), facts -> facts.hit(8, 1).drop(8, OTHER))
                .expect(Ruling.LOST, EightBall.EIGHT_UNCALLED);
        onTheEight().shoot(Declaration.SAFETY, pot(8, 8)).expectWinner(1);
        onTheEight().shoot(call(8), pot(8, 0)).expectTurn(1, InHand.ANYWHERE);
    }

    @Test
    void theCasualGameHasNoCalls() {
        Scene scene = new Scene(Setup.of(TestGames.EIGHT_BALL).options(Set.of("casual")), 1, 2, 8, 9, 10, 11);
        assertThat(scene.check(Declaration.NONE)).isEmpty();
        scene.shoot(pot(1, 9, 1)).expectGroup("stripes").expectTurn(0, InHand.NONE);
        scene.shoot(pot(10, 2)).expect(Ruling.UNCALLED).expectTurn(1, InHand.NONE);
        scene.shoot(facts -> facts.hit(8, 1).drop(8, OTHER)).expectWinner(1);
    }
}
