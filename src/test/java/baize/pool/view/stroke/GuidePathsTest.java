package baize.pool.view.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.TestGames;
import baize.pool.match.Physics;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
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

    private final Aim aim = new Aim(REFEREE, STRAIGHT_IN);

    @Test
    void theGuideShowsTheGhostBallAndCutsThePathsToLength() {
        aim.begin(STRAIGHT_IN);
        GuidePaths paths = GuidePaths.of(aim.preview().shot(), Ball.CUE, 1, 0.2);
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
        assertThat(GuidePaths.of(aim.preview().shot(), Ball.CUE, 1, 3).objectAfter())
                .allMatch(state -> state.position().distanceTo(new Point(0.9, 1.27)) < 1e-9);
    }

    @Test
    void withNothingInLineTheGuideEndsAtACushion() {
        aim.pointAt(new Point(0.4, 0));
        GuidePaths paths = GuidePaths.of(aim.preview().shot(), Ball.CUE, 1, 0.2);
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

        GuidePaths paths = GuidePaths.of(jump, Ball.CUE, 1, 1);

        assertThat(paths.objectBall()).isEqualTo(2);
        GuidePaths.Leg first = paths.legs().stream()
                .filter(GuidePaths.Leg::airborne)
                .findFirst()
                .orElseThrow();
        assertThat(first.states().get(0).y()).isCloseTo(0.4, within(0.01));
        assertThat(first.landing().orElseThrow().y()).isBetween(0.72, 1.2);
    }
}
