package baize.hall.editor;

import static baize.hall.editor.EditorIT.colourAt;
import static baize.hall.editor.EditorIT.enter;
import static baize.hall.editor.EditorIT.hall;
import static baize.hall.editor.EditorIT.handle;
import static baize.hall.editor.EditorIT.newest;
import static baize.hall.editor.EditorIT.pixelOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Primitive;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.hall.view.HallState;
import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.obj.ObjLoader;
import baize.testing.GameWindow;
import baize.testing.Widgets;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Screen;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Selecting, grouping, hiding, locking, searching and snapping, by mouse. */
class ArrangingIT {
    private static final Vector3f SOFA = new Vector3f(-1, 0.45f, -3.8f);
    private static final Vector3f SIDE_TABLE = new Vector3f(1.1f, 0.3f, -3.9f);
    private static final Vector3f CABINET = new Vector3f(-3.68f, 0.5f, -3.95f);
    private static final Vector3f BAR_TOP = new Vector3f(2.5f, 1.05f, 3.75f);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1366, 768", "1024, 640"})
    void aPlayerRearrangesTheHall(int width, int height) throws Exception {
        try (GameWindow game = GameWindow.start(width, height, folder.resolve("home"), "edit")) {
            String picture = "arranging-" + width + "-";
            groupAndMove(game, picture);
            boxAndDelete(game);
            hangThePaintingElsewhere(game, picture);
            hideAndLock(game, picture);
            useTheBarTable(game, picture);
            addAWindow(game, picture);

            game.click("Save");
            game.awaitText("Saved as");
            assertThat(HallFile.read(folder.resolve("home/halls/My hall.hall"), new Imports(new HallAssets())))
                    .isEqualTo(hall(game));
        }
    }

    @Test
    void aFullHallHasNoMoreWidgetsThanFitAndIsEditedAsOne() throws Exception {
        List<Thing> crates = IntStream.range(Hall.standard().things().size(), Hall.MAX_THINGS)
                .mapToObj(n -> Thing.of(
                        "c" + n,
                        "Crate " + n,
                        Transform.at(n % 45 * 0.15 - 3.3, 0.025, n * 0.003 - 3).withScale(Vec3.ONE.times(0.1)),
                        Primitive.of(Primitive.Kind.CUBE)))
                .toList();
        Path file = folder.resolve("full.json");
        Hall.FORMAT.write(file, Hall.standard().with(crates));
        try (GameWindow game = GameWindow.start(1024, 640, folder.resolve("home"), "edit", file)) {
            game.awaitText("Crate 50");
            assertThat(game.texts()).hasSizeLessThan(60);

            search(game, "crate 1999");
            game.click("Crate 1999");
            assertThat(game.texts())
                    .filteredOn(text -> text.startsWith("Crate"))
                    .hasSize(1);

            search(game, "crate");
            game.key("ctrl+a");
            game.awaitText(crates.size() + " things");
            game.screenshot("arranging-full");
            game.click("Delete");
            game.await(
                    "the crates to go",
                    app -> GameWindow.state(app, HallState.class).hall().equals(Hall.standard()));
        }
    }

    private void groupAndMove(GameWindow game, String picture) throws IOException {
        game.click(pixelOf(game, SOFA));
        holding(game, "shift", () -> game.click(pixelOf(game, SIDE_TABLE)));
        holding(game, "ctrl", () -> game.click(pixelOf(game, CABINET)));
        game.awaitText("3 things");
        holding(game, "shift", () -> game.click(pixelOf(game, CABINET)));
        holding(game, "ctrl", () -> game.click(game.inField("Side table 2", PushButton.class, 0, 0.5f)));
        assertThat(game.texts())
                .filteredOn("Side table 2"::equals)
                .as("in the list and the selection")
                .hasSize(2);
        holding(game, "ctrl", () -> game.click(game.inField("Side table 2", PushButton.class, 0, 0.5f)));
        game.click("Group them");
        game.click(game.inField("Group", InputField.class, 0, 0.5f));
        enter(game, "Lounge");
        game.await("its line", app -> Widgets.inField(app, "Lounge", RowSwitch.class, 0, 0.5f));
        Hall grouped = hall(game);
        assertThat(grouped.things())
                .filteredOn(thing -> "Lounge".equals(thing.group()))
                .extracting(Thing::id)
                .containsExactly("sofa", "side-table-1");

        game.drag(GameWindow.LEFT, pixelOf(game, SOFA), pixelOf(game, SOFA.add(0, 0, 1)));
        for (String id : List.of("sofa", "side-table-1", "marble-ball")) {
            assertThat(position(hall(game), id).z() - position(grouped, id).z())
                    .as(id)
                    .isBetween(0.7, 1.3);
        }
        game.click("Scale");
        Vector2f middle = game.await("the square", app -> handle(app, "resize"));
        game.drag(GameWindow.LEFT, middle, middle.add(new Vector2f(-40, 0)));
        assertThat(thing(game, "sofa").transform().scale().x()).isLessThan(0.9);
        game.click("Rotate");
        Vector2f ring = game.await("the ring", app -> onRing(app, 0));
        game.drag(GameWindow.LEFT, ring, game.await("the ring", app -> onRing(app, 5)));
        assertThat(Math.abs(thing(game, "sofa").transform().rotation().y())).isEqualTo(45);
        look(game, picture + "group");
        game.click("Move");
        game.click("Duplicate");
        game.awaitText("Lounge 2");
        for (int step = 0; step < 4; step++) {
            game.click("Undo");
        }
        assertThat(hall(game)).as("each was one step").isEqualTo(grouped);

        game.click("Lounge");
        game.click("File");
        game.click("Export the selection…");
        enter(game, folder.resolve("lounge").toString());
        game.awaitText("Exported");
        assertThat(new ObjLoader(folder.resolve("lounge/lounge.obj")).model().objectNames())
                .containsExactly("Sofa", "Side table 1");
        game.click("Ungroup");
        assertThat(hall(game)).isEqualTo(Hall.standard());
    }

    private static void boxAndDelete(GameWindow game) throws IOException {
        showTheRoom(game);
        Vector2f corner = pixelOf(game, new Vector3f(-0.45f, 1.78f, -4.5f)).addLocal(-20, 12);
        holding(
                game,
                "shift",
                () -> game.drag(
                        GameWindow.LEFT, corner, pixelOf(game, SIDE_TABLE).addLocal(15, -15)));
        game.click("Delete");
        assertThat(hall(game).things())
                .extracting(Thing::id)
                .contains("table", "wall-far", "cabinet")
                .doesNotContain("painting", "side-table-1", "marble-ball");
        game.click("Undo");
        assertThat(hall(game)).isEqualTo(Hall.standard());
    }

    private static void hangThePaintingElsewhere(GameWindow game, String picture) throws IOException {
        showTheRoom(game);
        Vector2f painting = pixelOf(game, new Vector3f(-0.85f, 2, -4.47f));
        game.click(painting);
        game.drag(GameWindow.LEFT, painting, pixelOf(game, new Vector3f(-4.5f, 2, -1.9f)));
        assertThat(position(hall(game), "painting").x()).isEqualTo(-4.5);
        assertThat(thing(game, "painting").transform().rotation().y()).isEqualTo(90);
        look(game, picture + "wall");
    }

    private static void hideAndLock(GameWindow game, String picture) throws IOException {
        search(game, "lamp");
        assertThat(game.texts()).contains("Lamp", "Floor lamp").doesNotContain("Cabinet");
        Vector3f cloth = new Vector3f(-0.3f, 0.76f, 0.4f);
        int lit = colourAt(game, cloth).getGreen();
        game.click(game.inField("Lamp", RowSwitch.class, 0, 0.5f));
        assertThat(colourAt(game, cloth).getGreen())
                .as("a hidden lamp gives no light")
                .isLessThan(lit - 20);
        game.click("Undo");

        search(game, "cab");
        game.click(game.inField("Arcade cabinet", RowSwitch.class, 0, 0.5f));
        game.click(game.inField("Cabinet", RowSwitch.class, 1, 0.5f));
        assertThat(thing(game, "arcade-cabinet").hidden()).isTrue();
        game.click(pixelOf(game, CABINET));
        game.awaitText("Make the hall your own");
        game.click("Cabinet");
        game.awaitText("Locked in place");
        look(game, picture + "locked");
        game.click("Delete");
        assertThat(thing(game, "cabinet").locked()).isTrue();
        game.click("×");
    }

    private static void useTheBarTable(GameWindow game, String picture) throws IOException {
        search(game, "ar");
        game.click("Armchair 1");
        holding(game, "shift", () -> game.click("Bar table"));
        game.awaitText("5 things");
        game.click("Bar table");
        game.click("Find");
        settle(game);
        game.click(pixelOf(game, BAR_TOP));
        game.awaitText("Bar table stem");
        game.click("Material");
        game.awaitText("Marble");

        Vector2f onTable = pixelOf(game, new Vector3f(2.75f, 1.13f, 3.9f));
        Vector2f onFloor = pixelOf(game, new Vector3f(2.4f, 0.08f, 3.2f));
        game.click(onTable);
        game.drag(GameWindow.LEFT, onTable, onFloor);
        assertThat(position(hall(game), "ice-bucket").y()).isCloseTo(0.08, within(1e-4));
        Vec3 dropped = position(hall(game), "ice-bucket");
        Vector2f side = pixelOf(game, Vectors.toEngine(dropped));
        game.drag(GameWindow.LEFT, side, pixelOf(game, new Vector3f(2.6f, 1.13f, 3.85f)));
        assertThat(position(hall(game), "ice-bucket").y()).isCloseTo(1.13, within(1e-4));
        look(game, picture + "surface");
    }

    private static void addAWindow(GameWindow game, String picture) throws IOException {
        showTheRoom(game);
        game.click("Add thing");
        game.click("Window");
        settle(game);
        Transform place = newest(game).transform();
        assertThat(Placement.isOnWall(newest(game))).isTrue();
        Vec3 toEye = Vectors.fromEngine(game.ask(app -> app.getCamera().getLocation()))
                .minus(place.position());
        assertThat(toEye.unit().dot(place.toAffine().zAxis()))
                .as("seen from the front")
                .isGreaterThan(0.5);
        look(game, picture + "window");
    }

    /** The start of one of the level ring's strokes, counted from an eighth of the way round. */
    private static Vector2f onRing(SimpleApplication app, int stroke) {
        float scale = GameWindow.state(app, Screen.class).scale();
        return GameWindow.state(app, EditorState.class).handles().stream()
                .filter(handle -> handle.name().equals("y") && handle.knob() == Handle.Knob.NONE)
                .map(ring -> ring.strokes().get(5 + stroke).from().mult(scale))
                .findFirst()
                .orElse(null);
    }

    private static void showTheRoom(GameWindow game) {
        search(game, "no such thing");
        game.key("ctrl+a");
        game.click("×");
        game.key("f");
        settle(game);
    }

    private static void settle(GameWindow game) {
        game.await("the camera", app -> GameWindow.state(app, EditorState.class).isSettled());
        game.frames(1);
    }

    private static void search(GameWindow game, String words) {
        game.click(game.inField("Search", InputField.class, 0, 0.5f));
        enter(game, words);
    }

    private static void holding(GameWindow game, String key, Runnable gesture) {
        game.xdotool("keydown", key);
        gesture.run();
        game.xdotool("keyup", key);
    }

    private static void look(GameWindow game, String name) throws IOException {
        game.screenshot(name);
        assertThat(game.<ArrayList<String>>ask(Widgets::clipped)).isEmpty();
    }

    private static Thing thing(GameWindow game, String id) throws IOException {
        return hall(game).find(id).orElseThrow();
    }

    private static Vec3 position(Hall hall, String id) {
        return hall.find(id).orElseThrow().transform().position();
    }
}
