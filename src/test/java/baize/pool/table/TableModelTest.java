package baize.pool.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.HallAssets;
import baize.hall.Part;
import baize.hall.TablePart;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.RayIndex;
import baize.mesh.Vec3;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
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
        assertThat(bounds.size().x()).isCloseTo(table.outerWidth(), within(1e-4));
        assertThat(bounds.size().z()).isCloseTo(table.outerLength(), within(1e-4));
        assertThat(bounds.min().y()).isCloseTo(0, within(1e-6));
        assertThat(bounds.max().y()).isCloseTo(table.height(), within(0.004));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void everyCushionAndJawIsWhereTheSimulatorHasIt(TableSpec table) {
        RayIndex rays = rays(table);
        for (Segment cushion : table.cushions()) {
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
                    .isBetween(1 + 4 * table.ballRadius(), 1.2);
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void theTopHasNoGapToSeeThrough(TableSpec table) {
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

    private static List<Part> parts(TableSpec table) {
        return PoolTable.of(table).parts();
    }

    private static RayIndex rays(TableSpec table) {
        return new RayIndex(MeshData.merge(parts(table).stream().map(Part::mesh).toList()));
    }
}
