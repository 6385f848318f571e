package baize.pool.rules;

import static baize.pool.rules.Scene.OTHER;
import static baize.pool.rules.Scene.RADIUS;
import static baize.pool.rules.Scene.TABLE;
import static baize.pool.rules.Scene.call;
import static baize.pool.rules.Scene.hit;
import static baize.pool.rules.Scene.pot;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.physics.Ball;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class EightBallRulesTest {
    private static Scene breaking() {
        return Scene.breaking(Game.EIGHT_BALL);
    }

    private static Scene open() {
        return Scene.of(Game.EIGHT_BALL, 1, 2, 8, 9, 10);
    }

    private static Scene onTheEight() {
        return Scene.of(Game.EIGHT_BALL, 8, 9).onSolids();
    }

    @Test
    void theRackIsTightWithTheEightInTheMiddleAndOneOfEachGroupInTheCorners() {
        Set<Integer> apexBalls = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            Layout rack = new Racks(TABLE).full(Game.EIGHT_BALL, Seeds.random(seed));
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
        breaking().shoot(pot(1, 9, 10)).expectTurn(0, InHand.NONE).expectGroup(Group.OPEN);
        breaking().shoot(hit(1, 1, 2, 3, 4)).expectTurn(1, InHand.NONE);
    }

    @Test
    void theEightOnACleanBreakIsSpottedOrBrokenAgain() {
        Scene scene = breaking()
                .shoot(pot(1, 8))
                .expectTurn(0, InHand.NONE)
                .expectChoices(Choice.SPOT_EIGHT, Choice.RERACK_AND_BREAK);
        assertThat(scene.choose(Choice.SPOT_EIGHT).expectTurn(0, InHand.NONE).ballsUp())
                .isEqualTo(15);
        breaking().shoot(pot(1, 8, 3)).choose(Choice.RERACK_AND_BREAK).expectBreakBy(0);
    }

    @Test
    void theEightOnAFoulBreakGivesTheOpponentTheChoice() {
        Scene scene = breaking().shoot(pot(1, 8, 0)).expectChoices(Choice.SPOT_EIGHT, Choice.RERACK_AND_BREAK);
        assertThat(scene.choose(Choice.SPOT_EIGHT).expectTurn(1, InHand.KITCHEN).ballsUp())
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
        foul.get().choose(Choice.BALL_IN_HAND).expectTurn(1, InHand.KITCHEN);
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
        open().shoot(call(9), pot(1, 2, 9)).expectTurn(0, InHand.NONE).expectGroup(Group.STRIPES);
        open().shoot(call(1), hit(1, 1)).shoot(call(1), pot(1, 1)).expectGroup(Group.STRIPES);
        open().shoot(call(1), pot(8, 1)).expectFoul(Foul.WRONG_BALL).expectGroup(Group.OPEN);
        open().shoot(call(1), pot(1, 2)).expectGroup(Group.OPEN);
        open().shoot(call(1), pot(1, 1, 0)).expectGroup(Group.OPEN);
        open().shoot(Declaration.SAFETY, pot(1, 1)).expectGroup(Group.OPEN);
    }

    @Test
    void onAnOpenTableAGroupThatIsDownMayBeClaimedForTheEight() {
        assertThat(open().check(call(8))).contains(Refusal.BAD_CALL);
        Supplier<Scene> solidsDown = () -> Scene.of(Game.EIGHT_BALL, 8, 9, 10);
        assertThat(solidsDown.get().check(call(8))).isEmpty();
        solidsDown.get().shoot(call(8), pot(8, 8)).expectWinner(0);
        solidsDown.get().shoot(call(8), hit(8, 8)).expectLegal().expectGroup(Group.OPEN);
        solidsDown.get().shoot(call(9), pot(9, 9)).expectGroup(Group.STRIPES);
        solidsDown.get().shoot(call(9), pot(8, 9)).expectFoul(Foul.WRONG_BALL);
    }

    @Test
    void ownGroupComesFirstAndTheEightOnlyOnceItWasClearedBeforeTheShot() {
        open().onSolids().shoot(call(1), pot(9, 1)).expectFoul(Foul.WRONG_BALL);
        Scene.of(Game.EIGHT_BALL, 1, 8, 9).onSolids().shoot(call(1), pot(8, 1)).expectFoul(Foul.WRONG_BALL);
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
                .expect(Ruling.LOST_EIGHT_ON_FOUL)
                .expectWinner(1);
        onTheEight().shoot(call(8), pot(9, 8)).expect(Ruling.LOST_EIGHT_ON_FOUL);
        open().shoot(call(1), pot(1, 1, 8)).expect(Ruling.LOST_EIGHT_EARLY).expectScore(0, 1);
        Scene.of(Game.EIGHT_BALL, 1, 8, 9)
                .onSolids()
                .shoot(call(1), pot(1, 1, 8))
                .expect(Ruling.LOST_EIGHT_EARLY);
        onTheEight().shoot(call(8), facts -> facts.hit(8, 1).drop(8, OTHER)).expect(Ruling.LOST_EIGHT_UNCALLED);
        onTheEight().shoot(Declaration.SAFETY, pot(8, 8)).expectWinner(1);
        onTheEight().shoot(call(8), pot(8, 0)).expectTurn(1, InHand.ANYWHERE);
    }

    @Test
    void theCasualGameHasNoCalls() {
        Scene scene = new Scene(Setup.of(Game.EIGHT_BALL).casual(true), 1, 2, 8, 9, 10, 11);
        assertThat(scene.check(Declaration.NONE)).isEmpty();
        scene.shoot(pot(1, 9, 1)).expectGroup(Group.STRIPES).expectTurn(0, InHand.NONE);
        scene.shoot(pot(10, 2)).expect(Ruling.UNCALLED).expectTurn(1, InHand.NONE);
        scene.shoot(facts -> facts.hit(8, 1).drop(8, OTHER)).expectWinner(1);
    }
}
