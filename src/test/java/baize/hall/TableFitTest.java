package baize.hall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.pool.table.PoolTable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TableFitTest {
    private static final HallAssets ASSETS = new HallAssets();
    private static final PoolTable SNOOKER = PoolTable.of(TableSpec.snooker());
    private static final Hall STANDARD = Hall.standard();
    private static final Thing LAMP = STANDARD.find(Hall.LAMP).orElseThrow();

    static Stream<Named<PoolTable>> otherTables() {
        return Stream.of(TableSpec.snooker(), TableSpec.carom(), TableSpec.blackball(), TableSpec.sevenFoot())
                .map(spec -> Named.of(spec.name(), PoolTable.of(spec)));
    }

    @ParameterizedTest
    @MethodSource("otherTables")
    void theReleasedHallTakesTheTableUnderItsLampAndLosesNothing(PoolTable table) throws IOException {
        Hall stored;
        try (InputStream in = getClass().getResourceAsStream("/fixtures/hall-things-1.json")) {
            stored = Hall.FORMAT.read(in, "fixture");
        }
        Hall shown = fitted(stored, table);

        assertThat(shown.things())
                .extracting(Thing::id)
                .isEqualTo(stored.things().stream().map(Thing::id).toList());
        assertThat(inTheWay(shown, table, ASSETS)).isEmpty();
        Thing lamp = shown.find(Hall.LAMP).orElseThrow();
        assertThat(LampKind.of(lamp)).contains(table.lamp());
        assertThat(boxOf(lamp).max().y()).isGreaterThan(Room.HEIGHT - 0.01);
    }

    @Test
    void aPlayersReleasedHallMakesWayForSnookerAndNotForTheTableItWasLaidOutFor() throws IOException {
        var imports = new Imports(new HallAssets());
        Hall stored = HallFile.read(Path.of("src/test/resources/fixtures/hall-v1.hall"), imports, fraction -> true);
        assertThat(inTheWay(stored, SNOOKER, imports.assets())).containsExactly("p");

        Hall shown = TableFit.applyTo(stored, SNOOKER, imports.assets());
        assertThat(shown.find("p")).isPresent();
        assertThat(inTheWay(shown, SNOOKER, imports.assets())).isEmpty();
        assertThat(shown.table().finishes().get("cloth"))
                .isEqualTo(stored.table().finishes().get("cloth"));
        assertThat(TableFit.applyTo(stored, PoolTable.of(TableSpec.classic()), imports.assets())
                        .find("p"))
                .isEqualTo(stored.find("p"));
    }

    @Test
    void whatStandsOnAPieceGoesWithIt() {
        Thing crate = cube("crate", 0, 0.25, 2.3);
        Thing onTop = cube("top", 0, 0.75, 2.3);
        Hall shown = fitted(STANDARD.with(crate).with(onTop), SNOOKER);

        assertThat(inTheWay(shown, SNOOKER, ASSETS)).isEmpty();
        assertThat(placeOf(shown, "top")
                        .minus(placeOf(shown, "crate"))
                        .minus(new Vec3(0, 0.5, 0))
                        .length())
                .isLessThan(1e-9);
    }

    @Test
    void whatHangsInTheWayIsLeftOutButItsLightStays() {
        Thing lantern = cube("lantern", 0, 1, 2.3).withLight(Light.of(Light.Kind.POINT));
        Hall shown = fitted(STANDARD.with(lantern).with(cube("block", 1.6, 1, 0)), SNOOKER);

        assertThat(shown.find("lantern")).contains(lantern.withShape(null));
        assertThat(shown.find("block")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("otherTables")
    void aCrowdedHallIsClearedAndKeepsItsWaysOut(PoolTable table) {
        var random = new Random(15);
        Thing arcade = STANDARD.find("arcade-cabinet").orElseThrow().withTransform(Transform.at(1.5, 0, 0));
        Hall crowded = STANDARD.with(arcade);
        for (int i = 0; i < 150; i++) {
            crowded = crowded.with(cube("crate-" + i, random.nextDouble(-4, 4), 0.25, random.nextDouble(-4, 4)));
        }
        Hall shown = fitted(crowded, table);

        assertThat(inTheWay(shown, table, ASSETS)).isEmpty();
        assertThat(shown.find("door")).isEqualTo(STANDARD.find("door"));
        Bounds moved = boxOf(shown.find("arcade-cabinet").orElseThrow());
        assertThat(shown.things())
                .filteredOn(thing -> thing.id().startsWith("crate"))
                .isNotEmpty()
                .noneMatch(crate -> boxOf(crate).meets(moved));
    }

    @Test
    void anotherKindOfLampKeepsThePlayersLightFinishAndHeight() {
        Thing edited = LAMP.withLight(LAMP.light().withColour(new Rgb(0x2040ff)).withIntensity(2))
                .withFinish("shade", Finish.PLAIN)
                .withTransform(Transform.at(0, LampKind.SHADES.height() + 0.3, 0));
        Thing shown = fitted(STANDARD.with(edited), SNOOKER).find(Hall.LAMP).orElseThrow();

        assertThat(LampKind.of(shown)).contains(LampKind.CANOPY);
        assertThat(shown.light()).isEqualTo(edited.light());
        assertThat(ASSETS.finishes(shown)).containsEntry("shade", Finish.PLAIN);
        assertThat(shown.transform().position().y()).isCloseTo(LampKind.CANOPY.height() + 0.3, within(1e-9));
    }

    @Test
    void aLampThatWasTurnedOrDeletedStaysSo() {
        Thing turned = LAMP.withTransform(LAMP.transform().withRotation(new Vec3(0, 40, 0)));
        Thing shown = fitted(STANDARD.with(turned), SNOOKER).find(Hall.LAMP).orElseThrow();

        assertThat(shown.shape()).isEqualTo(LAMP.shape());
        assertThat(shown.transform().rotation()).isEqualTo(turned.transform().rotation());
        assertThat(shown.light().cone()).isGreaterThan(LAMP.light().cone());
        assertThat(fitted(STANDARD.without(Hall.LAMP), SNOOKER).things())
                .noneMatch(thing -> LampKind.of(thing).isPresent());
    }

    /** What a level cue would strike, drawn back from any point of the rails. */
    private static List<String> inTheWay(Hall hall, PoolTable table, HallAssets assets) {
        Bounds body = table.body();
        return hall.things().stream()
                .map(thing -> Placed.of(thing, assets))
                .filter(placed -> placed.isSolid() && !placed.isSetting())
                .filter(placed -> Stream.iterate(0, degrees -> degrees < 360, degrees -> degrees + 5)
                        .map(degrees ->
                                new Vec3(Math.cos(Math.toRadians(degrees)), 0, Math.sin(Math.toRadians(degrees))))
                        .anyMatch(back -> new Bounds(
                                        body.min().plus(0, -body.min().y(), 0), body.max())
                                .moved(back.times(Clearing.CUEING_ROOM - 0.01))
                                .meets(placed.box())))
                .map(placed -> placed.thing().id())
                .toList();
    }

    private static Hall fitted(Hall hall, PoolTable table) {
        return TableFit.applyTo(hall, table, ASSETS);
    }

    private static Thing cube(String id, double x, double y, double z) {
        return Thing.of(id, id, Transform.at(x, y, z), Primitive.of(Primitive.Kind.CUBE));
    }

    private static Vec3 placeOf(Hall hall, String id) {
        return hall.find(id).orElseThrow().transform().position();
    }

    private static Bounds boxOf(Thing thing) {
        return Placed.of(thing, ASSETS).box();
    }
}
