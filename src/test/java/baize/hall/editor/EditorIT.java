package baize.hall.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Primitive;
import baize.hall.Thing;
import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.hall.saved.SampleFiles;
import baize.hall.view.HallState;
import baize.obj.ObjLoader;
import baize.store.Json;
import baize.testing.GameWindow;
import baize.ui.InputField;
import baize.ui.PaintedWidget;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.ValueSlider;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor, worked by mouse and keyboard alone. */
class EditorIT {
    /** Bare cloth, clear of the balls and the handles. */
    private static final Vector3f CLOTH = new Vector3f(-0.3f, 0.76f, 0.4f);

    @TempDir
    Path folder;

    private Path home() {
        return folder.resolve("home");
    }

    @Test
    void aPlayerRelightsAndRefurnishesTheHallAndKeepsIt() throws Exception {
        Hall edited;
        Color cloth;
        try (GameWindow game = GameWindow.start(home(), "edit")) {
            Vector3f eye = game.ask(app -> app.getCamera().getLocation());
            moveTheLamp(game);
            dimTheLamp(game);
            recolourTheCloth(game);
            addAFrustum(game);
            importAModel(game);
            assertThat(game.<Vector3f>ask(app -> app.getCamera().getLocation())).isEqualTo(eye);

            game.key("ctrl+s");
            game.awaitText("Saved as My hall.hall");
            edited = hall(game);
            cloth = colourAt(game, CLOTH);
            game.screenshot("editor-refurnished");
            assertThat(game.quit()).isZero();
        }
        PathUtils.deleteDirectory(folder.resolve("downloads"));
        assertThat(HallFile.read(home().resolve("halls/My hall.hall"), new Imports(new HallAssets())))
                .isEqualTo(edited);

        try (GameWindow game = GameWindow.start(home(), "edit")) {
            assertThat(hall(game)).isEqualTo(edited);
            assertThat(colourAt(game, CLOTH).getRed()).isCloseTo(cloth.getRed(), within(4));
            assertThat(magentaPixels(game)).isGreaterThan(500);
            game.click("Daylight");
            edited = hall(game);
            Path recovery = home().resolve("recovery.hall");
            String name = recovery.toString();
            game.await("the recovery file", app -> Files.exists(Path.of(name)));
        }

        // That game was killed. This one starts at the table.
        try (GameWindow game = GameWindow.start(home(), "play", "--game", "practice")) {
            assertThat(hall(game)).isEqualTo(edited);
            assertThat(game.errors()).contains("recovered");
            game.key("Tab");
            game.awaitText("unsaved");
            game.key("Tab");
            game.await("the editor to end", app -> GameWindow.state(app, EditorState.class) == null);
            // Esc first dismisses whatever the table is asking or teaching.
            for (int presses = 0; presses < 4 && !game.texts().contains("Quit"); presses++) {
                game.key("Escape");
            }
            game.click("Quit");
            assertThat(game.clickToExit("Discard changes")).isZero();
        }
        assertThat(home().resolve("recovery.hall")).doesNotExist();
    }

    @Test
    void texturesExportsAndOtherHallsGoThroughTheirDialogs() throws Exception {
        Path image = SampleFiles.image(folder.resolve("felt.png"), 0xFF00FF);
        try (GameWindow game = GameWindow.start(home(), "edit")) {
            game.click("Table");
            game.key("f");
            game.click(game.inField("Texture", PushButton.class, 0, 0.5f));
            game.screenshot("editor-textures");
            game.click("Your own image…");
            enter(game, image.toString());
            game.awaitText("Felt");
            game.await(
                    "the camera",
                    app -> GameWindow.state(app, EditorState.class).isSettled());
            Color cloth = colourAt(game, CLOTH);
            assertThat(Math.min(cloth.getRed(), cloth.getBlue())).isGreaterThan(cloth.getGreen() + 80);
            game.screenshot("editor-table");
            Hall felted = hall(game);

            useFileMenu(game, "Export the selection…", folder.resolve("table"));
            game.awaitText("Exported to the folder table");
            assertThat(new ObjLoader(folder.resolve("table/table.obj")).model().objectNames())
                    .contains("Table", "Cue")
                    .doesNotContain("Lamp");
            assertThat(folder.resolve("table/table.mtl")).exists();

            useFileMenu(game, "Save as…", folder.resolve("felted"));
            game.awaitText("Saved as felted.hall");
            game.click("File");
            game.click("Gallery…");
            game.click("Default hall");
            game.await(
                    "the default hall",
                    app -> GameWindow.state(app, HallState.class).hall().equals(Hall.standard()));
            game.key("ctrl+o");
            game.click("felted");
            game.await(
                    "the saved hall",
                    app -> !GameWindow.state(app, HallState.class).hall().equals(Hall.standard()));
            assertThat(hall(game)).isEqualTo(felted);

            // xdotool cannot drop a file, so this starts where the window hands one over.
            String model = SampleFiles.pyramid(folder, 1).toString();
            game.ask(app -> {
                EditorState editor = GameWindow.state(app, EditorState.class);
                return editor.fileDropped(Path.of(model)) && editor.cancel() && editor.fileDropped(Path.of(model));
            });
            game.awaitText("Imported pyramid.obj");
            assertThat(hall(game).things())
                    .as("only the second drop")
                    .hasSize(felted.things().size() + 1);
        }
    }

    private static void useFileMenu(GameWindow game, String entry, Path file) {
        game.click("File");
        game.click(entry);
        enter(game, file.toString());
    }

    private static void moveTheLamp(GameWindow game) throws IOException {
        Thing before = lamp(game);
        Vector2f marker = game.await("the lamp's marker", app -> handle(app, "marker " + Hall.LAMP));
        game.drag(GameWindow.LEFT, marker, marker.add(new Vector2f(30, 0)));
        Thing moved = lamp(game);
        assertThat(moved.transform().position().x()).isGreaterThan(0.15);
        assertThat(moved.transform().position().y())
                .isEqualTo(before.transform().position().y());
        game.key("ctrl+z");
        assertThat(lamp(game)).as("one drag is one step").isEqualTo(before);
        game.key("ctrl+y");
        assertThat(lamp(game)).isEqualTo(moved);
    }

    private static void dimTheLamp(GameWindow game) throws IOException {
        int bright = colourAt(game, CLOTH).getGreen();
        game.drag(
                GameWindow.LEFT,
                game.inField("Intensity", ValueSlider.class, 0, 0.4f),
                game.inField("Intensity", ValueSlider.class, 0, 0.1f));
        assertThat(lamp(game).light().intensity()).isBetween(0.01, 0.4);
        assertThat(colourAt(game, CLOTH).getGreen()).isLessThan(bright - 20);

        game.click(game.inField("Intensity", InputField.class, 0, 0.5f));
        enter(game, "wasd");
        game.awaitText("Type a number");
        enter(game, "1,5");
        assertThat(lamp(game).light().intensity()).isEqualTo(1.5);
    }

    private static void recolourTheCloth(GameWindow game) throws IOException {
        game.click(pixelOf(game, CLOTH));
        game.click(game.inField("Colour picker", PaintedWidget.class, 0, 0.25f));
        game.click(game.inField("Colour code", InputField.class, 0, 0.5f));
        enter(game, "#b01820");
        assertThat(hall(game).table().finishes().get("cloth").diffuse()).hasToString("#b01820");
        Color cloth = colourAt(game, CLOTH);
        assertThat(cloth.getRed()).isGreaterThan(3 * cloth.getGreen());
    }

    private static void addAFrustum(GameWindow game) throws IOException {
        game.click("Add thing");
        game.click("Frustum");
        game.click("Shape");
        game.click(game.inField("Sides", InputField.class, 0, 0.5f));
        enter(game, "5");
        assertThat(newest(game).shape())
                .isEqualTo(Primitive.of(Primitive.Kind.FRUSTUM).with(Primitive.Parameter.SIDES, 5));
        Vector2f arrow = game.await("the arrow", app -> handle(app, "x"));
        double x = newest(game).transform().position().x();
        game.drag(GameWindow.LEFT, arrow, arrow.add(new Vector2f(60, 0)));
        assertThat(newest(game).transform().position().x()).isGreaterThan(x + 0.2);
    }

    private void importAModel(GameWindow game) throws IOException {
        Path model = SampleFiles.pyramid(folder.resolve("downloads"), 700);
        Path broken = Files.writeString(model.resolveSibling("broken.obj"), "v 0 0 0\nf 1 2 3\n");
        Hall before = hall(game);
        game.key("ctrl+i");
        enter(game, broken.toString());
        game.awaitText("broken.obj:2");
        game.click("OK");
        assertThat(hall(game)).isEqualTo(before);

        game.key("ctrl+i");
        enter(game, model.toString());
        game.await("the model", app -> GameWindow.state(app, EditorState.class).isSettled());
        game.frames(2);
        assertThat(newest(game).name()).isEqualTo("pyramid");
        assertThat(magentaPixels(game)).isGreaterThan(500);
        game.key("ctrl+z");
        assertThat(hall(game)).isEqualTo(before);
        assertThat(magentaPixels(game)).isZero();
        game.click("Redo");
    }

    static void enter(GameWindow game, String text) {
        game.type(text);
        game.key("Return");
    }

    /** Where a handle on show has its knob. */
    static Vector2f handle(SimpleApplication app, String name) {
        float scale = GameWindow.state(app, Screen.class).scale();
        return GameWindow.state(app, EditorState.class).handles().stream()
                .filter(handle -> handle.name().equals(name))
                .map(handle -> handle.knobAt().mult(scale))
                .findFirst()
                .orElse(null);
    }

    /** The hall that the scene graph shows. */
    static Hall hall(GameWindow game) throws IOException {
        String json =
                game.ask(app -> Json.line(GameWindow.state(app, HallState.class).hall()));
        return Json.MAPPER.readValue(json, Hall.class);
    }

    private static Thing lamp(GameWindow game) throws IOException {
        return hall(game).find(Hall.LAMP).orElseThrow();
    }

    static Thing newest(GameWindow game) throws IOException {
        Hall hall = hall(game);
        return hall.things().get(hall.things().size() - 1);
    }

    static Vector2f pixelOf(GameWindow game, Vector3f point) {
        Vector3f pixel = game.ask(app -> app.getCamera().getScreenCoordinates(point));
        return new Vector2f(pixel.x, pixel.y);
    }

    static Color colourAt(GameWindow game, Vector3f point) throws IOException {
        Vector2f pixel = pixelOf(game, point);
        BufferedImage picture = game.picture();
        return new Color(picture.getRGB((int) pixel.x, picture.getHeight() - (int) pixel.y));
    }

    /** Counted between the side panels, since the colour picker has magenta too. */
    private static int magentaPixels(GameWindow game) throws IOException {
        BufferedImage picture = game.picture();
        int count = 0;
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 220; x < 730; x++) {
                Color pixel = new Color(picture.getRGB(x, y));
                count += pixel.getRed() > 150 && pixel.getBlue() > 150 && pixel.getGreen() < 50 ? 1 : 0;
            }
        }
        return count;
    }
}
