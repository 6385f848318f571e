package baize.hall.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import baize.hall.Finish;
import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.LampKind;
import baize.hall.Light;
import baize.hall.Mood;
import baize.hall.Primitive;
import baize.hall.Rgb;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.pool.table.BallCatalogue;
import baize.pool.table.BallLook;
import baize.pool.table.BallSetLook;
import baize.pool.table.PoolTable;
import baize.pool.table.TableFrame;
import baize.pool.view.table.EquipmentState;
import baize.ui.Quality;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.app.state.BaseAppState;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.bounding.BoundingBox;
import com.jme3.effect.ParticleEmitter;
import com.jme3.light.SpotLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Ray;
import com.jme3.math.Triangle;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.control.UpdateControl;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The hall's scene graph, stepped by hand without a renderer. */
class HallStateTest {
    private static final AssetManager ENGINE = new DesktopAssetManager(true);
    private static final HallAssets ASSETS = new HallAssets();
    private static final PoolTable CLASSIC = PoolTable.of(TableSpec.classic());
    private static final Hall STANDARD = Hall.standard();
    private static final Vector3f TABLE = new Vector3f(0, 0.8f, 0);

    private final Stage app = new Stage();
    private final HallState state = new HallState(app.getRootNode(), Quality.LOW, STANDARD, ASSETS, CLASSIC);
    private final EquipmentState equipment = new EquipmentState(state, CLASSIC);

    private static final class Stage extends SimpleApplication {
        Stage() {
            super(new AppState[0]);
            assetManager = ENGINE;
            cam = new Camera(1024, 768);
            cam.setFrustumPerspective(60, 4 / 3f, 0.02f, 60);
            viewPort = new ViewPort("Stage", cam);
            viewPort.attachScene(rootNode);
            stateManager = new AppStateManager(this);
        }

        @Override
        public void simpleInitApp() {
            // It is never started.
        }

        void step(float seconds) {
            stateManager.update(seconds);
            rootNode.updateLogicalState(seconds);
            rootNode.updateGeometricState();
            stateManager.render(null);
        }
    }

    @BeforeEach
    void showTheHall() {
        app.getStateManager().attachAll(state, equipment);
        lookFrom(new Vector3f(2.7f, 1.8f, 3.7f));
    }

    @Test
    void nothingOfTheRoomEverStandsBetweenTheEyeAndTheTable() {
        var random = new Random(1);
        for (int i = 0; i < 400; i++) {
            var direction = new Vector3f((float) random.nextGaussian(), Math.abs((float) random.nextGaussian()), (float)
                    random.nextGaussian());
            Vector3f eye = direction
                    .normalizeLocal()
                    .multLocal(random.nextFloat(0.6f, 10))
                    .addLocal(0, 0.9f, 0);
            lookFrom(eye);
            for (int k = 0; k < 12; k++) {
                var target = new Vector3f(random.nextFloat(-0.63f, 0.63f), 0.8f, random.nextFloat(-1.27f, 1.27f));
                assertThat(pick(eye, target).thingId()).as("from %s", eye).isEqualTo("table");
            }
        }
    }

    @Test
    void theTableReadsAShadeOnlyWhileSomethingStandsOverItAtLow() {
        Hall laden = STANDARD.with(Thing.of("cube", "Cube", Transform.at(0, 1, 0), Primitive.of(Primitive.Kind.CUBE)));
        for (Mood mood : Mood.values()) {
            assertThat(isClothShaded(mood.applyTo(laden))).isTrue();
            assertThat(isClothShaded(mood.applyTo(STANDARD))).isFalse();
        }
        assertThat(isClothShaded(laden)).isTrue();
    }

    private boolean isClothShaded(Hall hall) {
        state.show(hall);
        app.step(0);
        return ((Geometry) app.getRootNode().getChild("cloth")).getMaterial().getParam("FloorShade") != null;
    }

    @Test
    void theLampShowsFromTheSideAndFromAboveOnlyWhileItIsKept() {
        var side = new Vector3f(3, 1.7f, 0);
        lookFrom(side);
        assertThat(pick(side, new Vector3f(0, 2.18f, 0)).thingId()).isEqualTo(Hall.LAMP);

        var above = new Vector3f(0.1f, 5, 0);
        lookFrom(above);
        assertThat(pick(above, TABLE).part()).isEqualTo("cloth");
        assertThat(state.isCutAway(Hall.LAMP)).isTrue();
        state.keepInView(Set.of(Hall.LAMP));
        lookFrom(above);
        assertThat(pick(above, TABLE).thingId()).isEqualTo(Hall.LAMP);
    }

    @Test
    void anEditShowsAtOnceAndIsDrawnExactlyOnceBeforeAndAfterItSettles() {
        int plain = triangles();
        Thing cube = Thing.of("cube", "Cube", Transform.at(0, 1.2, 1), Primitive.of(Primitive.Kind.CUBE));
        int ofCube = ((Primitive) cube.shape()).toMesh().triangleCount();
        List<Thing> edits = List.of(
                cube,
                cube.withTransform(cube.transform().withScale(new Vec3(1, 2, 1))),
                cube.withFinish(Primitive.PART, Finish.PLAIN.withOpacity(0.5)),
                cube.withTransform(Transform.at(-1, 1.2, 0)));
        for (Thing edit : edits) {
            state.show(STANDARD.with(edit));
            for (float seconds : new float[] {0, 5}) {
                app.step(seconds);
                assertThat(triangles()).isEqualTo(plain + ofCube);
            }
        }
        assertThat(pick(new Vector3f(-1, 1.2f, 3), new Vector3f(-1, 1.2f, 0)).point().z)
                .isCloseTo(0.25f, within(1e-5f));

        state.show(STANDARD);
        app.step(0);
        assertThat(triangles()).isEqualTo(plain);
        assertThat(app.getRootNode().getChild("Cube")).isNull();
    }

    @Test
    void aHallWithAMissingModelIsRefusedWhole() {
        Hall broken = STANDARD.with(Thing.of("x", "X", Transform.IDENTITY, new Shape.Model("nowhere")));
        assertThatIllegalArgumentException().isThrownBy(() -> state.show(broken));
        assertThat(state.hall()).isSameAs(STANDARD);
    }

    @Test
    void theWholeRoomTakesFewDraws() {
        for (int id = 0; id < equipment.balls().size(); id++) {
            equipment.balls().get(id).setCullHint(CullHint.Inherit);
            equipment.balls().get(id).setLocalTranslation(0, 0.83f, 0.06f * id);
        }
        equipment.cue().setCullHint(CullHint.Inherit);
        lookFrom(new Vector3f(4.2f, 2.6f, 4.2f));
        assertThat(drawn()).hasSizeBetween(30, 55);
    }

    @Test
    void aFlameKeepsUpWithABallThatAControlPosesAndGoesWhenPutOut() {
        equipment.balls().get(0).setCullHint(CullHint.Inherit);
        equipment.setBurning(0, true);
        equipment.ballsNode().addControl(new UpdateControl());
        equipment
                .ballsNode()
                .getControl(UpdateControl.class)
                .enqueue(() -> equipment.balls().get(0).move(0.3f, 0.83f, 0.2f));
        app.step(0.02f);
        assertThat(flames()).singleElement().returns(new Vector3f(0.3f, 0.83f, 0.2f), Geometry::getWorldTranslation);

        equipment.setBurning(0, false);
        for (int frame = 0; frame < 10; frame++) {
            app.step(0.1f);
        }
        assertThat(flames()).isEmpty();
    }

    @Test
    void disablingLeavesNothingInTheViewPortAtAnyQuality() {
        state.setEnabled(false);
        app.getViewPort().setBackgroundColor(ColorRGBA.Blue);
        for (Quality quality : Quality.values()) {
            state.setEnabled(true);
            state.setQuality(quality);
            assertThat(app.getViewPort().getProcessors()).hasSize(quality == Quality.LOW ? 0 : 2);
            state.setEnabled(false);
            assertThat(app.getViewPort().getProcessors()).isEmpty();
            assertThat(app.getViewPort().getBackgroundColor()).isEqualTo(ColorRGBA.Blue);
            assertThat(app.getRootNode().getChildren()).isEmpty();
            assertThat(app.getRootNode().getLocalLightList()).isEmpty();
        }
    }

    @Test
    void comesBackWholeAfterBeingDisabledOrDetached() {
        equipment.putOnShow();
        app.step(0);
        int triangles = triangles();
        int lights = app.getRootNode().getLocalLightList().size();

        for (BaseAppState each : List.of(state, equipment)) {
            each.setEnabled(false);
            app.step(0);
            assertThat(triangles()).isLessThan(triangles);
            each.setEnabled(true);
            app.step(0);
            assertThat(triangles()).isEqualTo(triangles);

            app.getStateManager().detach(each);
            app.step(0);
            app.getStateManager().attach(each);
            app.step(0);
            assertThat(triangles()).isEqualTo(triangles);
            assertThat(app.getRootNode().getLocalLightList()).hasSize(lights);
        }
    }

    @Test
    void eachLightOfTheHallIsAnEngineLightThatFollowsItsEdits() {
        assertThat(app.getRootNode().getLocalLightList()).hasSize((int) STANDARD.things().stream()
                .filter(thing -> thing.light() != null)
                .count());
        SpotLight spot = lampLight();
        Thing lamp = STANDARD.find(Hall.LAMP).orElseThrow();

        for (double cone : new double[] {Light.MIN_CONE, Light.MAX_CONE}) {
            state.show(STANDARD.with(lamp.withTransform(Transform.at(1, 2, 3))
                    .withLight(lamp.light().withCone(cone))));
            assertThat(spot.getPosition()).isEqualTo(new Vector3f(1, 2, 3));
            assertThat(Math.toDegrees(spot.getSpotOuterAngle())).isCloseTo(cone, within(1e-4));
        }
        state.show(STANDARD.with(lamp.withLight(lamp.light().withOn(false))));
        assertThat(spot.isEnabled()).isFalse();
        state.show(STANDARD.with(lamp.withLight(Light.of(Light.Kind.POINT))));
        assertThat(app.getRootNode().getLocalLightList()).noneMatch(SpotLight.class::isInstance);
    }

    @Test
    void theLampSuitsTheTableWhileTheStoredHallStaysAsItIs() {
        float cornerLight = lightInTheCorner();
        float overNineFeet = lampLight().getPosition().y;

        equipment.setTable(TableSpec.sevenFoot(), BallCatalogue.POOL);
        app.step(0);
        assertThat(lampLight().getPosition().y).isLessThan(overNineFeet - 0.1f);
        assertThat(app.getRootNode().getChild("Lamp").getLocalScale().z).isCloseTo(0.8f, within(0.01f));
        assertThat(lightInTheCorner()).isCloseTo(cornerLight, withinPercentage(15));

        equipment.setTable(
                TableSpec.tournament().toBuilder()
                        .size(1.778, 3.569)
                        .outerSize(2.05, 3.84)
                        .build(),
                BallCatalogue.POOL);
        app.step(0);
        assertThat(lightInTheCorner()).isCloseTo(cornerLight, withinPercentage(15));
        assertThat(state.hall()).isSameAs(STANDARD);

        state.setFitsTable(false);
        assertThat(lampLight().getPosition().y).isEqualTo(overNineFeet);
    }

    @Test
    void eachKindOfLampLightsItsWholeClothEvenly() {
        for (TableSpec spec :
                List.of(TableSpec.classic(), TableSpec.snooker(), TableSpec.carom(), TableSpec.blackball())) {
            equipment.setTable(spec, BallCatalogue.POOL);
            app.step(0);
            DoubleSummaryStatistics onScreen = IntStream.range(0, 81)
                    .mapToObj(i -> TableFrame.toWorld(spec, spec.width() * (i % 9) / 8, spec.length() * (i / 9) / 8, 0))
                    .mapToDouble(point -> Math.sqrt(state.lighting().main().brightnessAt(Vectors.toEngine(point))))
                    .summaryStatistics();
            // Shades are three bulbs in the middle, and the other lamps glow from end to end.
            double least = state.table().lamp() == LampKind.SHADES ? 0.7 : 0.88;
            assertThat(state.lighting().onTable())
                    .as("the lights that low pays for")
                    .hasSize(1);
            assertThat(onScreen.getMin() / onScreen.getMax()).as(spec.name()).isGreaterThan(least);
        }
    }

    @Test
    void onlyFloorThatCannotBeSeenIsLeftUndrawn() {
        var random = new Random(16);
        int seen = 0;
        int whole = Stream.of("floor", "rug")
                .mapToInt(id -> ASSETS.parts(STANDARD.find(id).orElseThrow().shape(), CLASSIC)
                        .get(0)
                        .mesh()
                        .triangleCount())
                .sum();
        for (TableSpec spec : List.of(TableSpec.classic(), TableSpec.snooker())) {
            equipment.setTable(spec, BallCatalogue.POOL);
            for (int i = 0; i < 20; i++) {
                var eye = new Vector3f(random.nextFloat(-3, 3), random.nextFloat(0.9f, 3), random.nextFloat(-3, 3));
                app.getCamera().setLocation(eye);
                app.getCamera().lookAt(TABLE, Vector3f.UNIT_Y);
                app.step(2);
                List<Geometry> floors = drawn().stream()
                        .filter(geometry -> geometry.getMaterial().getParam("FloorShade") != null)
                        .toList();
                assertThat(floors.stream().mapToInt(Geometry::getTriangleCount).sum())
                        .isLessThan(whole - 300);
                for (int j = 0; j < 150; j++) {
                    var target = new Vector3f(random.nextFloat(-4, 4), 0, random.nextFloat(-4, 4));
                    var ray = new Ray(eye, target.subtract(eye).normalizeLocal());
                    HallState.Pick met = state.pick(ray).orElseThrow();
                    app.getCamera().setPlaneState(0);
                    boolean inFrame = app.getCamera().contains(new BoundingBox(target, 0, 0, 0))
                            != Camera.FrustumIntersect.Outside;
                    if (inFrame && met.thingId().equals("floor")) {
                        seen++;
                        assertThat(floors).anyMatch(floor -> isOver(floor.getMesh(), target));
                    }
                }
            }
        }
        assertThat(seen).isGreaterThan(300);
    }

    @Test
    void furnitureStepsAsideForAMatchAndComesBack() {
        Hall own = STANDARD.with(
                Thing.of("crate", "Crate", Transform.at(0, 0.25, 2.3), Primitive.of(Primitive.Kind.CUBE)));
        state.show(own);

        equipment.setTable(TableSpec.snooker(), BallCatalogue.POOL);
        assertThat(app.getRootNode().getChild("Crate").getLocalTranslation().z).isGreaterThan(3.3f);
        assertThat(state.hall()).isSameAs(own);

        equipment.setTable(TableSpec.classic(), BallCatalogue.POOL);
        assertThat(app.getRootNode().getChild("Crate").getLocalTranslation()).isEqualTo(new Vector3f(0, 0.25f, 2.3f));
    }

    @Test
    void aSetOfTwentyTwoBallsOfUnequalSizeIsShownAndPicked() {
        List<BallLook> looks = IntStream.range(0, 22)
                .mapToObj(id -> new BallLook(
                        id, "Red " + id, id, BallLook.Marking.SOLID, Rgb.WHITE, Rgb.WHITE, BallLook.Sign.NONE))
                .toList();
        equipment.setTable(TableSpec.blackball(), new BallSetLook("many", looks, List.of(1, 2, 3)));
        equipment.putOnShow();
        app.step(0);

        assertThat(drawn()).containsAll(equipment.ballsNode().descendantMatches(Geometry.class));
        assertThat(equipment.balls()).hasSize(22);
        Vector3f small = equipment.balls().get(0).getWorldTranslation();
        assertThat(pick(small.add(0, 0.3f, 0), small).point().y - TableFrame.clothHeight(TableSpec.blackball()))
                .isCloseTo(2 * TableSpec.blackball().ball(0).radius(), within(1e-5));
    }

    /** Whether a triangle that is drawn has this point of the floor in it. */
    private static boolean isOver(Mesh mesh, Vector3f point) {
        var down = new Ray(point.add(0, 0.001f, 0), Vector3f.UNIT_Y.negate());
        var triangle = new Triangle();
        return IntStream.range(0, mesh.getTriangleCount()).anyMatch(i -> {
            mesh.getTriangle(i, triangle);
            return down.intersects(triangle.get1(), triangle.get2(), triangle.get3()) < 0.002f;
        });
    }

    private SpotLight lampLight() {
        return StreamSupport.stream(app.getRootNode().getLocalLightList().spliterator(), false)
                .filter(SpotLight.class::isInstance)
                .map(SpotLight.class::cast)
                .findFirst()
                .orElseThrow();
    }

    private float lightInTheCorner() {
        return state.lighting()
                .main()
                .brightnessAt(Vectors.toEngine(state.table().body().max()));
    }

    private void lookFrom(Vector3f eye) {
        app.getCamera().setLocation(eye);
        app.getCamera().lookAt(TABLE, Vector3f.UNIT_Y);
        app.step(0);
    }

    private HallState.Pick pick(Vector3f from, Vector3f towards) {
        return state.pick(new Ray(from, towards.subtract(from).normalizeLocal()))
                .orElseThrow();
    }

    private List<Geometry> drawn() {
        return app.getRootNode().descendantMatches(Geometry.class).stream()
                .filter(geometry -> geometry.getCullHint() != CullHint.Always)
                .toList();
    }

    private int triangles() {
        return drawn().stream().mapToInt(Geometry::getTriangleCount).sum();
    }

    private List<ParticleEmitter> flames() {
        return app.getRootNode().descendantMatches(ParticleEmitter.class);
    }
}
