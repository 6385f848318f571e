package baize.pool.match;

import static baize.pool.match.Scene.CALLED;
import static baize.pool.match.Scene.OTHER;
import static baize.pool.match.Scene.RADIUS;
import static baize.pool.match.Scene.TABLE;
import static baize.pool.match.Scene.call;
import static baize.pool.match.Scene.hit;
import static baize.pool.match.Scene.pot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.Games;
import baize.pool.games.TestGames;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Question;
import baize.pool.rules.Ruling;
import baize.pool.rules.Spots;
import baize.pool.rules.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that all three games share. */
class SharedRulesTest {
    private static final double UP = Math.PI / 2;

    private static Scene solids() {
        return Scene.of(TestGames.EIGHT_BALL, 1, 2, 8, 9, 10).onSolids();
    }

    private static Shot simulate(Scene scene, double speed, double heading) {
        return scene.referee.simulator().simulate(scene.now.layout().balls(), Strike.of(speed, heading));
    }

    @Test
    void theKitchenLiesBehindTheHeadStringAndABallsCentreDecides() {
        Scene scene = solids().inHand(InHand.KITCHEN);
        assertThat(TABLE.footSpot()).isEqualTo(new Point(0.635, 1.905));
        assertThat(scene.checkPlacement(0.5, 0.6349)).isEmpty();
        assertThat(scene.checkPlacement(0.5, 0.635)).contains(Refusal.OUTSIDE_KITCHEN);
    }

    @Test
    void aShotIsJudgedFromTheStateBeforeItAndTheOrderOfItsEvents() {
        solids().shoot(call(1), facts -> facts.hit(1, 1).hit(9, 2).rail(9, 1)).expectLegal();
        solids().shoot(call(1), facts -> facts.hit(9, 1).hit(1, 2).rail(9, 1)).expectFoul(Foul.WRONG_BALL);
        Scene.of(TestGames.NINE_BALL, 1, 2, 9).shoot(pot(1, 1)).expectLegal();
    }

    @Test
    void aPocketedBallHasReachedARailAndBreaksCountBallsNotContacts() {
        solids().shoot(call(1), pot(1, 9)).expectLegal();
        Scene.breaking(TestGames.EIGHT_BALL).shoot(hit(1, 2, 2, 2, 2, 0)).expectFoul(Foul.ILLEGAL_BREAK);
    }

    @Test
    void aFrozenBallDoesNotCountForItsOwnCushion() {
        Scene frozen = solids().put(0, 0.15, 1).put(1, RADIUS, 1);
        assertThat(frozen.referee
                        .judge(frozen.now, call(1), simulate(frozen, 0.25, Math.PI))
                        .foul())
                .isEqualTo(Foul.NO_RAIL);
        Scene loose = solids().put(0, 0.15, 1).put(1, RADIUS + 0.002, 1);
        assertThat(loose.referee
                        .judge(loose.now, call(1), simulate(loose, 0.25, Math.PI))
                        .foul())
                .isNull();
    }

    @Test
    void aScratchIsAFoulEvenIfTheCalledBallDrops() {
        solids().shoot(call(1), pot(1, 1, 0)).expectFoul(Foul.SCRATCH).expectTurn(1, InHand.ANYWHERE);
    }

    @Test
    void theFirstBallHitMustBeATargetButASimultaneousHitIsLegal() {
        solids().shoot(call(1), hit(9, 9)).expectFoul(Foul.WRONG_BALL);
        solids().shoot(call(1), facts -> facts.hit(9, 1).hit(1, 1).rail(1, 1)).expectLegal();
        solids().shoot(call(1), facts -> facts.hit(9, 1).hit(1, 1.001).rail(1, 1))
                .expectFoul(Foul.WRONG_BALL);
    }

    @Test
    void theSimulatorsSplitHitIsLegalWhicheverBallItResolvesFirst() {
        for (String group : List.of("solids", "stripes")) {
            Scene scene = solids().put(0, 0.6, 0.7)
                    .put(1, 0.56, 1)
                    .put(9, 0.64, 1)
                    .change(draft -> draft.setState(TestGames.groups(group)));
            assertThat(scene.referee
                            .judge(scene.now, Declaration.SAFETY, simulate(scene, 2, UP))
                            .foul())
                    .isNotEqualTo(Foul.WRONG_BALL);
        }
    }

    @Test
    void someBallMustReachARailAfterContact() {
        solids().shoot(call(1), facts -> facts.rail(0, 1)).expectFoul(Foul.NO_CONTACT);
        solids().shoot(call(1), facts -> facts.rail(0, 1).hit(1, 1)).expectFoul(Foul.NO_RAIL);
        solids().shoot(call(1), hit(1, 0)).expectLegal();
    }

    @Test
    void underTheSpinModelNoBallCanLeaveTheTableEvenAtFullPower() {
        Scene scene = Scene.breaking(TestGames.EIGHT_BALL);
        for (int degrees = 0; degrees < 360; degrees += 3) {
            assertThat(simulate(scene, 7, Math.toRadians(degrees)).balls())
                    .allMatch(ball -> ball.isPocketed() || TABLE.canRest(ball.x(), ball.y()));
        }
    }

    @Test
    void fromTheKitchenABallThereMayBeHitOnlyAfterCrossingTheString() {
        Supplier<Scene> kitchen = () -> solids().inHand(InHand.KITCHEN)
                .put(0, 0.3, 0.2)
                .put(1, 0.5, 0.5)
                .put(2, 0.9, 0.635);
        kitchen.get().shoot(call(1), hit(1, 1)).expectFoul(Foul.KITCHEN);
        kitchen.get()
                .shoot(call(1), facts -> facts.hit(1, 1).headString(0).rail(0, 1))
                .expectFoul(Foul.KITCHEN);
        kitchen.get()
                .shoot(
                        call(1),
                        facts -> facts.headString(0).rail(0, 1).hit(1, 1).rail(1, 1))
                .expectLegal();
        kitchen.get().shoot(call(2), hit(2, 2)).expectLegal();
        kitchen.get().inHand(InHand.ANYWHERE).shoot(call(1), hit(1, 1)).expectLegal();
    }

    @Test
    void withEveryTargetInTheKitchenTheNearestToTheStringMayBeSpotted() {
        Scene scene = solids().inHand(InHand.KITCHEN).put(0, 0.3, 0.2).put(1, 0.5, 0.3);
        assertThat(scene.referee.check(scene.now, new Move.SpotBall())).contains(Refusal.NOTHING_TO_SPOT);
        scene.put(2, 0.9, 0.5).play(new Move.SpotBall()).expectTurn(0, InHand.KITCHEN);
        assertThat(scene.at(2)).isEqualTo(TABLE.footSpot());
        assertThat(scene.at(1)).isEqualTo(new Point(0.5, 0.3));
    }

    @Test
    void ofSeveralFoulsOnlyTheFirstInOrderCounts() {
        solids().shoot(call(1), pot(9, 0)).expectFoul(Foul.SCRATCH);
        solids().shoot(call(1), facts -> facts.drop(0, OTHER)).expectFoul(Foul.SCRATCH);
        solids().shoot(call(1), hit(9)).expectFoul(Foul.WRONG_BALL);
        solids().inHand(InHand.KITCHEN).put(1, 0.5, 0.5).shoot(call(1), hit(1)).expectFoul(Foul.KITCHEN);
        Scene.of(TestGames.STRAIGHT, 1, 2, 3)
                .shoot(call(1), facts -> facts.drop(0, OTHER))
                .expectScore(-1, 0);
    }

    @Test
    void placementsOnABallOffTheTableOrWithoutBallInHandAreRefused() {
        assertThat(solids().checkPlacement(0.5, 0.5)).contains(Refusal.NOT_IN_HAND);
        Scene scene = solids().inHand(InHand.ANYWHERE).put(1, 0.5, 0.5);
        assertThat(scene.checkPlacement(0.55, 0.5)).contains(Refusal.OVERLAPS_BALL);
        assertThat(scene.checkPlacement(0.558, 0.5)).isEmpty();
        assertThat(scene.checkPlacement(0.301, 0.9)).isEmpty();
        assertThat(scene.checkPlacement(0.02, 0.5)).contains(Refusal.OFF_THE_TABLE);
        assertThat(scene.checkPlacement(Double.NaN, 0.5)).contains(Refusal.OFF_THE_TABLE);
        assertThat(scene.referee.checkPlacement(scene.now, 1, new Point(1, 1))).contains(Refusal.NOT_IN_HAND);
    }

    @Test
    void aCallIsOneBallAndOnePocketHoweverItGetsThere() {
        solids().shoot(
                        call(1),
                        facts -> facts.hit(2, 1)
                                .rail(1, 1)
                                .rail(1, 1)
                                .drop(9, OTHER)
                                .drop(1, CALLED))
                .expect(Ruling.POTTED);
        solids().shoot(call(1), facts -> facts.hit(1, 1).drop(1, OTHER)).expect(Ruling.UNCALLED);
    }

    @Test
    void theCallIsInferredFromTheAim() {
        Scene scene = solids().put(0, 0.6, 1.27).put(1, 0.9, 1.27);
        assertThat(scene.referee.infer(scene.now, simulate(scene, 1, 0))).isEqualTo(Declaration.calling(1, OTHER));
        assertThat(scene.referee.infer(scene.now, simulate(scene, 0.22, 0)))
                .as("too soft to drop")
                .isEqualTo(Declaration.calling(1, OTHER));
        scene.put(2, 1.1, 1.27);
        assertThat(scene.referee.infer(scene.now, simulate(scene, 0.7, 0)))
                .as("a combination")
                .isEqualTo(Declaration.calling(2, OTHER));
        scene.put(9, 0.75, 1.27);
        assertThat(scene.referee.infer(scene.now, simulate(scene, 1, 0))).isEqualTo(Declaration.SAFETY);
        Scene rack = Scene.breaking(TestGames.EIGHT_BALL);
        assertThat(rack.referee.infer(rack.now, simulate(rack, 7, UP))).isEqualTo(Declaration.NONE);
    }

    @Test
    void aCombinationIsCalledEvenIfItsFirstBallHops() {
        Scene scene = new Scene(Setup.of(TestGames.EIGHT_BALL), Physics.REAL, 1, 2, 8)
                .put(0, 0.25, 1.27)
                .put(1, 0.6, 1.27)
                .put(2, 0.85, 1.27);
        Shot aimed = scene.referee
                .simulator()
                .simulate(
                        scene.now.layout().balls(),
                        scene.referee.cleared(scene.now, Strike.of(2.5, 0).withTip(0, -0.2)));
        assertThat(aimed.events())
                .filteredOn(event -> event.involves(1))
                .extracting(ShotEvent::kind)
                .startsWith(ShotEvent.Kind.BALL, ShotEvent.Kind.SLATE);
        assertThat(scene.referee.infer(scene.now, aimed)).isEqualTo(Declaration.calling(2, OTHER));
    }

    @Test
    void aSpottedBallGoesOnTheFootSpotOrTouchesTheBlockerBehindIt() {
        assertThat(spotNine(scene -> scene)).isEqualTo(TABLE.footSpot());
        assertThat(spotNine(scene -> scene.put(2, 0.635, 1.9)).y()).isCloseTo(1.9 + 2 * RADIUS, within(1e-9));
        assertThat(spotNine(scene -> scene.put(2, 0.635 + RADIUS, 1.905).put(3, 0.635, 2))
                        .y())
                .isCloseTo(2 + 2 * RADIUS, within(1e-9));
        assertThat(spotNine(scene -> scene.put(0, 0.635, 1.905)).y() - 1.905 - 2 * RADIUS)
                .isBetween(1e-4, 0.003);
    }

    @Test
    void withTheLineToTheFootRailFullASpottedBallGoesTowardsTheHead() {
        Point spotted = spotNine(scene -> {
            IntStream.rangeClosed(1, 7).forEach(ball -> scene.put(ball, 0.635, 1.805 + 0.1 * ball));
            return scene;
        });
        assertThat(spotted.y()).isCloseTo(1.905 - 2 * RADIUS, within(1e-9));
    }

    private static Point spotNine(UnaryOperator<Scene> arrange) {
        return arrange.apply(Scene.of(TestGames.NINE_BALL, 1, 2, 9))
                .shoot(pot(2, 9))
                .at(9);
    }

    @Test
    void theWinnerOfTheTossChoosesWhoBreaksAndBreaksAlternate() {
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> Match.start(
                                        Setup.of(TestGames.NINE_BALL).seed(seed).build())
                                .position()))
                .allMatch(Question.TOSS::isAskedIn)
                .extracting(Position::turn)
                .contains(0, 1);
        Scene scene = Scene.breaking(Setup.of(TestGames.NINE_BALL).target(3)).expectBreakBy(0);
        scene.shoot(pot(1, 9)).play(new Move.NextRack()).expectBreakBy(1);
        scene.shoot(pot(1, 9)).play(new Move.NextRack()).expectBreakBy(0).expectScore(1, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"eight-ball", "nine-ball"})
    void twentyShotsWithoutAPocketedBallAreAStalemateAndTheSameBreakerBreaks(String game) {
        Scene scene = Scene.breaking(Games.named(game)).shoot(hit(1, 0, 1, 2, 3, 4));
        for (int shot = 2; shot < 10; shot++) {
            scene.shoot(call(1), hit(1, 1));
        }
        scene.shoot(call(1), pot(1, 2));
        for (int shot = 1; shot < 20; shot++) {
            scene.shoot(call(1), hit(1, 1)).expect(Ruling.MISSED);
        }
        scene.shoot(call(1), hit(1, 1))
                .expect(Ruling.STALEMATE)
                .expectBreakBy(0)
                .expectScore(0, 0);
    }

    @Test
    void aStrokeNeedsPowerNoMoreThanFullAndAClearLineForTheCue() {
        Scene scene = solids().put(9, 0.3, 0.83);
        Function<Strike, Optional<Refusal>> check =
                strike -> scene.referee.check(scene.now, new Move.Shoot(strike, call(1)));
        assertThat(check.apply(Strike.of(2, UP).withElevation(0.05))).contains(Refusal.CUE_BLOCKED);
        assertThat(check.apply(scene.referee.cleared(scene.now, Strike.of(7, UP))))
                .isEmpty();
        assertThat(check.apply(scene.referee.cleared(scene.now, Strike.of(7.01, UP))))
                .contains(Refusal.OVER_FULL_POWER);
        assertThat(check.apply(scene.referee.cleared(scene.now, Strike.of(0, UP))))
                .contains(Refusal.NO_POWER);
    }

    @ParameterizedTest
    @EnumSource(Table.class)
    void aCueBallFindsAPlaceInTheKitchenHoweverTheOthersLie(Table table) {
        TableSpec spec = table.spec(TableSpec.STANDARD_POCKET_SIZE);
        Layout layout = Layout.of(List.of());
        for (int ball = 1; ball <= 21; ball++) {
            Point offered = new Spots(spec).cueBallIn(InHand.KITCHEN, layout).cueBall();
            assertThat(spec.canRest(offered.x(), offered.y())).isTrue();
            assertThat(offered.y()).isLessThan(spec.headString());
            assertThat(layout.crowds(offered, 2 * spec.ballRadius(), Ball.CUE)).isFalse();
            layout = layout.with(ball, offered);
        }
    }
}
