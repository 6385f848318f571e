package baize.pool.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import baize.hall.HallAssets;
import baize.hall.Part;
import baize.hall.TablePart;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.RayIndex;
import baize.mesh.Vec3;
import baize.pool.physics.Ball;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Markings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TableModelTest {
    static Stream<TableSpec> tables() {
        return Stream.of(
                TableSpec.classic(),
                TableSpec.tournament(),
                TableSpec.tournament(TableSpec.MIN_POCKET_SIZE),
                TableSpec.tournament(TableSpec.MAX_POCKET_SIZE),
                TableSpec.classic().withoutPockets(),
                TableSpec.sevenFoot(),
                TableSpec.eightFoot(),
                TableSpec.snooker(),
                TableSpec.carom(),
                TableSpec.blackball(),
                TableSpec.tournament().toBuilder()
                        .size(1.778, 3.569)
                        .outerSize(2.05, 3.84)
                        .height(0.87)
                        .build(),
                TableSpec.tournament().toBuilder()
                        .size(1.42, 2.84)
                        .outerSize(1.67, 3.09)
                        .height(0.76)
                        .noPockets()
                        .build());
    }

    @ParameterizedTest
    @MethodSource("tables")
    void hasItsStatedSize(TableSpec table) {
        Bounds bounds = HallAssets.boundsOf(parts(table));
        assertThat(bounds.size().x()).isCloseTo(table.outerWidth(), within(0.0021));
        assertThat(bounds.size().z()).isCloseTo(table.outerLength(), within(0.0021));
        assertThat(bounds.min().y()).isCloseTo(0, within(1e-6));
        assertThat(bounds.max().y()).isCloseTo(table.height(), within(0.004));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void everyCushionAndJawIsWhereTheSimulatorHasIt(TableSpec table) {
        RayIndex rays = rays(table);
        List<Segment> edges = new ArrayList<>(table.rails());
        for (PocketSpec pocket : table.pockets()) {
            pocket.jawOutlines()
                    .forEach(jaw -> IntStream.range(1, jaw.size())
                            .forEach(i -> edges.add(new Segment(jaw.get(i - 1), jaw.get(i)))));
        }
        for (Segment cushion : edges) {
            Vec3 from =
                    TableFrame.toWorld(table, cushion.from().x(), cushion.from().y(), table.noseHeight() - 0.002);
            Vec3 to = TableFrame.toWorld(table, cushion.to().x(), cushion.to().y(), table.noseHeight() - 0.002);
            Vec3 outward = to.minus(from).unit().cross(Vec3.UP);
            for (double share : new double[] {0.1, 0.5, 0.7}) {
                Vec3 start = from.towards(to, share).minus(outward.times(0.02));
                assertThat(rays.distance(start, outward)).as("%s", cushion).isCloseTo(0.02, within(0.002));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aBallRestsOnClothWhereverItCanAndFallsIntoEveryPocket(TableSpec table) {
        RayIndex rays = rays(table);
        var random = new Random(2);
        for (int i = 0; i < 8000; i++) {
            double x = random.nextDouble(-0.05, table.width() + 0.05);
            double y = random.nextDouble(-0.05, table.length() + 0.05);
            if (table.canRest(x, y)) {
                assertThat(rays.distance(TableFrame.toWorld(table, x, y, 1), Vec3.DOWN))
                        .isCloseTo(1, within(1e-5));
            }
        }
        for (PocketSpec pocket : table.pockets()) {
            Point hole = pocket.holeCentre();
            assertThat(rays.distance(TableFrame.toWorld(table, hole.x(), hole.y(), 1), Vec3.DOWN))
                    .isGreaterThan(1 + 3 * table.ballRadius());
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void theTopHasNoGapToSeeThrough(TableSpec table) {
        assumeFalse(TableKind.of(table).hasNets());
        RayIndex rays = rays(table);
        var random = new Random(3);
        for (PocketSpec pocket : table.pockets()) {
            Vec3 hole = TableFrame.toWorld(
                    table, pocket.holeCentre().x(), pocket.holeCentre().y(), 0);
            for (int i = 0; i < 1500; i++) {
                Vec3 target = hole.plus(
                        random.nextDouble(-0.04, 0.04), random.nextDouble(0.025), random.nextDouble(-0.04, 0.04));
                var eye = new Vec3(random.nextDouble(-0.5, 0.5), 1.6, random.nextDouble(-1, 1));
                Vec3 direction = target.minus(eye).unit();
                Vec3 seen = eye.plus(direction.times(rays.distance(eye, direction)));
                assertThat(seen.y()).as("towards %s", target).isGreaterThan(hole.y() - 0.141);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void sightsDivideTheRailsEvenlyExceptAtASidePocket(TableSpec table) {
        assumeTrue(Set.of(TableKind.AMERICAN, TableKind.CAROM).contains(TableKind.of(table)));
        MeshData sights = parts(table).stream()
                .filter(part -> part.name().equals(TablePart.SIGHTS.key()))
                .findFirst()
                .orElseThrow()
                .mesh();
        var rays = new RayIndex(sights);
        double longRail = sights.bounds().max().x() - 0.009;
        for (int eighth = -3; eighth <= 3; eighth++) {
            double distance = rays.distance(new Vec3(longRail, 2, eighth * table.length() / 8 + 1e-4), Vec3.DOWN);
            assertThat(Double.isFinite(distance))
                    .isEqualTo(eighth != 0 || table.pockets().isEmpty());
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void eachLegStandsInTheBoxThatCastsItsShadow(TableSpec table) {
        RayIndex rays = rays(table);
        assertThat(PoolTable.of(table).legs()).hasSizeGreaterThanOrEqualTo(4).allSatisfy(leg -> {
            var underTheApron =
                    new Vec3(leg.centre().x(), leg.max().y() - 0.01, leg.min().z() - 0.1);
            assertThat(rays.distance(underTheApron, new Vec3(0, 0, 1))).isCloseTo(0.1, within(0.003));
        });
    }

    @Test
    void eachKindStandsOnItsOwnLegs() {
        assertThat(PoolTable.of(TableSpec.snooker()).legs()).hasSize(8);
        assertThat(PoolTable.of(TableSpec.carom()).legs()).hasSize(4);
        assertThat(PoolTable.of(TableSpec.blackball()).legs()).hasSize(4);
    }

    @ParameterizedTest
    @MethodSource("tables")
    void pottedBallsLieUnderTheClothAndClearOfTheirPocket(TableSpec table) {
        RayIndex rays = rays(table);
        var random = new Random(5);
        for (PocketSpec pocket : table.pockets()) {
            for (Vec3 place : PocketWell.of(table, pocket).restingPlaces(table.ballRadius())) {
                assertThat(place.y() + table.ballRadius()).isLessThan(TableFrame.clothHeight(table));
                for (int i = 0; i < 100; i++) {
                    Vec3 direction =
                            new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
                    assertThat(rays.distance(place, direction)).isGreaterThan(0.85 * table.ballRadius());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aPottedBallFallsSmoothlyToItsPlaceWithoutPassingThroughTheTable(TableSpec table) {
        RayIndex rays = rays(table);
        for (PocketSpec pocket : table.pockets()) {
            PocketHole hole = PocketHole.of(table, pocket);
            Point gate = pocket.gate().middle();
            for (Vec3 rest : PocketWell.of(table, pocket).restingPlaces(table.ballRadius())) {
                for (double speed : new double[] {0, 1, 6}) {
                    Vec3 heading = hole.axis().plus(hole.across().times(0.4)).times(speed);
                    var drop = new PocketDrop(
                            table, pocket, Ball.at(1, gate.x(), gate.y()).withVelocity(heading.x(), heading.y()), rest);
                    assertThat(drop.centreAt(0)
                                    .minus(TableFrame.toWorld(table, gate.x(), gate.y(), table.ballRadius()))
                                    .length())
                            .isLessThan(1e-9);
                    for (double time = 0; time < PocketDrop.SECONDS + 0.01; time += 0.002) {
                        Vec3 step = drop.centreAt(time + 0.002).minus(drop.centreAt(time));
                        assertThat(step.length() / 0.002).isLessThan(1.1 * speed + 2);
                        assertThat(rays.distance(drop.centreAt(time), step.unit()))
                                .as("at %s s", time)
                                .isGreaterThan(step.length() + table.ballRadius() / 2);
                    }
                    assertThat(drop.centreAt(PocketDrop.SECONDS + 0.01)).isEqualTo(rest);
                }
            }
        }
    }

    @Test
    void theClothShowsTheSpotsThatTheRulesUse() {
        TableSpec snooker = TableSpec.snooker();
        assertThat(spotsOn(snooker)).isEqualTo(rounded(Markings.colourSpots(snooker)));
        TableSpec carom = TableSpec.carom();
        assertThat(spotsOn(carom)).hasSize(5).containsAll(rounded(Markings.breakSpots(carom)));
        assertThat(spotsOn(TableSpec.blackball()))
                .isEqualTo(rounded(List.of(TableSpec.blackball().footSpot())));
    }

    private static List<String> spotsOn(TableSpec table) {
        return rounded(TableMarks.of(table).stream()
                .filter(mark -> mark.round() && mark.opacity() > 0.5)
                .map(mark -> TableFrame.toTable(table, mark.centre()))
                .toList());
    }

    private static List<String> rounded(List<Point> points) {
        return points.stream()
                .map(point -> Math.round(1e5 * point.x()) + " " + Math.round(1e5 * point.y()))
                .toList();
    }

    private static List<Part> parts(TableSpec table) {
        return PoolTable.of(table).parts();
    }

    private static RayIndex rays(TableSpec table) {
        return new RayIndex(MeshData.merge(parts(table).stream().map(Part::mesh).toList()));
    }
}
