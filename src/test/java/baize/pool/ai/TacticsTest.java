package baize.pool.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Scene;
import baize.pool.match.Setup;
import baize.pool.match.StrokeError;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.rules.Choice;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import baize.pool.rules.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The champion plays each game as its players do. Plans are carried out without error. */
class TacticsTest {
    private static final int BUDGET = 4000;
    private static final int BLUE = 19;
    private static final int PINK = 20;
    private static final int BLACK = 21;

    private static Setup.Builder setup(String id) {
        Game game = Games.named(id);
        Setup.Builder setup = Setup.of(game).physics(Physics.REAL);
        return game.tables().contains(Table.TOURNAMENT) ? setup.table(Table.TOURNAMENT) : setup;
    }

    /** So many shots in a row from the scene, whoever's they are. */
    private static List<Played> play(Scene scene, int shots) {
        Planner planner = new Planner(scene.referee);
        List<Played> played = new ArrayList<>();
        for (int i = 0; i < shots; i++) {
            played.add(Played.of(scene.referee, scene.now, planner.plan(scene.now, Level.CHAMPION, BUDGET)));
            scene.now = played.get(i).after();
        }
        return played;
    }

    private static Scene snooker(double x, double y, int reds) {
        int[] balls = IntStream.concat(IntStream.rangeClosed(1, reds), IntStream.rangeClosed(16, BLACK))
                .toArray();
        return Scene.opening(setup("snooker")).inPlay(x, y, balls);
    }

    private static long moved(Layout before, Layout after, double metres) {
        return IntStream.of(before.objectBalls().and(after.objectBalls()).ids())
                .filter(ball -> before.at(ball).distanceTo(after.at(ball)) > metres)
                .count();
    }

    @Test
    void buildsABreakRoundTheBlack() {
        Scene scene = snooker(0.9, 2.55, 3).put(1, 0.55, 2.95).put(2, 1.2, 3).put(3, 1.15, 2.75);
        List<Played> shots = play(scene, 4);
        assertThat(shots).allMatch(shot -> shot.verdict().ruling() == Ruling.POTTED);
        assertThat(List.of(shots.get(1), shots.get(3)))
                .extracting(shot -> shot.plan().shot().orElseThrow().declared().nominated())
                .isSubsetOf(PINK, BLACK)
                .contains(BLACK);
    }

    @Test
    void opensThePackOffAColour() {
        Scene scene = snooker(0.45, 3.33, 15).put(1, 0.2, 3.4).shoot(Scene.pot(1, 1));
        Layout packed = scene.now.layout();
        assertThat(play(scene, 2)).allMatch(shot -> shot.verdict().ruling() == Ruling.POTTED);
        assertThat(moved(packed, scene.now.layout(), 0.05)).isGreaterThan(2);
    }

    @Test
    void breaksOffSafely() {
        Scene scene = Scene.opening(setup("snooker"));
        assertThat(play(scene, 1).get(0).verdict().ruling()).isEqualTo(Ruling.MISSED);
        Plan reply = new Planner(scene.referee).plan(scene.now, Level.CHAMPION, BUDGET);
        assertThat(reply.purpose() == Plan.Purpose.POT ? reply.chance() : 0).isLessThan(0.75);
    }

    @Test
    void escapesASnookerOffACushion() {
        Scene scene = snooker(0.889, 1.72, 1).put(1, 0.889, 2.3);
        Played escape = play(scene, 1).get(0);
        assertThat(escape.shot().firstContact()).hasValue(1);
        assertThat(escape.verdict().foul()).isNull();
        assertThat(escape.plan().chance()).isGreaterThan(0.6);
    }

    @Test
    void concedesOnlyAFrameThatIsBeyondSnookersAndTheCoachNever() {
        Scene scene = Scene.opening(setup("snooker")).inPlay(0.3, 1.2, BLUE, PINK, BLACK);
        Planner planner = new Planner(scene.referee);
        List<Boolean> conceded = new ArrayList<>();
        for (int fouls = 0; fouls < 7; fouls++) {
            scene.shoot(Scene.hit(BLACK)).choose(Choice.HAND_BACK).put(Ball.CUE, 0.3 + 0.01 * fouls, 1.2);
            conceded.add(planner.plan(scene.now, Level.CLUB, 20).moves().contains(new Move.Concede()));
        }
        // 18 points are left, each foul gave away 7, and each snooker would win back 5.
        assertThat(conceded).containsExactly(false, false, false, false, true, true, true);
        assertThat(planner.hint(scene.now, StrokeError.NONE).shot()).isPresent();
    }

    @Test
    void savesTheBreakBallAndOpensTheNextRackWithIt() {
        Scene scene = Scene.opening(setup("straight"))
                .inPlay(0.6, 1.55, 1, 2, 3)
                .put(1, 0.36, 2)
                .put(2, 0.3, 1.35)
                .put(3, 1, 1.3);
        play(scene, 2);
        Layout racked = scene.now.layout();
        assertThat(racked.objectBalls().size()).isEqualTo(15);
        assertThat(racked.at(1)).isEqualTo(new Point(0.36, 2));
        assertThat(play(scene, 1).get(0).verdict().ruling()).isEqualTo(Ruling.POTTED);
        assertThat(moved(racked, scene.now.layout(), 0.1)).isGreaterThan(3);
    }

    @Test
    void aRunOfStraightPoolIsCountedAcrossRacks() {
        Setup setup = setup("straight")
                .players(Player.computer(Level.CHAMPION), Player.computer(Level.CHAMPION))
                .target(30)
                .build();
        SelfPlay play = new SelfPlay(setup, OptionalInt.of(1500));
        play.playRack();
        SelfPlay.Figures figures = play.figures();
        int best = figures.highRun().get(0) > figures.highRun().get(1) ? 0 : 1;
        assertThat(figures.highRun().get(best)).isGreaterThan(15);
        assertThat(figures.average().get(best) * figures.visits().get(best))
                .isCloseTo(figures.meanRun().get(best) * figures.runs().get(best), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"straight-rail", "one-cushion"})
    void gathersTheBalls(String game) {
        Scene scene = Scene.opening(setup(game))
                .inPlay(0.7, 1.5, 1, 2)
                .put(1, 0.35, 2.1)
                .put(2, 1.15, 2.55);
        double spread = perimeter(scene.now.layout());
        assertThat(play(scene, 3)).allMatch(shot -> shot.verdict().points() == 1);
        assertThat(perimeter(scene.now.layout())).isLessThan(spread / 2);
    }

    private static double perimeter(Layout layout) {
        return IntStream.range(0, 3)
                .mapToDouble(ball -> layout.at(ball).distanceTo(layout.at((ball + 1) % 3)))
                .sum();
    }

    @Test
    void takesTheColourThatLiesBetterOnAnOpenTable() {
        // A red and a yellow are equally easy, but the other reds are tied up on a cushion.
        Scene scene = Scene.opening(setup("blackball")).inPlay(0.457, 1.2, 1, 2, 3, 8, 9, 10, 11);
        double width = scene.referee.table().width();
        scene.put(1, 0.2, 1.55).put(9, width - 0.2, 1.55).put(8, width / 2, 0.9);
        scene.put(2, 0.027, 0.6).put(3, 0.027, 0.655).put(10, 0.65, 0.4).put(11, 0.3, 0.3);
        assertThat(play(scene, 1).get(0).verdict().pocketed().lowest()).isGreaterThan(8);
    }

    @ParameterizedTest
    @MethodSource("baize.pool.ai.EveryGameEndsTest#games")
    void everyLevelHasAnErrorAndTheCoachALegalShot(String game) {
        Setup setup = setup(game)
                .players(Player.computer(Level.CHAMPION), Player.computer(Level.CHAMPION))
                .build();
        assertThat(setup.errorOf(0))
                .isEqualTo(Skill.of(Level.CHAMPION, setup.game()).error());
        assertThat(setup.errorOf(0).headingDegrees()).isGreaterThanOrEqualTo(0.1);
        Match match = Match.start(setup);
        Planner planner = new Planner(match.referee());
        while (match.position().shots() < 2 || !match.position().awaitsShot()) {
            match = match.play(planner.plan(match.position(), Level.CLUB, 100).moves());
        }
        Plan hint = planner.advise(match.position(), setup.errorOf(0), BUDGET);
        assertThat(Played.of(match.referee(), match.position(), hint).verdict().foul())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"nine-ball", "six-red", "three-cushion"})
    void theOpeningIsTheSameOnAnyNumberOfCores(String game) throws InterruptedException, ExecutionException {
        Scene scene = Scene.opening(setup(game));
        Planner planner = new Planner(scene.referee);
        Position opening = scene.now;
        List<Plan> plans = new ArrayList<>();
        for (int cores : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(cores);
            try {
                plans.add(pool.submit(() -> planner.plan(opening, Level.CHAMPION, 2000))
                        .get());
            } finally {
                pool.shutdown();
            }
        }
        assertThat(plans.get(0)).isEqualTo(plans.get(1));
    }
}
