package baize.pool.match;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Collisions;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.Markings;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the rules and the nomination read from real simulations, where the other tests make the events up. */
class SimulatedFoulsTest {
    private static final double UP = Math.PI / 2;
    private static final int BLUE = 19;
    private static final int BLACK = 21;

    private static Scene snooker() {
        return Scene.opening(Setup.of(Games.named("snooker")))
                .inPlay(0.3, 1.2, 1, 2, BLUE, BLACK)
                .put(1, 0.3, 2.2)
                .put(2, 1.5, 1.2);
    }

    private static Shot simulate(Scene scene, Strike strike) {
        return scene.referee.simulator().simulate(scene.now.layout().balls(), strike);
    }

    private static Verdict judge(Scene scene, Strike strike) {
        return scene.referee.judge(scene.now, Declaration.NONE, simulate(scene, strike));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.66, 2.2})
    void aJumpIsAFoulWhetherItLandsBeforeTheBallOrOnIt(double redY) {
        Strike jump = Strike.of(3.5, UP).withElevation(Math.toRadians(45)).withCue(Cue.JUMP);
        Scene scene = snooker().put(BLUE, 0.3, 1.45).put(1, 0.3, redY);
        assertThat(simulate(scene, jump).firstContact()).hasValue(1);
        assertThat(ShotFacts.of(scene.referee.table(), scene.now.layout(), simulate(scene, jump))
                        .jumpedOverBall())
                .isTrue();
        assertThat(scene.referee.check(scene.now, new Move.Shoot(jump, Declaration.NONE)))
                .hasValue(Refusal.JUMP_CUE_NOT_ALLOWED);
    }

    @Test
    void aHopPastABallAndASwerveRoundOneAreLegal() {
        assertThat(judge(snooker().put(BLUE, 0.354, 1.3), Strike.of(2, UP).withElevation(0.3))
                        .foul())
                .isNull();
        Scene hidden = snooker().put(BLUE, 0.3, 1.6);
        List<Shot> swerves = IntStream.range(0, 200)
                .mapToObj(i -> simulate(
                        hidden,
                        Strike.of(1.5 + i % 10 * 0.15, UP + 0.14 + i / 10 * 0.01)
                                .withElevation(0.9)
                                .withTip(0.45, 0)))
                .filter(shot -> shot.firstContact().equals(OptionalInt.of(1)))
                .toList();
        assertThat(swerves)
                .isNotEmpty()
                .noneMatch(shot -> ShotFacts.of(hidden.referee.table(), hidden.now.layout(), shot)
                        .jumpedOverBall());
    }

    @Test
    void aTouchingBallIsPushedOnlyIfItIsPlayedInto() {
        Scene scene = snooker().put(1, 0.3, 1.2525);
        assertThat(judge(scene, Strike.of(0.6, UP - 1)).foul()).isEqualTo(Foul.PUSH);
        assertThat(judge(scene, Strike.of(0.6, -0.3)).foul()).isNull();
    }

    @Test
    void inCaromATouchingCushionMayNotBePlayedInto() {
        Scene scene = Scene.opening(Setup.of(Games.named("one-cushion"))).inPlay(0.03075, 1.2, 1, 2);
        assertThat(judge(scene, Strike.of(1, UP + 0.5)).foul()).isEqualTo(Foul.PUSH);
        assertThat(judge(scene, Strike.of(1, UP - 0.5)).foul()).isNull();
    }

    @Test
    void aBallThatIsHitAcrossTheCornerLineHasNotLeftTheCorner() {
        Scene scene = Scene.opening(Setup.of(Games.named("straight-rail")))
                .inPlay(0.334, 0.357, 1, 2)
                .put(1, 0.1, 0.06)
                .put(2, 0.2, 0.29);
        Segment line = Markings.cornerLines(scene.referee.table()).get(0);
        Shot shot = simulate(scene, Strike.of(0.2, Math.atan2(-1, -2)));
        assertThat(shot.firstContact()).hasValue(2);
        assertThat(Markings.isInCorner(line, shot.events().get(0).position())).isFalse();
        assertThat(ShotFacts.of(scene.referee.table(), scene.now.layout(), shot)
                        .objectBallsReaching(place -> !Markings.isInCorner(line, place)))
                .isEqualTo(BallSet.EMPTY);
    }

    @Test
    void theColourIsReadFromTheAim() {
        Scene scene = snooker().shoot(Scene.pot(2, 2)).put(BLUE, 1.2, 1.2);
        DoubleFunction<Integer> nominated = heading -> scene.referee
                .infer(scene.now, simulate(scene, Strike.of(1, heading)))
                .nominated();
        assertThat(nominated.apply(0)).isEqualTo(BLUE);
        assertThat(nominated.apply(0.1)).as("a near miss").isEqualTo(BLUE);
        assertThat(nominated.apply(UP)).as("straight at a red").isNull();
        scene.put(BLACK, 0.33, 2.6);
        assertThat(nominated.apply(UP))
                .as("at the black, with a red in the way")
                .isEqualTo(BLACK);
    }

    static Stream<Game> games() {
        return Games.ALL.stream().filter(game -> !game.tables().get(0).isAmerican());
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyPositionOfRandomPlayIsWordedAndSurvivesItsFile(Game game, @TempDir Path folder) throws IOException {
        for (int seed = 0; seed < 3; seed++) {
            Match match = RandomPlayer.shoot(
                    Match.start(Setup.of(game).target(3).seed(seed).build()), 120);
            for (int step : match.shotSteps()) {
                PlayedShot shot = match.shot(step);
                assertThat(game.describe(shot.report(match.referee().terms(), "Ann")))
                        .endsWith(".")
                        .doesNotContain("no ball dropped", "null");
                assertThat(game.notice(match.referee().terms(), shot.after())).doesNotContain("null");
            }
            MatchFile.write(folder.resolve("match.json"), match);
            assertThat(MatchFile.read(folder.resolve("match.json")).steps()).isEqualTo(match.steps());
        }
    }

    /** The ball's true path is the judge: seen from above, it overlaps the blue only by flying over it. */
    @Test
    void aJumpIsSeenWhateverCushionsItMeetsBeforeItLands() {
        Scene scene = snooker().put(BLUE, 0.09, 1.3);
        Random random = new Random(1);
        int jumpsIntoTheCushion = 0;
        for (int i = 0; i < 600; i++) {
            Strike strike = Strike.of(1.5 + 2.5 * random.nextDouble(), Math.toRadians(140 + 30 * random.nextDouble()))
                    .withElevation(Math.toRadians(20 + 40 * random.nextDouble()))
                    .withCue(Cue.JUMP);
            Shot shot = simulate(scene, strike);
            List<Point> path = shot.path(Ball.CUE, 0, Collisions.firstTime(ShotEvent.Kind.BALL, shot));
            double overlap = 2 * scene.referee.table().ballRadius()
                    - IntStream.range(1, path.size())
                            .mapToDouble(k -> new Segment(path.get(k - 1), path.get(k)).distanceTo(0.09, 1.3))
                            .min()
                            .orElseThrow();
            if (shot.ball(Ball.CUE).isInPlay() && shot.firstContact().isEmpty() && Math.abs(overlap) > 0.005) {
                ShotFacts facts = ShotFacts.of(scene.referee.table(), scene.now.layout(), shot);
                assertThat(facts.jumpedOverBall()).as("%s", strike).isEqualTo(overlap > 0);
                jumpsIntoTheCushion += overlap > 0 && shot.events().get(0).kind() == ShotEvent.Kind.CUSHION ? 1 : 0;
            }
        }
        assertThat(jumpsIntoTheCushion).isGreaterThan(5);
    }
}
