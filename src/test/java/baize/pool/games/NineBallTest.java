package baize.pool.games;

import static baize.pool.match.Scene.TABLE;
import static baize.pool.match.Scene.hit;
import static baize.pool.match.Scene.pot;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Refusal;
import baize.pool.match.Scene;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import baize.pool.physics.Cue;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Ruling;
import baize.pool.rules.Table;
import baize.pool.rules.Tally;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NineBallTest {
    private static Scene breaking() {
        return Scene.breaking(TestGames.NINE_BALL);
    }

    private static Scene midRack() {
        return new Scene(Setup.of(TestGames.NINE_BALL).target(2), 3, 5, 9);
    }

    @Test
    void theRackIsADiamondWithTheOneInFrontAndTheNineOnTheFootSpot() {
        for (int seed = 0; seed < 50; seed++) {
            Layout rack = new NineBall().rack(new Terms(TABLE, 1, Set.of(), 0), Seeds.random(seed));
            assertThat(rack.at(9)).isEqualTo(TABLE.footSpot());
            assertThat(rack.behind(1.83)).isEqualTo(BallSet.of(1));
            assertThat(Stream.of(1.88, 1.93, 1.98, 2.03).map(y -> rack.behind(y).size()))
                    .containsExactly(3, 6, 8, 9);
        }
    }

    @Test
    void theBreakHitsTheOneFirstAndDropsABallOrSendsFourToARail() {
        breaking().expectBreakBy(0).shoot(hit(1, 1, 2, 3, 4)).expectLegal().expectTurn(1, InHand.NONE);
        breaking().shoot(pot(1, 5)).expectTurn(0, InHand.NONE);
        breaking().shoot(pot(2, 5)).expectFoul(Foul.WRONG_BALL);
        breaking().shoot(hit(1, 0, 1, 2, 3)).expectFoul(Foul.ILLEGAL_BREAK).expectChoices();
    }

    @Test
    void theOptionalThreeBallRuleLetsTheOpponentHandAWeakBreakBack() {
        Supplier<Scene> strict =
                () -> Scene.breaking(Setup.of(TestGames.NINE_BALL).options(Set.of("threeBallBreak")));
        strict.get()
                .shoot(facts -> pot(1, 5).apply(facts).headString(1).headString(2))
                .expect(Ruling.POTTED);
        Scene weak = strict.get()
                .shoot(facts -> pot(1, 9).apply(facts).headString(9).headString(2))
                .expect(Ruling.MISSED);
        weak.expectLegal().expectTurn(1, InHand.NONE).choose(Choice.HAND_BACK).expectTurn(0, InHand.NONE);
        assertThat(weak.ballsUp()).isEqualTo(9);
    }

    @Test
    void theLowestBallIsHitFirstAndAnyBallKeepsTheTurn() {
        assertThat(midRack().check(Declaration.NONE)).isEmpty();
        assertThat(midRack().check(Declaration.SAFETY)).contains(Refusal.SAFETY_NOT_ALLOWED);
        midRack().shoot(pot(3, 5)).expectTurn(0, InHand.NONE);
        midRack().shoot(pot(5, 3)).expectFoul(Foul.WRONG_BALL);
        midRack().shoot(hit(3, 3)).expectTurn(1, InHand.NONE);
    }

    @Test
    void theNineWinsOnTheBreakOrByCombinationButNotOnAPushOut() {
        breaking().shoot(pot(1, 9)).expectWinner(0);
        assertThat(midRack().shoot(pot(3, 9)).expectWinner(0).now.matchWinner()).isEmpty();
        breaking().shoot(pot(1, 2)).shoot(Declaration.PUSH_OUT, pot(1, 9)).expectTurn(1, InHand.NONE);
    }

    @Test
    void aPushOutFollowsOnlyACleanBreakAndTheOpponentChoosesWhoShoots() {
        assertThat(breaking().check(Declaration.PUSH_OUT)).contains(Refusal.PUSH_OUT_NOT_ALLOWED);
        assertThat(breaking().shoot(pot(1, 2, 0)).check(Declaration.PUSH_OUT)).contains(Refusal.PUSH_OUT_NOT_ALLOWED);
        assertThat(breaking().shoot(hit(1, 1, 2, 3, 4)).check(Declaration.PUSH_OUT))
                .isEmpty();
        Supplier<Scene> broken = () -> breaking().shoot(pot(1, 2));
        assertThat(broken.get().shoot(pot(1, 1)).check(Declaration.PUSH_OUT)).contains(Refusal.PUSH_OUT_NOT_ALLOWED);
        Scene pushed = broken.get()
                .shoot(Declaration.PUSH_OUT, facts -> facts)
                .expectLegal()
                .expectTurn(1, InHand.NONE);
        assertThat(pushed.choose(Choice.HAND_BACK)
                        .expectTurn(0, InHand.NONE)
                        .now
                        .pushOutAllowed())
                .isFalse();
        broken.get()
                .shoot(Declaration.PUSH_OUT, hit(7))
                .choose(Choice.PLAY_AS_IT_LIES)
                .expectTurn(1, InHand.NONE);
        broken.get()
                .shoot(Declaration.PUSH_OUT, pot(7, 0))
                .expectFoul(Foul.SCRATCH)
                .expectChoices();
    }

    @Test
    void onlyTheNineIsEverSpotted() {
        Scene scene = midRack().shoot(pot(3, 3, 9, 0)).expectTurn(1, InHand.ANYWHERE);
        assertThat(scene.now.layout().objectBalls()).isEqualTo(BallSet.of(5, 9));
        assertThat(scene.at(9)).isEqualTo(TABLE.footSpot());
        Scene pushed = breaking().shoot(pot(1, 2)).shoot(Declaration.PUSH_OUT, pot(4, 4, 9));
        assertThat(pushed.referee.ballsDown(pushed.now)).isEqualTo(BallSet.of(2, 4));
    }

    @Test
    void anyFoulGivesBallInHandAnywhereOnTheBreakToo() {
        breaking().shoot(pot(1, 2, 0)).expectTurn(1, InHand.ANYWHERE);
        breaking().shoot(hit(1)).expectTurn(1, InHand.ANYWHERE);
        midRack().shoot(hit(3)).expectTurn(1, InHand.ANYWHERE);
    }

    @Test
    void threeFoulsInARowLoseTheRackAfterAWarning() {
        Scene scene = midRack().shoot(hit(5)).shoot(hit(3, 3));
        assertThat(scene.now.onTwoFouls()).isFalse();
        assertThat(scene.shoot(hit(5)).shoot(hit(3, 3)).now.onTwoFouls()).isTrue();
        scene.shoot(hit(5)).expect(Ruling.LOST).expectWinner(1);
        assertThat(scene.play(new Move.NextRack()).now.fouls()).isEqualTo(Tally.ZERO);
    }

    @Test
    void aLegalShotResetsTheFouls() {
        Scene scene = midRack();
        for (int firstHit : new int[] {5, 5, 3, 5}) {
            scene.shoot(hit(firstHit, 0)).shoot(hit(3, 3));
        }
        assertThat(scene.now.fouls()).isEqualTo(new Tally(1, 0));
    }

    @Test
    void afterAWeakBreakOnlyTheBreakerWhoHasItHandedBackMayPushOut() {
        Supplier<Scene> weak =
                () -> Scene.breaking(Setup.of(TestGames.NINE_BALL).options(Set.of("threeBallBreak")))
                        .shoot(pot(1, 5));

        assertThat(weak.get()
                        .choose(Choice.PLAY_AS_IT_LIES)
                        .expectTurn(1, InHand.NONE)
                        .check(Declaration.PUSH_OUT))
                .contains(Refusal.PUSH_OUT_NOT_ALLOWED);
        assertThat(weak.get()
                        .choose(Choice.HAND_BACK)
                        .expectTurn(0, InHand.NONE)
                        .check(Declaration.PUSH_OUT))
                .isEmpty();
    }

    @Test
    void theGamesOwnRackBreaksLegallyFromTheSideUnderTheRealModel() {
        Point side = new Point(1.1, 0.62);
        List<Verdict> verdicts = LongStream.range(0, 200)
                .mapToObj(seed -> {
                    Match match = Match.start(Setup.of(TestGames.NINE_BALL)
                                    .physics(Physics.REAL)
                                    .table(Table.TOURNAMENT)
                                    .seed(seed)
                                    .build())
                            .play(List.of(Move.Choose.of(Choice.BREAK_FIRST), new Move.Place(0, side)));
                    Point one = match.position().layout().at(1);
                    Strike square = Strike.of(7, Math.atan2(one.y() - side.y(), one.x() - side.x()))
                            .withCue(Cue.BREAK);
                    return match.play(
                                    new Move.Shoot(match.referee().cleared(match.position(), square), Declaration.NONE))
                            .lastShot()
                            .orElseThrow()
                            .verdict();
                })
                .toList();

        assertThat(verdicts)
                .filteredOn(verdict -> verdict.foul() == Foul.ILLEGAL_BREAK || verdict.foul() == Foul.OFF_TABLE)
                .hasSizeLessThan(2);
        assertThat(verdicts.stream().map(Verdict::pocketed).distinct())
                .as("the racks differ")
                .hasSizeGreaterThan(10);
    }
}
