package baize.pool.view.table;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Room;
import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Pocket;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;
import baize.pool.table.BallSkin;
import baize.pool.table.PocketWell;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BilliardPhysicsControlTest {
    private static final TableSpec TABLE = TableSpec.classic();

    private final List<Spatial> balls =
            Stream.<Spatial>generate(Node::new).limit(16).toList();
    private final BilliardPhysicsControl control = new BilliardPhysicsControl(
            new Simulator(TABLE, PhysicsModel.classic()), balls, id -> id > 8, (from, to) -> {});

    @ParameterizedTest
    @ValueSource(ints = {5, 144})
    void aClassicBallRollsWithoutSlippingAtAnyFrameRate(int fps) {
        Shot shot = control.strike(Layout.of(List.of(Ball.at(0, 0.6, 0.5))), Strike.of(0.5, Math.PI / 2));
        for (int frame = 0; frame <= 2 * fps; frame++) {
            showAt(frame / (double) fps);
        }
        double distance = shot.ball(0).y() - 0.5;
        Vector3f top = new Quaternion()
                .fromAngleAxis((float) (-distance / TABLE.ballRadius()), Vector3f.UNIT_X)
                .mult(Vector3f.UNIT_Y);
        assertThat(balls.get(0).getLocalRotation().mult(Vector3f.UNIT_Y).distance(top))
                .isLessThan(1e-3f);
        assertThat(balls.get(0).getLocalTranslation())
                .isEqualTo(TableSpace.toWorld(TABLE, shot.ball(0).position(), TABLE.ballRadius()));
        assertThat(balls.get(1).getLocalCullHint()).isEqualTo(Spatial.CullHint.Always);
    }

    @Test
    void aPottedBallLiesInItsPocketAndComesBackWhenTimeDoes() {
        Shot shot = control.strike(Layout.of(List.of(Ball.at(0, 0.6, 1.27))), Strike.of(1, 0));
        Vector3f inPocket = Vectors.toEngine(restingPlaces().get(0));
        showAt(BilliardPhysicsControl.secondsToShow(shot));
        assertThat(balls.get(0).getLocalTranslation().distance(inPocket)).isLessThan(1e-4f);
        showAt(0);
        assertThat(balls.get(0).getLocalTranslation())
                .isEqualTo(TableSpace.toWorld(TABLE, 0.6, 1.27, TABLE.ballRadius()));
        control.rest(Layout.of(List.of()));
        control.update(0);
        assertThat(balls.get(0).getLocalTranslation()).isEqualTo(inPocket);
        assertThat(balls.get(0).getLocalCullHint()).isEqualTo(Spatial.CullHint.Inherit);
    }

    @Test
    void aFullPocketLetsItsOldestBallsGo() {
        for (int id = 0; id < 6; id++) {
            Layout alone = Layout.of(List.of(Ball.at(id, 0.6, 1.27)));
            showAt(BilliardPhysicsControl.secondsToShow(
                    control.strike(alone, Strike.of(1, 0).onBall(id))));
        }
        assertThat(balls.subList(0, 2)).allMatch(ball -> ball.getLocalCullHint() == Spatial.CullHint.Always);
        for (int place = 0; place < 4; place++) {
            assertThat(balls.get(2 + place)
                            .getLocalTranslation()
                            .distance(Vectors.toEngine(restingPlaces().get(place))))
                    .isLessThan(1e-4f);
        }
    }

    @Test
    void aStripeStopsWithItsBandOnTopAndASolidJustRolls() {
        var random = new Random(4);
        float steepestSolid = 0;
        for (int i = 0; i < 60; i++) {
            int id = i % 2 == 0 ? 9 : 1;
            Strike strike = Strike.of(random.nextDouble(0.3, 0.6), random.nextDouble(2 * Math.PI))
                    .onBall(id);
            showAt(BilliardPhysicsControl.secondsToShow(
                    control.strike(Layout.of(List.of(Ball.at(id, 0.6, 0.7))), strike)));
            float axisRise = Math.abs(balls.get(id).getLocalRotation().mult(Vector3f.UNIT_Y).y);
            if (id == 9) {
                assertThat(axisRise).isLessThan(BallSkin.STRIPE / 2);
            } else {
                steepestSolid = Math.max(steepestSolid, axisRise);
            }
        }
        assertThat(steepestSolid).isGreaterThan(0.8f);
    }

    @Test
    void aSmallerCueBallLiesOnTheCloth() {
        TableSpec table = TableSpec.blackball();
        var english = new BilliardPhysicsControl(
                new Simulator(table, PhysicsModel.real()), balls, id -> false, (from, to) -> {});
        english.rest(Layout.of(List.of(Ball.at(0, 0.4, 0.4))));
        english.update(0);
        assertThat(balls.get(0).getLocalTranslation())
                .isEqualTo(TableSpace.toWorld(table, 0.4, 0.4, table.ball(0).radius()));
    }

    @Test
    void theSceneRunsTheShotAndADisabledControlHoldsIt() {
        Node node = new Node();
        node.addControl(control);
        Shot shot = control.strike(Layout.of(List.of(Ball.at(0, 0.6, 0.5))), Strike.of(0.5, Math.PI / 2));
        control.setRate(2);
        node.updateLogicalState(0.125f);
        Vector3f moved = TableSpace.toWorld(TABLE, shot.ballAt(0, 0.25).position(), TABLE.ballRadius());
        assertThat(balls.get(0).getLocalTranslation()).isEqualTo(moved);

        control.setEnabled(false);
        IntStream.range(0, 200).forEach(frame -> node.updateLogicalState(0.1f));
        assertThat(balls.get(0).getLocalTranslation()).isEqualTo(moved);
        assertThat(control.isOver()).isFalse();

        control.setEnabled(true);
        IntStream.range(0, 200).forEach(frame -> node.updateLogicalState(0.1f));
        assertThat(control.isOver()).isTrue();
    }

    @Test
    void aBallDrivenOffTheTableBouncesOnTheFloorInsideTheRoom() {
        TableSpec table = TableSpec.tournament();
        var real = new BilliardPhysicsControl(
                new Simulator(table, PhysicsModel.real()), balls, id -> id > 8, (from, to) -> {});
        real.strike(
                Layout.of(List.of(Ball.at(0, 0.6, 0.6))),
                Strike.of(7, 0).withElevation(0.7).withCue(Cue.JUMP));
        real.setRate(1);

        List<Vector3f> places = new ArrayList<>();
        while (!real.isOver()) {
            real.update(0.002f);
            places.add(balls.get(0).getLocalTranslation().clone());
        }

        float onFloor = (float) table.ballRadius();
        assertThat(places).allMatch(place -> place.y > onFloor - 1e-4 && place.x < Room.WIDTH / 2);
        assertThat(places.stream().dropWhile(place -> place.y > onFloor + 0.01)).anyMatch(place -> place.y > 0.15);
    }

    private void showAt(double seconds) {
        control.setClock(seconds);
        control.update(0);
    }

    private static List<Vec3> restingPlaces() {
        return PocketWell.of(TABLE, TABLE.pocket(Pocket.SIDE_RIGHT)).restingPlaces(TABLE.ballRadius());
    }

    @Test
    void aResumedMatchHasItsBallsInTheirPockets() {
        Match match = Match.start(Setup.of(Games.FREE_PLAY)
                        .physics(Physics.CLASSIC)
                        .table(Table.CLASSIC)
                        .build())
                .play(new Move.Arrange(Layout.of(List.of(Ball.at(0, 0.6, 1.27), Ball.at(3, 0.9, 1.27)))))
                .play(new Move.Shoot(Strike.of(1, 0), Declaration.NONE))
                .play(new Move.Shoot(Strike.of(0.1, 2), Declaration.NONE));
        control.fillPockets(match, match.steps().size());
        control.rest(match.position().layout());
        control.update(0);
        assertThat(balls.get(3).getLocalTranslation())
                .isEqualTo(Vectors.toEngine(restingPlaces().get(0)));
        assertThat(balls.get(3).getLocalCullHint()).isEqualTo(Spatial.CullHint.Inherit);
        assertThat(balls.get(4).getLocalCullHint()).isEqualTo(Spatial.CullHint.Always);
    }
}
