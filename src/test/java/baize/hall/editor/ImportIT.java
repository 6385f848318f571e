package baize.hall.editor;

import static org.assertj.core.api.Assertions.assertThat;

import baize.gltf.GltfFile;
import baize.obj.ObjLoader;
import baize.testing.GameWindow;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A glTF model, from the file dialog to a saved hall and an export, by mouse. */
class ImportIT {
    private static final String AS_GUESSED = "1.00 m wide, 2.00 m high, 1.50 m deep";

    @TempDir
    Path folder;

    @Test
    void aModelIsImportedResizedStoodUpSavedAndExported() throws Exception {
        Path downloads = Files.createDirectory(folder.resolve("downloads"));
        Path beacon = GltfFile.beacon().set("/nodes/0/scale", "[100, 100, 100]").write(downloads.resolve("beacon.glb"));
        GltfFile.beacon()
                .set("/extensionsRequired", "['KHR_draco_mesh_compression']")
                .write(downloads.resolve("packed.gltf"));
        Path home = folder.resolve("home");
        try (GameWindow game = GameWindow.start(home, "edit", beacon)) {
            game.awaitText(AS_GUESSED);
            game.click("Undo");
            importFile(game, "packed.gltf");
            game.awaitText("Draco compression");
            game.screenshot("import-refused");
            game.click("OK");

            importFile(game, "beacon.glb");
            game.awaitText(AS_GUESSED);
            assertMagentaGlowsAboveGreen(game, "import-card");
            game.click("mm");
            game.awaitText("10 cm wide, 20 cm high, 15 cm deep");
            game.click("1 m long");
            game.click("Z up");
            game.awaitText("50 cm wide, 75 cm high, 1.00 m deep");
            game.screenshot("import-tipped");
            game.click("Undo");
            game.awaitText("50 cm wide, 1.00 m high, 75 cm deep");
            game.click("cm");
            game.click("Done");
            assertThat(game.texts()).doesNotContain(AS_GUESSED);

            exportTwice(game, downloads);
            // xdotool cannot drop a file, so this starts where the window hands one over.
            String dropped =
                    GltfFile.triangle().write(downloads.resolve("sail.GLTF")).toString();
            game.ask(app -> GameWindow.state(app, EditorState.class).fileDropped(Path.of(dropped)));
            game.awaitText("1.00 m wide, 1.00 m high, 0 mm deep");
            game.click("Undo");
            game.click("Save");
            game.awaitText("Saved as");
            assertThat(game.quit()).isZero();
            assertThat(game.errors()).isEmpty();
        }
        PathUtils.deleteDirectory(downloads);
        try (GameWindow game = GameWindow.start(home, "edit")) {
            assertMagentaGlowsAboveGreen(game, "import-reopened");
        }
    }

    private static void importFile(GameWindow game, String name) {
        game.click("File");
        game.click("Import a model…");
        game.click(name);
        game.click("Open");
    }

    private static void exportTwice(GameWindow game, Path downloads) throws IOException {
        for (String name : List.of("beacon", "beacon 2")) {
            game.click("File");
            game.click("Export the selection…");
            game.screenshot("export-folder");
            game.click("Save");
            game.awaitText("Exported to the folder " + name);
            assertThat(new ObjLoader(downloads.resolve(name).resolve(name + ".obj"))
                            .model()
                            .triangleCount())
                    .isEqualTo(4);
        }
        assertThat(downloads.toFile().list())
                .containsExactlyInAnyOrder("beacon.glb", "packed.gltf", "beacon", "beacon 2");
    }

    private static void assertMagentaGlowsAboveGreen(GameWindow game, String screenshot) throws IOException {
        game.await("the camera", app -> GameWindow.state(app, EditorState.class).isSettled());
        BufferedImage picture = game.screenshot(screenshot);
        IntSummaryStatistics magentaRows = new IntSummaryStatistics();
        IntSummaryStatistics greenRows = new IntSummaryStatistics();
        // Between the side panels, since the colour picker has both colours too.
        for (int x = picture.getWidth() / 4; x < picture.getWidth() * 2 / 3; x++) {
            for (int y = 0; y < picture.getHeight(); y++) {
                Color pixel = new Color(picture.getRGB(x, y));
                int leaning = Math.min(pixel.getRed(), pixel.getBlue()) - pixel.getGreen();
                if (Math.abs(leaning) > 200) {
                    (leaning > 0 ? magentaRows : greenRows).accept(y);
                }
            }
        }
        assertThat(List.of(magentaRows.getCount(), greenRows.getCount())).allMatch(count -> count > 100);
        assertThat(magentaRows.getAverage()).isLessThan(greenRows.getAverage());
    }
}
