package baize.hall.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import baize.hall.Hall;
import baize.hall.Light;
import baize.hall.Mood;
import baize.hall.Primitive;
import baize.hall.Rgb;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.HallSession;
import baize.hall.view.Vectors;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.store.UserFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchTest {
    /** From the corner where the editor's camera starts. */
    static final Sight SIGHT = new Sight(new Vec3(4.6, 6, 8), Vec3.ZERO, point -> true);

    private Workbench bench;

    @BeforeEach
    void start(@TempDir Path home) {
        bench = new Workbench(new HallSession(new UserFolder(home, true), warning -> {}));
    }

    @Test
    void newThingsAndCopiesStandOnFreeFloor() {
        List<Bounds> taken =
                new ArrayList<>(List.of(bench.worldBounds(bench.hall().table())));
        for (int i = 0; i < 12; i++) {
            if (i % 2 == 0) {
                bench.addShape("Shape", Primitive.of(Primitive.Kind.values()[i / 2]), SIGHT);
            } else {
                bench.edits().duplicate();
            }
            Bounds bounds = bench.worldBounds(bench.selected().orElseThrow());
            assertThat(bounds.min().y()).as("on the floor or the rug").isBetween(-1e-5, 0.0101);
            assertThat(taken).noneMatch(other -> Vectors.toEngine(other).intersects(Vectors.toEngine(bounds)));
            taken.add(bounds);
        }
        assertThat(bench.selected().map(Thing::name)).contains("Shape 12");
    }

    @Test
    void furnitureComesWithItsHeightAndItsLight() {
        Thing lamp = bench.hall().find(Hall.LAMP).orElseThrow();
        bench.addShape("Lamp", lamp.shape(), SIGHT);
        Thing added = bench.selected().orElseThrow();
        assertThat(added.light()).isEqualTo(lamp.light());
        assertThat(added.transform().position().y())
                .isEqualTo(lamp.transform().position().y());
    }

    @Test
    void aGiantDroppedToTheFloorStaysWithinTheHallsReach() {
        bench.addShape("Cube", Primitive.of(Primitive.Kind.CUBE), SIGHT);
        String id = bench.selected().orElseThrow().id();
        bench.edit(id, "scale", cube -> cube.withTransform(cube.transform().scaled(Vec3.ONE.times(1e6))));
        bench.edit(id, "height", bench::onFloor);
        assertThat(bench.selected().orElseThrow().transform().position().y()).isEqualTo(Transform.MAX_DISTANCE);
    }

    @Test
    void theTableCannotBeCopiedOrDeleted() {
        bench.select(bench.hall().table().id());
        bench.edits().duplicate();
        bench.edits().delete();
        assertThat(bench.history().canUndo()).isFalse();
    }

    @Test
    void oneLightTooManyIsRefusedAndChangesNothing() {
        while (bench.hall().things().stream()
                        .filter(thing -> thing.light() != null)
                        .count()
                < Hall.MAX_LIGHTS) {
            bench.addLight("Light", Light.Kind.POINT, Vec3.ZERO);
        }
        Hall full = bench.hall();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bench.edits().duplicate())
                .withMessageContaining("lights");
        assertThat(bench.hall()).isSameAs(full);
    }

    @Test
    void coloursAreReadAsPeopleTypeThem() {
        assertThat(List.of("#FFaa00", " ffaa00 ", "#fa0"))
                .allMatch(typed -> ColourPicker.parse(typed).equals(new Rgb(0xffaa00)));
        assertThatIllegalArgumentException().isThrownBy(() -> ColourPicker.parse("orange"));
    }

    @Test
    void aNewWindowHasTheMoodsViewAndAPosterOffersItsPrintFirst() {
        bench.history().edit("mood", Mood.DAYLIGHT.applyTo(bench.hall()));
        Thing window = bench.hall().find("window-1").orElseThrow();
        bench.addShape("Window", window.shape(), SIGHT);
        assertThat(bench.selected().orElseThrow().finishes()).isNotEmpty().isEqualTo(window.finishes());
        assertThat(bench.selected().map(Thing::name)).contains("Window 5");
        assertThat(bench.partOf(bench.hall().find("poster-1").orElseThrow())).isEqualTo("print");
    }

    @Test
    void aPostersPrintComesBeforeThePartThatWasChosenOnAWall() {
        Thing poster = bench.hall().find("poster-1").orElseThrow();
        bench.select("wall-far");
        bench.selectPart("wood");
        bench.select(poster.id());
        assertThat(bench.partOf(poster)).isEqualTo("print");

        bench.selectPart("wood");
        assertThat(bench.partOf(poster)).isEqualTo("wood");
    }

    @Test
    void furnitureIsOfferedUnderTheNamesThatTheListHas() {
        assertThat(bench.furniture())
                .map(AddDialogs::nameOf)
                .contains("Wall light", "Window")
                .doesNotHaveDuplicates();
    }
}
