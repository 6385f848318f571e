package baize.hall.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Hall;
import baize.hall.Placed;
import baize.hall.Primitive;
import baize.hall.Room;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.HallSession;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.store.UserFolder;
import com.jme3.math.Vector2f;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where things come to rest, when they are carried and when they are new. */
class SnappingTest {
    private static final double BAR_HEIGHT = 1.05;

    private Workbench bench;

    @BeforeEach
    void start(@TempDir Path home) {
        bench = new Workbench(new HallSession(new UserFolder(home, true), warning -> {}));
    }

    private Thing thing(String id) {
        return bench.hall().find(id).orElseThrow();
    }

    private static ScreenProjection from(Vec3 eye, Vec3 target) {
        Vec3 forward = target.minus(eye).unit();
        Vec3 right = forward.cross(Vec3.UP).unit();
        return new ScreenProjection(eye, right, right.cross(forward), forward, new Vector2f(500, 300), 800);
    }

    /** Carries the selection from one point of the hall to where another is seen, and returns the box round it. */
    private Bounds carry(ScreenProjection lens, Vec3 from, Vec3 to) {
        Grasp bare = bench.movable().orElseThrow();
        Grasp grasp = bare.carrying(Surfaces.ridersOf(bare.things(), bench.hall(), bench.geometry()));
        Transform place = Carry.of(
                        grasp,
                        bench.hall(),
                        bench.geometry(),
                        lens,
                        lens.toScreen(from).orElseThrow())
                .flatMap(drag -> drag.to(lens.toScreen(to).orElseThrow(), lens, Snap.ON))
                .orElseThrow();
        bench.history().edit("carry", bench.hall().with(grasp.placed(place)));
        return bench.movable().orElseThrow().box();
    }

    private Bounds carry(ScreenProjection lens, Vec3 to) {
        return carry(lens, bench.movable().orElseThrow().box().base(), to);
    }

    private Thing add(String model, Sight sight) {
        bench.addShape(model, new Shape.Model(model), sight);
        return bench.selected().orElseThrow();
    }

    private static void assertNear(Vec3 actual, Vec3 expected) {
        assertThat(actual.minus(expected).length()).as("%s", actual).isLessThan(0.005);
    }

    @Test
    void aSmallThingStandsOnATableAndDropsToTheFloorOrTheRug() {
        ScreenProjection lens = from(new Vec3(3, 5, 8), Vec3.ZERO);
        bench.select("marble-ball");

        for (Vec3 spot : List.of(new Vec3(2.5, BAR_HEIGHT, 3.8), new Vec3(2.5, 0, 0.5), new Vec3(1.5, 0.01, 1))) {
            assertNear(carry(lens, spot).base(), spot);
        }
    }

    @Test
    void furnitureKeepsToTheFloorAndStopsAtTheWall() {
        ScreenProjection lens = from(new Vec3(0, 7, 6), Vec3.ZERO);
        bench.select("stool-1");

        assertThat(carry(lens, new Vec3(-0.45, 0.45, -3.8)).min().y())
                .as("not on the sofa")
                .isCloseTo(0, within(1e-6));
        assertThat(carry(lens, new Vec3(7, 0, 2.5)).max().x()).isBetween(4.4, 4.5);
    }

    @Test
    void aTableTakesAlongWhatStandsOnIt() {
        bench.selection().set(bench.selection().meantBy(thing("bar-table-top")));

        carry(from(new Vec3(3, 5, 8), Vec3.ZERO), new Vec3(2.7, 0, 2));

        assertNear(thing("bar-table-foot").transform().position(), new Vec3(2.7, 0.05, 2));
        assertNear(thing("ice-bucket").transform().position(), new Vec3(2.75, 1.13, 2.05));
        assertThat(thing("stool-1")).isEqualTo(Hall.standard().find("stool-1").orElseThrow());
    }

    @Test
    void aPictureSlidesAlongItsWallAndTurnsAtTheCorner() {
        ScreenProjection lens = from(new Vec3(3, 3, 5), new Vec3(-3, 1.5, -3));
        bench.history()
                .edit(
                        "",
                        bench.hall()
                                .keeping(thing -> thing.isTable()
                                        || thing.showsModel("wall")
                                        || Set.of("painting", "door").contains(thing.id())));
        bench.select("painting");

        carry(lens, new Vec3(-0.45, 1.78, -4.5), new Vec3(-2, 1.78, -4.5));
        assertThat(thing("painting").transform().position().z()).isEqualTo(-4.5);
        assertThat(thing("painting").transform().position().x()).isCloseTo(-2, within(0.06));

        assertThat(carry(lens, new Vec3(-4.3, 0.2, -4.5)).min().x())
                .as("short of the corner")
                .isGreaterThan(-4.5);
        assertThat(bench.worldBounds(thing("painting")).min().y())
                .as("over the panelling")
                .isGreaterThan(1.1);

        carry(lens, new Vec3(-4.5, 1.5, -1));
        assertThat(thing("painting").transform().position().x()).isEqualTo(-4.5);
        assertThat(thing("painting").transform().rotation()).isEqualTo(new Vec3(0, 90, 0));

        bench.select("door");
        assertThat(carry(lens, new Vec3(-4.5, 1.5, -1)).min().y())
                .as("a door stays on the floor")
                .isZero();
    }

    @Test
    void aThinShapeCanBeHungAndTakenDown() {
        ScreenProjection lens = from(new Vec3(3, 3, 5), new Vec3(-3, 1.5, -3));
        bench.addShape(
                "Panel", Primitive.of(Primitive.Kind.CUBE).with(Primitive.Parameter.DEPTH, 0.04), WorkbenchTest.SIGHT);

        Bounds hung = carry(lens, new Vec3(-4.5, 2, -2));
        assertThat(hung.min().x()).isCloseTo(-4.5, within(1e-4));
        assertThat(hung.size().x()).isCloseTo(0.04, within(1e-4));
        assertThat(carry(lens, new Vec3(-2.2, 0, -2)).min().y()).isCloseTo(0, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"window", "poster", "painting", "clock", "sconce", "cue-rack", "scoreboard", "dartboard"})
    void whatIsMadeForAWallArrivesOnAFreeStretchFacingTheRoom(String model) {
        Thing added = add(model, WorkbenchTest.SIGHT);

        Bounds box = bench.worldBounds(added);
        Wall wall = Hanging.of(bench.movable().orElseThrow(), Wall.of(bench.hall()), bench.geometry())
                .flatMap(Hanging::wall)
                .orElseThrow();
        assertThat(added.transform().rotation().y()).isEqualTo(wall.turn());
        assertThat(Hall.standard().things())
                .map(bench::worldBounds)
                .noneMatch(other -> !Placement.isFabric(other) && other.meets(box));
    }

    @Test
    void aWallInViewComesBeforeANearerOne() {
        bench.history()
                .edit("", bench.hall().without("window-1").without("floor-lamp").without("cabinet"));

        Thing window = add("window", new Sight(new Vec3(0, 3, 9), new Vec3(3, 0, 4), point -> point.z() < -4.4));

        assertThat(window.transform().position().z()).isEqualTo(-4.5);
    }

    @Test
    void aLampHangsFromTheCeilingClearOfTheOther() {
        Bounds lamp = bench.worldBounds(add("lamp", WorkbenchTest.SIGHT));

        assertThat(lamp.max().y()).isCloseTo(Room.HEIGHT, within(1e-4));
        assertThat(lamp.meets(bench.worldBounds(thing(Hall.LAMP)))).isFalse();
    }

    @Test
    void copiesFillTheirTableAndThenGoToTheFloor() {
        bench.select("ice-bucket");
        Set<Double> heights = new LinkedHashSet<>();
        for (int copy = 0; copy < 14; copy++) {
            bench.edits().duplicate();
            heights.add(Snap.ON.length(bench.movable().orElseThrow().box().min().y()));
        }

        assertThat(heights).containsExactly(BAR_HEIGHT, 0.0);
    }

    @Test
    void aCopyOfAPictureStaysOnItsWall() {
        bench.select("clock");

        bench.edits().duplicate();

        Thing copy = bench.selected().orElseThrow();
        assertThat(copy.transform().position().z()).isEqualTo(4.5);
        assertThat(Math.abs(copy.transform().position().x())).isBetween(0.46, 0.6);
    }

    @Test
    void aLampOrABareLightIsNeverSetDown() {
        ScreenProjection lens = from(new Vec3(3, 5, 8), Vec3.ZERO);
        bench.edit(Hall.LAMP, "lower", lamp -> lamp.withTransform(Transform.at(0, 1.7, 0)));

        for (String id : List.of(Hall.LAMP, "sun")) {
            Grasp grasp = Grasp.of(List.of(thing(id)), bench.geometry());
            assertThat(Carry.of(grasp, bench.hall(), bench.geometry(), lens, new Vector2f()))
                    .isEmpty();
        }
    }

    private void assertClear() {
        Grasp grasp = bench.movable().orElseThrow();
        assertThat(bench.hall().things())
                .filteredOn(other -> other.shape() != null && !grasp.things().contains(other))
                .filteredOn(other -> !Placement.isFabric(bench.worldBounds(other))
                        && bench.worldBounds(other).max().y() > Placed.FLAT)
                .noneMatch(other -> bench.worldBounds(other).grown(-0.01).meets(grasp.box()));
    }

    @Test
    void furnitureIsSetDownBesideWhatIsInItsWay() {
        ScreenProjection lens = from(new Vec3(0, 9, 3), Vec3.ZERO);
        bench.select("stool-1");
        for (String id : List.of("sofa", "table", "armchair-1", "cabinet", "plant-1")) {
            Bounds other = bench.worldBounds(thing(id));

            assertThat(carry(lens, other.base()).grown(0.3).meets(other)).as(id).isTrue();
            assertClear();
        }
    }

    @Test
    void aPictureIsHungBesideAnotherAndOverAHiddenOne() {
        ScreenProjection lens = from(new Vec3(0, 2, -2), new Vec3(0, 1.5, 4.5));
        add("painting", WorkbenchTest.SIGHT);
        Bounds dartboard = bench.worldBounds(thing("dartboard"));
        Vec3 over = new Vec3(dartboard.centre().x(), dartboard.min().y(), 4.5);

        assertThat(carry(lens, over).grown(0.01).meets(dartboard)).isTrue();
        assertClear();

        bench.edits().toggleHidden("", List.of("dartboard"));
        assertThat(carry(lens, over).centre().x()).isCloseTo(over.x(), within(0.1));
    }

    @Test
    void aSmallThingIsSetDownBesideAnotherOnItsTable() {
        bench.select("marble-ball");
        Vec3 besideBucket = bench.worldBounds(thing("ice-bucket")).base().plus(0, 0, 0.11);

        assertThat(carry(from(new Vec3(3, 5, 8), Vec3.ZERO), besideBucket).min().y())
                .isCloseTo(BAR_HEIGHT, within(1e-3));
        assertClear();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sofa", "armchair", "cabinet", "arcade-cabinet"})
    void newFurnitureLooksIntoTheRoom(String model) {
        for (Vec3 near : List.of(new Vec3(-2, 0, 3.5), new Vec3(2.5, 0, -0.5), new Vec3(0, 0, -2.5))) {
            Transform place = add(model, new Sight(WorkbenchTest.SIGHT.eye(), near, point -> true))
                    .transform();

            assertThat(place.toAffine().zAxis().dot(place.position().unit())).isLessThan(-0.7);
            assertClear();
        }
    }

    @Test
    void clocksTakeOtherHeightsOnceTheirOwnIsFullAndAWindowSaysWhatItCovers() {
        double usual = thing("clock").transform().position().y();
        while (Math.abs(add("clock", WorkbenchTest.SIGHT).transform().position().y() - usual) < 0.01) {
            assertClear();
        }
        assertClear();

        add("window", WorkbenchTest.SIGHT);
        assertThat(Obstacles.overlapping(bench.movable().orElseThrow(), bench.hall(), bench.geometry()))
                .isPresent();
    }

    @Test
    void aModelThatGrowsIntoTheFurnitureMovesToFreeFloor() {
        Thing small = thing("marble-ball");
        bench.select(small.id());
        bench.edit(
                small.id(),
                "grow",
                ball -> bench.keptClear(
                        ball, ball.withTransform(ball.transform().scaled(Vec3.ONE.times(8)))));

        assertClear();
    }
}
