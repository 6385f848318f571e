package baize.pool.games;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Scene;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Choice;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One test a rule, from made-up events. */
class CaromTest {
    private static final Game THREE = Games.named("three-cushion");
    private static final Game ONE = Games.named("one-cushion");
    private static final Game RAIL = Games.named("straight-rail");
    private static final TableSpec TABLE = TableSpec.carom();
    private static final double DIAMETER = 0.0615;
    private static final int WHITE = 0;
    private static final int YELLOW = 1;
    private static final int RED = 2;
    private static final UnaryOperator<ShotFacts> POINT = path("rccco");
    private static final UnaryOperator<ShotFacts> MISS = path("r");

    /** The cue ball meets the red, the other cue ball and cushions, in the order of their initials. */
    private static UnaryOperator<ShotFacts> path(String contacts) {
        return facts -> {
            for (int i = 0; i < contacts.length(); i++) {
                switch (contacts.charAt(i)) {
                    case 'c' -> facts.rail(facts.cueBallId(), i + 1);
                    case 'r' -> facts.hit(RED, i + 1);
                    default -> facts.hit(1 - facts.cueBallId(), i + 1);
                }
            }
            return facts;
        };
    }

    private static Scene playing(Game game) {
        return Scene.opening(Setup.of(game)).inPlay(0.3, 1.2, YELLOW, RED);
    }

    private static void expectBreakPosition(Scene scene, int player, int cueBall) {
        assertThat(scene.expectTurn(player, InHand.NONE).now.breakShot()).isTrue();
        assertThat(scene.now.layout().cueBallId()).isEqualTo(cueBall);
        assertThat(scene.at(RED).distanceTo(new Point(0.71, 2.13))).isLessThan(1e-9);
        assertThat(scene.at(1 - cueBall).distanceTo(new Point(0.71, 0.71))).isLessThan(1e-9);
        assertThat(scene.at(cueBall).distanceTo(new Point(0.8925, 0.71))).isLessThan(1e-9);
    }

    @Test
    void theTableHasNoPockets() {
        assertThat(playing(THREE).referee.table().pockets()).isEmpty();
        assertThat(List.of(TABLE.width(), TABLE.length(), 2 * TABLE.ballRadius()))
                .containsExactly(1.42, 2.84, DIAMETER);
    }

    @Test
    void whoeverStartsPlaysWhiteAndKeepsIt() {
        Match match = Match.start(Setup.of(THREE).build());
        for (Choice choice : List.of(Choice.BREAK_FIRST, Choice.OPPONENT_BREAKS_FIRST)) {
            assertThat(match.play(Move.Choose.of(choice)).position().layout().cueBallId())
                    .isEqualTo(WHITE);
        }
        Scene scene = Scene.opening(Setup.of(THREE)).shoot(MISS);
        assertThat(scene.now.layout().cueBallId()).isEqualTo(YELLOW);
        assertThat(scene.shoot(POINT).shoot(MISS).now.layout().cueBallId()).isEqualTo(WHITE);
    }

    @Test
    void theBreakMustHitTheRedDirectly() {
        expectBreakPosition(Scene.opening(Setup.of(THREE)), 0, WHITE);
        for (String wrong : List.of("", "ocrcc", "cccro")) {
            Scene.opening(Setup.of(THREE))
                    .shoot(path(wrong))
                    .expectFoul(Foul.ILLEGAL_BREAK)
                    .expectScore(0, 0);
        }
        Scene.opening(Setup.of(THREE)).shoot(POINT).expectScore(1, 0);
    }

    @Test
    void aPointKeepsTheTurnAndAMissOrAFoulCostsOnlyTheTurn() {
        Scene scene = playing(THREE)
                .shoot(POINT)
                .expectTurn(0, InHand.NONE)
                .shoot(path(""))
                .expectLegal()
                .expectTurn(1, InHand.NONE);
        List<Ball> balls = scene.now.layout().balls();
        scene.shoot(facts -> POINT.apply(facts).doubleHit())
                .expectFoul(Foul.DOUBLE_HIT)
                .expectTurn(0, InHand.NONE)
                .expectScore(1, 0);
        assertThat(scene.now.layout().balls()).isEqualTo(balls);
    }

    @ParameterizedTest
    @CsvSource({
        "ro, 0, 0, 1",
        "roccc, 0, 0, 1",
        "rco, 0, 1, 1",
        "crco, 0, 1, 1",
        "rccocco, 0, 1, 1",
        "cccor, 1, 1, 1",
        "rcrcrco, 1, 1, 1",
        "rcccr, 0, 0, 0"
    })
    void onlyCushionsBeforeTheSecondBallCount(String contacts, int three, int one, int rail) {
        assertThat(Stream.of(THREE, ONE, RAIL)
                        .map(game -> playing(game).shoot(path(contacts)).verdict.points()))
                .containsExactly(three, one, rail);
    }

    @Test
    void cushionsAreCountedAsTheShotRuns() {
        ShotFacts facts =
                path("rcccoc").apply(new ShotFacts(TABLE, playing(THREE).now.layout()));
        assertThat(DoubleStream.of(0, 3.5, 9).mapToObj(time -> THREE.runningCount(facts, time)))
                .containsExactly(
                        "Cushions 0 of 3 · Balls 0 of 2",
                        "Cushions 2 of 3 · Balls 1 of 2",
                        "Carom, off three cushions");
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.1", "1.32, 0.1", "1.32, 2.74", "0.1, 2.74"})
    void inACornerStraightRailsSecondPointMustDriveABallOut(double x, double y) {
        double inward = y < 1 ? 0.2 : -0.2;
        Function<Game, Scene> cornered =
                game -> playing(game).put(YELLOW, x, y).put(RED, x, y + inward).shoot(POINT);
        cornered.apply(RAIL)
                .shoot(POINT)
                .expect(Ruling.MISSED, Carom.STAYED_IN_CORNER)
                .expectScore(1, 0)
                .shoot(path(""));
        Scene scene = cornered.apply(RAIL);
        assertThat(scene.notice()).contains("out of the corner");
        Layout driven = scene.now.layout().with(RED, new Point(x, y + 2.3 * inward));
        scene.shoot(facts -> POINT.apply(facts).restingAt(driven)).expectScore(2, 0);
        cornered.apply(ONE).shoot(POINT).expectScore(2, 0);
    }

    @Test
    void playingIntoATouchingBallOrCushionIsAFoul() {
        playing(THREE)
                .put(RED, 0.3, 1.2 + DIAMETER)
                .shoot(facts -> POINT.apply(facts.hit(RED, 0)))
                .expectFoul(Foul.PUSH);
        playing(THREE).put(RED, 0.3, 1.2 + DIAMETER).shoot(path("cccro")).expectLegal();
        playing(THREE).shoot(facts -> POINT.apply(facts.intoFrozenCushion())).expectFoul(Foul.PUSH);
    }

    @Test
    void inThreeCushionFrozenBallsMayBeSpotted() {
        Supplier<Scene> frozen = () -> playing(THREE)
                .put(YELLOW, 1, 1)
                .put(RED, 0.3, 1.2 + DIAMETER)
                .shoot(POINT)
                .expectChoices(Carom.PLAY_AWAY, Carom.SPOT_BALLS);
        assertThat(frozen.get().choose(Carom.PLAY_AWAY).at(WHITE)).isEqualTo(new Point(0.3, 1.2));
        Scene spotted = frozen.get().choose(Carom.SPOT_BALLS);
        assertThat(List.of(spotted.at(WHITE), spotted.at(YELLOW), spotted.at(RED)))
                .containsExactly(TABLE.headSpot(), new Point(1, 1), TABLE.footSpot());
        assertThat(frozen.get().put(YELLOW, 0.72, 0.71).choose(Carom.SPOT_BALLS).at(WHITE))
                .isEqualTo(TABLE.centreSpot());
    }

    @Test
    void theIncomingPlayerIsAskedWhenTheirOwnBallIsFrozen() {
        Scene scene = playing(THREE)
                .put(YELLOW, 0.3, 1.2 + DIAMETER)
                .shoot(MISS)
                .expectTurn(1, InHand.NONE)
                .choose(Carom.SPOT_BALLS);
        assertThat(List.of(scene.at(YELLOW), scene.at(WHITE))).containsExactly(TABLE.headSpot(), TABLE.centreSpot());
        playing(THREE).put(RED, 0.3, 1.2 + DIAMETER).shoot(path("")).expectChoices();
    }

    @Test
    void frozenBallsMayGoToTheBreakPositionInOneCushionAndMustInStraightRail() {
        Function<Game, Scene> frozen =
                game -> playing(game).put(RED, 0.3, 1.2 + DIAMETER).shoot(POINT);
        expectBreakPosition(
                frozen.apply(ONE)
                        .expectChoices(Carom.PLAY_AWAY, Carom.BREAK_POSITION)
                        .choose(Carom.BREAK_POSITION),
                0,
                WHITE);
        expectBreakPosition(frozen.apply(RAIL).expectChoices(), 0, WHITE);
    }

    @Test
    void aBallOffTheTableIsSpottedOrAllGoToTheBreakPosition() {
        UnaryOperator<ShotFacts> flown = facts -> POINT.apply(facts).leaveTable(WHITE);
        Scene scene = playing(THREE).shoot(flown).expectFoul(Foul.OFF_TABLE).expectTurn(1, InHand.NONE);
        assertThat(scene.at(WHITE)).isEqualTo(TABLE.centreSpot());
        expectBreakPosition(playing(ONE).shoot(flown), 1, YELLOW);
    }

    @Test
    void theStarterAtTheTargetMustWaitForOneEqualisingInning() {
        Scene scene = Scene.opening(Setup.of(THREE).target(2)).shoot(POINT).shoot(POINT);
        expectBreakPosition(scene, 1, YELLOW);
        assertThat(THREE.figures(scene.now)).containsExactly("Equalising inning", "Run 0");
        assertThat(scene.shoot(POINT).shoot(MISS).expectScore(2, 1).now.matchWinner())
                .hasValue(0);
    }

    @Test
    void theOtherPlayerWinsOutright() {
        assertThat(Scene.opening(Setup.of(THREE).target(1))
                        .shoot(MISS)
                        .shoot(POINT)
                        .now
                        .matchWinner())
                .hasValue(1);
    }

    @Test
    void aDrawGoesToAShootOutThatRepeatsWhileLevel() {
        Supplier<Scene> drawn =
                () -> Scene.opening(Setup.of(THREE).target(1)).shoot(POINT).shoot(POINT);
        expectBreakPosition(drawn.get(), 0, WHITE);
        expectBreakPosition(drawn.get().shoot(POINT).shoot(MISS), 1, YELLOW);
        expectBreakPosition(drawn.get().shoot(POINT).shoot(MISS).shoot(POINT).shoot(MISS), 0, WHITE);
        assertThat(drawn.get().shoot(POINT).shoot(MISS).shoot(MISS).now.matchWinner())
                .hasValue(0);
        assertThat(drawn.get().shoot(MISS).shoot(POINT).now.matchWinner()).hasValue(1);
    }

    @Test
    void theAverageIsPointsOverInnings() {
        Scene scene =
                playing(THREE).shoot(POINT).shoot(POINT).shoot(MISS).shoot(MISS).shoot(POINT);
        assertThat(List.of(THREE.standing(scene.now, 0), THREE.standing(scene.now, 1)))
                .containsExactly("Average 1.500", "Average 0.000");
        assertThat(THREE.figures(scene.now)).containsExactly("Inning 2", "Run 1");
    }

    @Test
    void concedingEndsTheMatchAtAnyScore() {
        assertThat(playing(THREE)
                        .shoot(POINT)
                        .play(new Move.Concede())
                        .expectScore(1, 0)
                        .now
                        .matchWinner())
                .hasValue(1);
    }
}
