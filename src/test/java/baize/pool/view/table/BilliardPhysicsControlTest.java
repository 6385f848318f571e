package baize.pool.view.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Room;
import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Pocket;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BilliardPhysicsControlTest {
    private static final TableSpec TABLE = TableSpec.classic();

    private final List<Spatial> balls =
            Stream.<Spatial>generate(Node::new).limit(16).toList();
    private final BilliardPhysicsControl control =
            new BilliardPhysicsControl(new Simulator(TABLE, PhysicsModel.classic()), balls, (from, to) -> {});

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
    void aPocketedBallSinksIntoItsHoleAndComesBackWhenTimeDoes() {
        double drop = control.strike(Layout.of(List.of(Ball.at(0, 0.6, 1.27))), Strike.of(1, 0))
                .events()
                .get(0)
                .time();
        showAt(drop + 0.2);
        Vector3f hole = TableSpace.toWorld(TABLE, TableSpace.hole(TABLE, Pocket.SIDE_RIGHT), 0);
        assertThat(balls.get(0).getLocalTranslation().x).isCloseTo(hole.x, within(0.005f));
        assertThat(balls.get(0).getLocalTranslation().y).isLessThan(hole.y - 0.03f);
        showAt(drop + 1);
        assertThat(balls.get(0).getLocalCullHint()).isEqualTo(Spatial.CullHint.Always);
        showAt(0);
        assertThat(balls.get(0).getLocalCullHint()).isEqualTo(Spatial.CullHint.Inherit);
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
        var real = new BilliardPhysicsControl(new Simulator(table, PhysicsModel.real()), balls, (from, to) -> {});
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
}
