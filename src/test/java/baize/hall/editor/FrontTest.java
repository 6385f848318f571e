package baize.hall.editor;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.HallTable;
import baize.hall.Primitive;
import baize.hall.Room;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.view.Vectors;
import baize.mesh.Affine;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.pool.table.PoolTable;
import baize.shell.Viewpoint;
import com.jme3.math.Vector3f;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrontTest {
    private static final HallAssets ASSETS = new HallAssets();
    private static final HallTable TABLE = PoolTable.of(TableSpec.classic());

    private static Viewpoint find(Thing thing, float fromYaw) {
        return Framing.facing(new Viewpoint(Vector3f.ZERO, fromYaw, 1.4f, 5), Front.of(List.of(thing), ASSETS, TABLE));
    }

    private static void assertFoundFromItsFront(Thing thing) {
        Vec3 front = thing.transform().toAffine().direction(new Vec3(0, 0, 1));
        for (float yaw = -7; yaw < 7; yaw += 0.5f) {
            assertThat(Vectors.fromEngine(find(thing, yaw).backward()).dot(front))
                    .as(thing.name())
                    .isGreaterThan(0.8);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "poster",
                "painting",
                "scoreboard",
                "clock",
                "dartboard",
                "window",
                "door",
                "cue-rack",
                "sconce",
                "wall",
                "sofa"
            })
    void whatIsOnAnyWallIsFoundFromTheRoom(String model) {
        for (int turn = 0; turn < 360; turn += 90) {
            Vec3 onWall = Affine.IDENTITY.turned(0, turn, 0).point(new Vec3(0, 0, -Room.LENGTH / 2));
            assertFoundFromItsFront(Thing.of(
                    "it", model, new Transform(onWall, new Vec3(0, turn, 0), Vec3.ONE), new Shape.Model(model)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"poster", "painting", "scoreboard", "clock", "dartboard", "window", "door"})
    void whatHasNoBackIsFoundFromItsFrontAnywhere(String model) {
        assertFoundFromItsFront(Thing.of(
                "it", model, new Transform(new Vec3(1, 1, 2), new Vec3(0, 130, 0), Vec3.ONE), new Shape.Model(model)));
    }

    @Test
    void anythingElseIsFoundFromWhereTheCameraIs() {
        Thing cube = Thing.of("cube", "Cube", Transform.at(2, 1, 2), Primitive.of(Primitive.Kind.CUBE));
        for (Thing thing : List.of(
                cube,
                Hall.standard().table(),
                Hall.standard().find("floor").orElseThrow(),
                Hall.standard().find(Hall.LAMP).orElseThrow())) {
            assertThat(find(thing, 2).yaw()).as(thing.name()).isEqualTo(2);
        }
    }
}
