package baize.pool.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.TestGames;
import baize.pool.match.Difficulty;
import baize.pool.match.Level;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.match.StrokeError;
import baize.pool.physics.Ball;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import baize.pool.rules.Stage;
import baize.pool.rules.Table;
import baize.pool.rules.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private static final int BUDGET = 4000;
    private static final Map<Game, Planner> PLANNERS = new HashMap<>();

    private static Setup.Builder setup(Game game) {
        return Setup.of(game).physics(Physics.SPIN).table(Table.TOURNAMENT);
    }

    private static Referee referee(Game game) {
        return new Referee(setup(game).build());
    }

    private static Planner planner(Game game) {
        return PLANNERS.computeIfAbsent(game, key -> new Planner(referee(key)));
    }

    /** Player 0 is to shoot, and in 8-ball has the solids. */
    private static Position position(Stage stage, InHand inHand, String question, Ball... balls) {
        Tally none = new Tally(0, 0);
        return new Position(
                Layout.of(List.of(balls)),
                stage,
                0,
                inHand,
                question,
                TestGames.groups("solids"),
                none,
                none,
                1,
                0,
                1,
                5,
                0);
    }

    static Position position(Ball... balls) {
        return position(Stage.PLAY, InHand.NONE, null, balls);
    }

    private static Played play(Game game, Position position) {
        return Played.of(referee(game), position, planner(game).plan(position, Level.CHAMPION, BUDGET));
    }

    private static Position scattered() {
        return position(
                Ball.at(0, 0.6, 1.2),
                Ball.at(1, 0.3, 2.1),
                Ball.at(2, 1, 0.4),
                Ball.at(8, 0.9, 1.9),
                Ball.at(9, 0.2, 0.7));
    }

    @Test
    void potsAndCallsADirectShotAndLeavesAnEasyNextOne() {
        Played first =
                play(TestGames.NINE_BALL, position(Ball.at(0, 0.6, 1.7), Ball.at(1, 0.25, 2.2), Ball.at(9, 1.1, 0.3)));
        assertThat(first.verdict().ruling()).isEqualTo(Ruling.POTTED);
        assertThat(first.after().layout().cueBall().y())
                .as("the cue ball comes down the table")
                .isLessThan(1.4);
        assertThat(play(TestGames.NINE_BALL, first.after()).plan().chance()).isGreaterThan(0.9);
        Played called = play(TestGames.EIGHT_BALL, scattered());
        assertThat(called.verdict().ruling()).isEqualTo(Ruling.POTTED);
        assertThat(called.plan().shot().orElseThrow().declared().call()).isNotNull();
    }

    @Test
    void banksWhenEveryDirectLineIsBlocked() {
        Played played = play(
                TestGames.EIGHT_BALL,
                position(
                        Ball.at(0, 0.9, 1.03),
                        Ball.at(8, 1.1, 1.09),
                        Ball.at(9, 1.2, 1.21),
                        Ball.at(10, 1.14, 1.6),
                        Ball.at(11, 1.17, 0.6)));
        assertThat(played.verdict().ruling()).isEqualTo(Ruling.WON);
        assertThat(played.banked(8)).isTrue();
    }

    @Test
    void kicksWhenSnookered() {
        Played played = play(
                TestGames.EIGHT_BALL, position(Ball.at(0, 0.5, 1.6), Ball.at(8, 0.06, 2.48), Ball.at(9, 0.41, 1.78)));
        assertThat(played.shot().events().get(0).kind()).isEqualTo(ShotEvent.Kind.CUSHION);
        assertThat(played.verdict().ruling()).isEqualTo(Ruling.WON);
    }

    @Test
    void playsACombinationOnAHangingNine() {
        Played played = play(
                TestGames.NINE_BALL, position(Ball.at(0, 0.6, 1.9), Ball.at(1, 0.3, 2.24), Ball.at(9, 0.06, 2.48)));
        assertThat(played.shot().firstContact()).hasValue(1);
        assertThat(played.verdict().ruling()).isEqualTo(Ruling.WON);
    }

    @Test
    void breaksAClusterWhilePotting() {
        Position tied = position(
                Ball.at(0, 0.55, 1.1),
                Ball.at(1, 0.15, 1.27),
                Ball.at(2, 0.03, 1.7),
                Ball.at(9, 0.03, 1.76),
                Ball.at(10, 0.03, 1.64),
                Ball.at(8, 0.9, 2));
        Played played = play(TestGames.EIGHT_BALL, tied);
        assertThat(played.verdict().ruling()).isEqualTo(Ruling.POTTED);
        PocketMap pockets = new PocketMap(referee(TestGames.EIGHT_BALL).simulator());
        TableSpec table = TableSpec.tournament();
        ToDoubleFunction<Position> ease =
                at -> new Prospects(new LayoutSurvey(pockets, table, at.layout()), table, InHand.NONE, 0.0025, 0.0025)
                        .ease(2, BallSet.EMPTY);
        assertThat(ease.applyAsDouble(tied)).isZero();
        assertThat(ease.applyAsDouble(played.after())).isGreaterThan(0.5);
    }

    @Test
    void playsSafeWhenNoPotIsWorthIt() {
        Position position = position(
                Ball.at(0, 0.635, 0.3),
                Ball.at(1, 0.635, 2.5),
                Ball.at(5, 0.4, 1.5),
                Ball.at(6, 0.85, 1.2),
                Ball.at(9, 0.9, 1.8));
        Played played = Played.of(
                referee(TestGames.NINE_BALL),
                position,
                planner(TestGames.NINE_BALL).plan(position, Level.CHAMPION));
        assertThat(played.plan().purpose()).isEqualTo(Plan.Purpose.SAFETY);
        assertThat(played.verdict().foul()).isNull();
        Played reply = play(TestGames.NINE_BALL, played.after());
        boolean kicked = reply.shot().events().get(0).kind() == ShotEvent.Kind.CUSHION;
        assertThat(reply.plan().purpose() != Plan.Purpose.POT || kicked || reply.banked(1))
                .as("no direct pot is left")
                .isTrue();
    }

    @Test
    void pushesOutWhenItCannotHitTheBall() {
        Played played = play(
                TestGames.NINE_BALL,
                position(
                        Stage.AFTER_BREAK,
                        InHand.NONE,
                        null,
                        Ball.at(0, 0.635, 0.3),
                        Ball.at(1, 0.635, 2.5),
                        Ball.at(2, 0.575, 2.5),
                        Ball.at(3, 0.695, 2.5),
                        Ball.at(4, 0.605, 2.448),
                        Ball.at(9, 0.665, 2.448)));
        assertThat(played.verdict().ruling()).isEqualTo(Ruling.PUSH_OUT);
    }

    @Test
    void placesBallInHandAndHasABallInTheKitchenSpotted() {
        Ball[] balls = {Ball.at(0, 0.6, 0.2), Ball.at(8, 0.3, 0.4), Ball.at(9, 0.9, 1.5)};
        Played anywhere = play(TestGames.EIGHT_BALL, position(Stage.PLAY, InHand.ANYWHERE, null, balls));
        assertThat(anywhere.plan().moves()).hasAtLeastOneElementOfType(Move.Place.class);
        assertThat(anywhere.plan().chance()).isGreaterThan(0.98);
        Played kitchen = play(TestGames.EIGHT_BALL, position(Stage.PLAY, InHand.KITCHEN, null, balls));
        assertThat(kitchen.plan().moves()).startsWith(new Move.SpotBall());
        assertThat(kitchen.verdict().foul()).isNull();
    }

    @Test
    void takesAnEasyShotAfterAPushOutAndHandsBackASnooker() {
        Function<Ball, List<Move>> answer = nine -> planner(TestGames.NINE_BALL)
                .plan(
                        position(
                                Stage.PLAY,
                                InHand.NONE,
                                "push-out",
                                Ball.at(0, 0.6, 1.27),
                                Ball.at(1, 1.1, 1.27),
                                nine),
                        Level.CHAMPION)
                .moves();
        assertThat(answer.apply(Ball.at(9, 0.9, 2.2))).containsExactly(Move.Choose.of(Choice.PLAY_AS_IT_LIES));
        assertThat(answer.apply(Ball.at(9, 0.7, 1.27))).containsExactly(Move.Choose.of(Choice.HAND_BACK));
    }

    @Test
    void thePlanIsTheSameOnAnyNumberOfCores() throws InterruptedException, ExecutionException {
        List<Plan> plans = new ArrayList<>();
        for (int cores : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(cores);
            try {
                plans.add(pool.submit(() -> planner(TestGames.EIGHT_BALL).plan(scattered(), Level.CHAMPION, 8000))
                        .get());
            } finally {
                pool.shutdown();
            }
        }
        assertThat(plans.get(0)).isEqualTo(plans.get(1));
    }

    @Test
    void anInterruptEndsPlanning() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> planner(TestGames.EIGHT_BALL).plan(scattered(), Level.CHAMPION))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void theCoachsChanceIsWhatFreshDrawsOfTheErrorGive() {
        Position position = position(Ball.at(0, 0.7, 1.2), Ball.at(1, 0.35, 1.95));
        StrokeError error = Difficulty.HARD.error();
        Plan hint = planner(TestGames.PRACTICE).hint(position, error);
        Strike meant = hint.shot().orElseThrow().strike();
        Simulator simulator = referee(TestGames.PRACTICE).simulator();
        Random random = new Random(1);
        long made = Stream.generate(() -> error.draw(meant, simulator.table().ballRadius(), random))
                .limit(2000)
                .map(strike -> simulator.outcome(position.layout().balls(), strike))
                .filter(shot ->
                        shot.ball(1).isPocketed() && !shot.ball(Ball.CUE).isPocketed())
                .count();
        assertThat(hint.chance()).isBetween(0.3, 0.9).isCloseTo(made / 2000.0, within(0.07));
    }

    @Test
    void aHintInPracticeLeavesTheCueBallWhereItIs() {
        Position position = position(Stage.PLAY, InHand.ANYWHERE, null, Ball.at(0, 0.6, 1.27), Ball.at(1, 1.1, 1.27));
        Plan hint = planner(TestGames.PRACTICE).hint(position, StrokeError.NONE);
        assertThat(hint.moves()).hasOnlyElementsOfType(Move.Shoot.class);
        assertThat(Played.of(referee(TestGames.PRACTICE), position, hint)
                        .verdict()
                        .ruling())
                .isEqualTo(Ruling.POTTED);
        assertThat(planner(TestGames.PRACTICE)
                        .hint(position(Ball.at(0, 0.6, 1.27)), StrokeError.NONE)
                        .moves())
                .containsExactly(new Move.NextRack());
    }
}
