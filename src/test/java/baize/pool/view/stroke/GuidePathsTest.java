package baize.pool.view.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.Games;
import baize.pool.games.TestGames;
import baize.pool.match.Difficulty;
import baize.pool.match.Physics;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Table;
import baize.pool.view.turn.Aim;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuidePathsTest {
    private static final Referee REFEREE = new Referee(Setup.of(TestGames.EIGHT_BALL)
            .physics(Physics.SPIN)
            .table(Table.TOURNAMENT)
            .build());
    private static final Position STRAIGHT_IN = TestGames.midRack(Layout.of(
            List.of(Ball.at(0, 0.4, 1.27), Ball.at(3, 0.9, 1.27), Ball.at(12, 0.3, 2.3), Ball.at(8, 1, 2.2))));

    private static final GuideReach SHORT = new GuideReach(1, 0.2, 0.2);

    private final Aim aim = new Aim(REFEREE, STRAIGHT_IN);

    @Test
    void theGuideShowsTheGhostBallAndCutsThePathsToLength() {
        aim.begin(STRAIGHT_IN);
        GuidePaths paths = GuidePaths.of(aim.preview().shot(), Ball.CUE, SHORT);
        assertThat(paths.objectBall()).isEqualTo(3);
        assertThat(paths.ghost().x()).isCloseTo(0.9 - 2 * REFEREE.table().ballRadius(), within(1e-9));
        assertThat(paths.objectAfter().get(paths.objectAfter().size() - 1).x()).isCloseTo(1.1, within(1e-9));
    }

    @Test
    void aBallFrozenToTheNextHasNoPathOfItsOwn() {
        double touching = 2 * REFEREE.table().ballRadius();
        aim.begin(STRAIGHT_IN.withLayout(
                STRAIGHT_IN.layout().with(5, new Point(0.9 + 0.8 * touching, 1.27 + 0.6 * touching))));
        aim.pointAt(new Point(0.9, 1.27));
        assertThat(GuidePaths.of(aim.preview().shot(), Ball.CUE, GuideReach.WHOLE)
                        .objectAfter())
                .allMatch(state -> state.position().distanceTo(new Point(0.9, 1.27)) < 1e-9);
    }

    @Test
    void withNothingInLineTheGuideEndsAtACushion() {
        aim.pointAt(new Point(0.4, 0));
        GuidePaths paths = GuidePaths.of(aim.preview().shot(), Ball.CUE, SHORT);
        assertThat(paths.objectBall()).isNegative();
        assertThat(paths.ghost().y()).isCloseTo(REFEREE.table().ballRadius(), within(1e-9));
    }

    @Test
    void aJumpIsDrawnAsArcsThatLandBeyondTheBlocker() {
        Shot jump = new Simulator(TableSpec.tournament(), PhysicsModel.real())
                .simulate(
                        List.of(Ball.at(0, 0.6, 0.4), Ball.at(1, 0.6, 0.65), Ball.at(2, 0.6, 1.8)),
                        Strike.of(3, Math.PI / 2)
                                .withElevation(Math.toRadians(45))
                                .withCue(Cue.JUMP));

        GuidePaths paths = GuidePaths.of(jump, Ball.CUE, SHORT);

        assertThat(paths.objectBall()).isEqualTo(2);
        GuidePaths.Leg first = paths.legs().stream()
                .filter(GuidePaths.Leg::airborne)
                .findFirst()
                .orElseThrow();
        assertThat(first.states().get(0).y()).isCloseTo(0.4, within(0.01));
        assertThat(first.landing().orElseThrow().y()).isBetween(0.72, 1.2);
    }

    @Test
    void theStopIsMarkedOnTheCueBallsOwnLineButNotBeyondTheGuidesReach() {
        aim.pointAt(new Point(0.9, 1.27));
        aim.setTip(0, -0.5);
        Shot draw = aim.preview().shot();
        Point rest = draw.ball(Ball.CUE).position();
        assertThat(rest.y()).isCloseTo(1.27, within(1e-6));
        assertThat(rest.x()).isLessThan(0.6);

        GuideReach usual = GuideReach.of(GuideLength.FULL, Difficulty.EASY, REFEREE.table());
        assertThat(GuidePaths.of(draw, Ball.CUE, usual).stop())
                .extracting(Ball::position)
                .isEqualTo(rest);
        assertThat(GuidePaths.of(draw, Ball.CUE, SHORT).stop()).isNull();
    }

    @Test
    void inCaromTheGuideGoesRoundTheTableToTheSecondBall() {
        Referee carom = new Referee(Setup.of(Games.named("three-cushion")).build());
        Strike strike = Strike.of(5.5, Math.toRadians(88)).withTip(0.3, 0.2);
        List<Ball> two = List.of(Ball.at(0, 0.7, 0.7), Ball.at(1, 0.78, 2.1));
        Shot free = carom.simulator().simulate(two, strike);
        List<Double> cushions = free.events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.CUSHION && event.ball() == 0)
                .map(ShotEvent::time)
                .toList();
        Point onTheWay = free.ballAt(0, cushions.get(2) + 0.15).position();
        Shot shot = carom.simulator()
                .simulate(List.of(two.get(0), two.get(1), Ball.at(2, onTheWay.x(), onTheWay.y())), strike);

        GuidePaths paths = GuidePaths.of(shot, 0, GuideReach.of(GuideLength.FULL, Difficulty.EASY, carom.table()));
        assertThat(paths.cueLater().get(0).position().distanceTo(onTheWay))
                .isCloseTo(2 * carom.table().ballRadius(), within(1e-6));
        assertThat(GuideReach.of(GuideLength.FULL, Difficulty.MEDIUM, carom.table()))
                .isEqualTo(new GuideReach(3, 2.5, 0.5));
    }
}
