package baize.hall.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Light;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Affine;
import baize.mesh.Vec3;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import java.util.List;
import org.junit.jupiter.api.Test;

class DragsTest {
    private static final Vec3 AT = new Vec3(1.013, 0.5, -1);
    private static final Transform START = Transform.IDENTITY.withPosition(AT);
    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Z = new Vec3(0, 0, 1);

    private final Camera camera = new Camera(2000, 1000);
    private final ScreenProjection lens;

    DragsTest() {
        camera.setParallelProjection(false);
        camera.setFrustum(0.1f, 80, -0.05f, 0.11f, 0.03f, -0.05f);
        camera.setLocation(new Vector3f(4, 4, 6));
        camera.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
        lens = ScreenProjection.of(camera, 2);
    }

    private Vector2f seen(Vec3 point) {
        return lens.toScreen(point).orElseThrow();
    }

    private Transform drag(Drags.Drag drag, Vec3 to, Snap snap) {
        return drag.to(seen(to), lens, snap).orElseThrow();
    }

    @Test
    void theLensAgreesWithTheEngine() {
        Vector3f pixel = camera.getScreenCoordinates(new Vector3f(1.013f, 0.5f, -1));
        assertThat(seen(AT).distance(new Vector2f(pixel.x / 2, pixel.y / 2))).isLessThan(0.01f);
        assertThat(lens.toScreen(new Vec3(8, 8, 12))).isEmpty();
    }

    @Test
    void aSlideKeepsTheGrabbedPointUnderThePointer() {
        Vec3 grabbed = AT.plus(0.1, 0.3, 0);
        Drags.Drag slide = Drags.slide(START, grabbed, lens, seen(grabbed));
        assertThat(drag(slide, grabbed.plus(-0.52, 0, 1.21), Snap.OFF).position())
                .isEqualTo(new Vec3(0.493, 0.5, 0.21));
        assertThat(drag(slide, grabbed.plus(-0.52, 0, 1.21), Snap.ON).position())
                .isEqualTo(new Vec3(0.5, 0.5, 0.2));
        assertThat(slide.to(new Vector2f(500, 5000), lens, Snap.ON))
                .as("above the horizon")
                .isEmpty();
    }

    @Test
    void anArrowMovesAlongItsAxisAlone() {
        Drags.Drag up = Drags.along(START, Vec3.UP, lens, seen(AT.plus(0, 0.4, 0)));
        assertThat(drag(up, AT.plus(0, 1.12, 0), Snap.ON).position()).isEqualTo(new Vec3(1.013, 1.2, -1));
    }

    @Test
    void aRingTurnsAboutItsWorldAxisWhateverTheRotationWas() {
        Transform turned = START.withRotation(new Vec3(20, 45, -30));
        for (Vec3 axis : List.of(X, Vec3.UP, Z)) {
            Vec3 from = axis.perpendicular();
            Affine by = Affine.IDENTITY.turned(30 * axis.x(), 30 * axis.y(), 30 * axis.z());
            Transform after =
                    drag(Drags.turn(turned, axis, lens, seen(AT.plus(from)), 78), AT.plus(by.direction(from)), Snap.ON);
            for (Vec3 probe : List.of(X, Z)) {
                Vec3 expected = by.direction(turned.toAffine().direction(probe));
                assertThat(after.toAffine().direction(probe).minus(expected).length())
                        .isLessThan(0.003);
            }
        }
    }

    @Test
    void scalingFollowsThePullAndNeverReachesZero() {
        ScreenProjection.Stroke handle = new ScreenProjection.Stroke(new Vector2f(100, 100), new Vector2f(180, 100));
        Drags.Drag stretch = Drags.stretch(START, X, handle, handle.to());
        assertThat(stretch.to(new Vector2f(220, 140), lens, Snap.ON)
                        .orElseThrow()
                        .scale())
                .isEqualTo(new Vec3(1.5, 1, 1));
        assertThat(stretch.to(new Vector2f(0, 0), lens, Snap.ON)
                        .orElseThrow()
                        .scale()
                        .x())
                .isCloseTo(0.1, within(1e-9));
        assertThat(Drags.resize(START, new Vector2f())
                        .to(new Vector2f(45, 45), lens, Snap.ON)
                        .orElseThrow()
                        .scale())
                .isEqualTo(new Vec3(2, 2, 2));
    }

    @Test
    void aLightPointsAtTheEndOfItsBeam() {
        Vec3 tip = AT.plus(Vec3.DOWN);
        Vec3 target = tip.plus(lens.right());
        Thing spot = Thing.of("s", "Spot", START, Light.of(Light.Kind.SPOT));
        Vec3 direction = drag(Drags.aim(spot, tip, lens), target, Snap.ON).direction();
        assertThat(direction.minus(target.minus(AT).unit()).length()).isLessThan(0.003);
    }
}
