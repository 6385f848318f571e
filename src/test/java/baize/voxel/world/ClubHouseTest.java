package baize.voxel.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.BundledTexture;
import baize.hall.Finish;
import baize.hall.FloorPlan;
import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.HallTable;
import baize.hall.OpenHall;
import baize.hall.Opening;
import baize.hall.Room;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.pool.table.PoolTable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ClubHouseTest {
    private static final HallAssets ASSETS = new HallAssets();
    private static final HallTable TABLE = PoolTable.of(TableSpec.classic());
    private static final Hall STANDARD = Hall.standard();
    private static final WalkIntent WALK = new WalkIntent(1, 0, false, false, false);
    private static final SolidBlocks PLOT = (x, y, z) -> y < HallPlot.FLOOR || HallPlot.isRoom(x, y, z);

    @Test
    void aWalkerPassesTheDoorAndIsStoppedByTheTableAndOfferedIt() {
        ClubHouse house = houseOf(STANDARD);
        Walker walker = house.onDoorstep();
        walkTo(walker, new Vec3(Room.DOOR_X, 0, -3.4));
        assertThat(ClubHouse.isIndoors(walker.feet())).isTrue();
        assertThat(house.attractionFor(walker)).isEmpty();
        walkTo(walker, new Vec3(2.3, 0, -3));
        walkTo(walker, new Vec3(2.27, 0, -4.06));
        assertThat(house.attractionFor(walker)).contains(ClubHouse.Kind.CABINET);
        walkTo(walker, new Vec3(2.3, 0, 0));
        walkTo(walker, Vec3.ZERO);
        assertThat(FloorPlan.distance(ClubHouse.toHall(walker.feet()), TABLE.body()))
                .isCloseTo(FloorPlan.RADIUS, within(0.05));
        assertThat(house.attractionFor(walker)).contains(ClubHouse.Kind.TABLE);
    }

    @Test
    void noRunJumpOrFlightEndsInTheTableOrThroughAWall() {
        ClubHouse house = houseOf(STANDARD);
        Walker walker = house.beside(ClubHouse.Kind.TABLE);
        var random = new Random(1);
        for (int move = 0; move < 600; move++) {
            walker.turn(random.nextGaussian(), 0);
            walker.setFlying(move % 50 > 35);
            for (int step = 0; step < 10; step++) {
                boolean wasIndoors = ClubHouse.isIndoors(walker.feet());
                walker.advance(0.03, new WalkIntent(1, 0, true, move % 3 == 0, true));
                Vec3 feet = ClubHouse.toHall(walker.feet());
                assertThat(FloorPlan.distance(feet, TABLE.body())).isGreaterThan(0.1);
                if (wasIndoors && !ClubHouse.isIndoors(walker.feet())) {
                    assertThat(walker.feet().minus(house.door()).length()).isLessThan(0.8);
                    walker = house.beside(ClubHouse.Kind.CABINET);
                }
            }
        }
    }

    @Test
    void furnitureThatBarsTheDoorGivesWayButOnlyThere() {
        Thing barrier = slab("barrier", new Vec3(0, 1, -2.2), new Vec3(9, 2, 0.4));
        Hall barred = STANDARD.with(slab("crate", new Vec3(Room.DOOR_X, 0.5, -4), new Vec3(1.4, 1, 0.9)))
                .with(barrier);
        var plan = new FloorPlan(new OpenHall(barred, ASSETS, TABLE));
        Set<Vec3> reached = reachable(plan, plan.freePlaceNear(new Vec3(0, 0, 2.5)));
        assertThat(reached).anyMatch(place -> place.z() > 2).anyMatch(place -> !FloorPlan.isInHouse(place));
        assertThat(reached.stream()
                        .filter(place -> Math.abs(place.z() + 2.2) < 0.1 && FloorPlan.isInHouse(place))
                        .mapToDouble(Vec3::x)
                        .summaryStatistics())
                .satisfies(gap -> assertThat(gap.getMax() - gap.getMin()).isBetween(0.0, 1.0));
    }

    @Test
    void nobodyGetsUpInsideAPenOrAThing() {
        Hall penned = STANDARD.with(slab("pen", new Vec3(0, 1, 2.8), new Vec3(2, 2, 2)));
        Vec3 feet =
                ClubHouse.toHall(houseOf(penned).beside(ClubHouse.Kind.TABLE).feet());
        assertThat(FloorPlan.distance(feet, new Bounds(new Vec3(-1, 0, 1.8), new Vec3(1, 2, 3.8))))
                .isGreaterThan(0.2);
        Vec3 fromTheMiddle =
                houseOf(STANDARD).at(new Vec3(0.5, HallPlot.FLOOR, 0.5), 0).feet();
        assertThat(FloorPlan.distance(ClubHouse.toHall(fromTheMiddle), TABLE.body()))
                .isBetween(0.2, 0.5);
    }

    @Test
    void theWayInFollowsTheDoorAndAHallWithoutOneStillHasADoorway() {
        Thing door = STANDARD.find("door").orElseThrow();
        Hall moved = STANDARD.with(door.withTransform(Transform.at(-1, 0, 4.5).withRotation(new Vec3(0, 180, 0))));
        ClubHouse house = houseOf(moved);
        assertThat(house.door()
                        .minus(new Vec3(1, HallPlot.FLOOR, -Room.OUTER_WALL))
                        .length())
                .isLessThan(1e-6);
        Walker walker = house.onDoorstep();
        walkTo(walker, new Vec3(-1, 0, 3));
        assertThat(ClubHouse.isIndoors(walker.feet())).isTrue();
        Walker atTheOldPlace = house.at(ClubHouse.toLand(new Vec3(Room.DOOR_X, 0, -6)), 0);
        walkTo(atTheOldPlace, new Vec3(Room.DOOR_X, 0, -3));
        assertThat(ClubHouse.isIndoors(atTheOldPlace.feet())).isFalse();

        for (Hall doorless : List.of(
                STANDARD.without("door"),
                STANDARD.with(door.withTransform(Transform.at(2, 0, 2))),
                STANDARD.with(door.withTransform(door.transform().withScale(new Vec3(0.5, 0.5, 1)))))) {
            assertThat(houseOf(doorless).door().minus(houseOf(STANDARD).door()).length())
                    .isLessThan(1e-6);
        }
    }

    @Test
    void theWallsHaveAHoleForEachWindowInThemAndForNoOther() {
        Thing window = STANDARD.find("window-1").orElseThrow();
        Hall edited = STANDARD.without("window-2")
                .with(window.withId("added")
                        .withTransform(Transform.at(-3, 2, 4.5).withRotation(new Vec3(0, 180, 0))))
                .with(window.withId("loose").withTransform(Transform.at(0, 2, -3)))
                .with(window.withFinish("view", Finish.PLAIN.textured(BundledTexture.RUG)));
        var open = new OpenHall(edited, ASSETS, TABLE);
        assertThat(open.openings())
                .filteredOn(hole -> hole.kind() == Opening.Kind.WINDOW)
                .hasSize(3);
        assertThat(open.alteredParts()).containsKey("added").doesNotContainKeys("loose", "wall-left", "floor");
        assertThat(isWalled(open, "wall-near", new Vec3(-3, 2, 4.5))).isFalse();
        assertThat(isWalled(open, "wall-near", new Vec3(-2, 2, 4.5))).isTrue();
        assertThat(isWalled(open, "wall-far", new Vec3(Room.DOOR_X, 1, -4.5))).isFalse();
        assertThat(isWalled(open, "wall-far", new Vec3(1, 2, -4.5)))
                .as("deleted")
                .isTrue();
        assertThat(isWalled(open, "wall-far", new Vec3(-1.9, 2, -4.5)))
                .as("the player's own picture")
                .isTrue();
    }

    private static boolean isWalled(OpenHall open, String wall, Vec3 point) {
        Vec3 own = open.hall()
                .find(wall)
                .orElseThrow()
                .transform()
                .toAffine()
                .inverse()
                .point(point);
        return Objects.requireNonNull(open.alteredParts().get(wall)).stream()
                .anyMatch(part -> Double.isFinite(part.rays().distance(own.plus(0, 0, 1), new Vec3(0, 0, -1))));
    }

    /** By real steps, one place to each square of 0.1 m. */
    private static Set<Vec3> reachable(FloorPlan plan, Vec3 start) {
        Map<Cell, Vec3> seen = new HashMap<>();
        Deque<Vec3> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty()) {
            Vec3 place = frontier.remove();
            for (Face way : List.of(Face.NORTH, Face.SOUTH, Face.EAST, Face.WEST)) {
                Vec3 next = plan.slide(place, place.plus(way.normal().times(0.1)));
                if (seen.putIfAbsent(Cell.containing(next.times(10)), next) == null && FloorPlan.isInHouse(next)) {
                    frontier.add(next);
                }
            }
        }
        return Set.copyOf(seen.values());
    }

    private static Thing slab(String id, Vec3 middle, Vec3 size) {
        Shape cube = Objects.requireNonNull(STANDARD.find("floor").orElseThrow().shape());
        var scale = new Vec3(size.x() / Room.WIDTH, size.y() / 0.1, size.z() / Room.LENGTH);
        return Thing.of(id, id, new Transform(middle, Vec3.ZERO, scale), cube);
    }

    private static void walkTo(Walker walker, Vec3 inHall) {
        for (int step = 0; step < 300; step++) {
            Vec3 way = ClubHouse.toLand(inHall).minus(walker.feet());
            if (way.length() < 0.1) {
                return;
            }
            walker.turn(Math.atan2(way.x(), -way.z()) - walker.heading(), 0);
            walker.advance(0.02, WALK);
        }
    }

    private static ClubHouse houseOf(Hall hall) {
        return new ClubHouse(PLOT, new OpenHall(hall, ASSETS, TABLE));
    }
}
