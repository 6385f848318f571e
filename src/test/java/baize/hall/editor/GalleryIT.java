package baize.hall.editor;

import static baize.hall.editor.EditorIT.enter;
import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Mood;
import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.hall.view.HallState;
import baize.store.Json;
import baize.testing.GameWindow;
import baize.testing.Question;
import baize.testing.Widgets;
import baize.ui.InputField;
import baize.ui.Picture;
import baize.ui.PictureCard;
import baize.ui.PushButton;
import baize.ui.Theme;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The gallery, the moods and the Material tab, worked by mouse in small windows. */
class GalleryIT {
    /** Top left, top right, bottom left and bottom right. */
    private static final List<Color> QUARTERS = List.of(Color.RED, Color.GREEN, Color.BLUE, Color.MAGENTA);

    @TempDir
    Path folder;

    private GameWindow game;
    private int width;

    @ParameterizedTest
    @CsvSource({"1366,768", "1024,640"})
    void aPlayerKeepsSeveralHallsAndDressesOne(int windowWidth, int height) throws Exception {
        width = windowWidth;
        Path home = folder.resolve("home");
        Imports imports = new Imports(new HallAssets());
        Path old = folder.resolve("Old room.hall");
        Files.copy(Path.of("src/test/resources/fixtures/hall-v1.hall"), old);
        Files.createDirectories(home.resolve("halls"));
        Files.writeString(home.resolve("halls/Broken.hall"), "damaged");
        Files.writeString(
                home.resolve("current-hall.json"), "{\"version\": 1, \"file\": " + Json.line(old.toString()) + "}");
        HallFile.write(home.resolve("halls/Club.hall"), Mood.TOURNAMENT.applyTo(Hall.standard()), imports);
        Path friends = folder.resolve("Club.hall");
        HallFile.write(friends, Mood.DAYLIGHT.applyTo(Hall.standard()), imports);
        byte[] sent = Files.readAllBytes(friends);

        try (GameWindow window = GameWindow.start(width, height, home, "edit", friends)) {
            game = window;
            game.awaitText("Club 2");
            lookThroughTheGallery();
            assertThat(home.resolve("current-hall.json")).content().contains("Old room");
            arrangeTheGallery();
            keepAnEditedLamp();
            restoreTheFloor();
            shadeTheCloth();
            hangAPicture();
            game.click("Save");
            game.awaitText("Saved as Anna.hall. The game will start in this hall.");
        }
        assertThat(friends).hasBinaryContent(sent);
        assertThat(HallFile.read(folder.resolve("shared.hall"), imports)).isEqualTo(HallFile.read(friends, imports));
        assertThat(home.resolve("halls").toFile().list())
                .containsExactlyInAnyOrder(
                        "Anna.hall", "Anna copy.hall", "Broken.hall", "Club.hall", "Old room.hall", "removed");
    }

    private void lookThroughTheGallery() throws IOException {
        game.click("File");
        game.click("Gallery…");
        game.awaitText("Cannot be opened");
        game.await(
                "four pictures",
                app -> app.getGuiNode().descendantMatches(Picture.class).size() == 4);
        assertThat(game.ask(Widgets::clipped)).isEmpty();
        BufferedImage screen = game.screenshot("gallery-" + width);
        assertThat(brightness(screen, "Club 2")).as("daylight").isGreaterThan(brightness(screen, "Default hall"));
        assertThat(brightness(screen, "Default hall")).isGreaterThan(brightness(screen, "Club"));
        onCard("Old room", "Starting hall");
    }

    private void arrangeTheGallery() throws IOException {
        game.click(onCard("Club 2", "Start here"));
        onCard("Club 2", "Starting hall");
        useMenu("Club 2", "Rename…");
        enter(game, "Club");
        game.awaitText("Another hall has that name");
        game.screenshot("gallery-rename-" + width);
        game.click(game.inField("Name", InputField.class, 0, 0.5f));
        game.type("Anna");
        game.click("Rename");
        useMenu("Anna", "Make a copy");

        useMenu("Anna copy", "Share as a file…");
        enter(game, folder.resolve("shared").toString());
        String shared = folder.resolve("shared.hall").toString();
        game.await("the shared file", app -> Files.exists(Path.of(shared)));
        useMenu("Club", "Remove");
        game.click("Removed halls (1)");
        game.await(
                "its picture",
                app -> app.getGuiNode().descendantMatches(Picture.class).size() == 1);
        game.screenshot("gallery-removed-" + width);
        game.click("Bring back");
        onCard("Club", "More…");
        game.click("Close");
    }

    private void keepAnEditedLamp() throws IOException {
        assertThat(isLit("Daylight")).isTrue();
        game.click("Lamp");
        game.click(game.inField("Intensity", InputField.class, 0, 0.5f));
        enter(game, "2");
        game.click("Club");
        game.awaitText("Your changes to Lamp are kept");
        assertThat(List.of(isLit("Club"), isLit("Daylight"))).containsExactly(true, false);
        assertThat(lampIntensity()).isEqualTo(2);
        game.click("Club");
        game.screenshot("editor-mood-" + width);
        game.click("Reset to Club");
        assertThat(lampIntensity()).isEqualTo(1.3);
    }

    private void restoreTheFloor() {
        choose("Floor");
        game.click("Material");
        game.click("Restore the original");
        assertThat(isFloorOriginal()).isTrue();
        game.click("Parquet");
        game.click("Brick");
        assertThat(isFloorOriginal()).isFalse();
        game.click("Restore the original");
        assertThat(isFloorOriginal()).isTrue();
    }

    /** Straight under the lamp, and high enough not to hide its shadow. The window starts at low. */
    private void shadeTheCloth() throws IOException {
        Vector3f cloth = new Vector3f(0, 0.76f, 0);
        int lit = colourAt(game.picture(), cloth).getGreen();
        game.click("Add thing");
        game.click("Sphere");
        game.click("Place");
        for (String axis : List.of("Across", "Up", "Along")) {
            game.click(game.inField(axis, InputField.class, 0, 0.5f));
            enter(game, axis.equals("Up") ? "1.4" : "0");
        }
        game.await("the camera", app -> GameWindow.state(app, EditorState.class).isSettled());
        assertThat(colourAt(game.screenshot("editor-cloth-shadow-" + width), cloth)
                        .getGreen())
                .isLessThan(lit * 2 / 3);
        game.click("Material");
    }

    /** On the poster whose wall the camera starts behind. */
    private void hangAPicture() throws IOException {
        BufferedImage photo = new BufferedImage(64, 48, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64 * 48; i++) {
            photo.setRGB(
                    i % 64,
                    i / 64,
                    QUARTERS.get(i % 64 / 32 + 2 * (i / 64 / 24)).getRGB());
        }
        ImageIO.write(photo, "png", folder.resolve("photo.png").toFile());
        choose("Poster 1");
        game.click("Find");

        game.click("Pictures");
        game.click("Your own image…");
        enter(game, folder.resolve("photo.png").toString());
        game.awaitText("Stretch");
        game.await("the camera", app -> GameWindow.state(app, EditorState.class).isSettled());
        BufferedImage screen = game.screenshot("editor-own-picture-" + width);
        for (int i = 0; i < 4; i++) {
            Vector3f point = new Vector3f(4.485f, i < 2 ? 2.25f : 1.65f, i % 2 == 0 ? -0.2f : 0.2f);
            Color seen = colourAt(screen, point);
            assertThat(channelsLit(seen)).as("quarter %d is %s", i, seen).isEqualTo(channelsLit(QUARTERS.get(i)));
        }
    }

    private Color colourAt(BufferedImage screen, Vector3f point) {
        Vector3f pixel = game.ask(app -> app.getCamera().getScreenCoordinates(point));
        return new Color(screen.getRGB((int) pixel.x, screen.getHeight() - (int) pixel.y));
    }

    private static List<Boolean> channelsLit(Color colour) {
        return List.of(colour.getRed() > 60, colour.getGreen() > 60, colour.getBlue() > 60);
    }

    private boolean isFloorOriginal() {
        return game.ask(app -> GameWindow.state(app, HallState.class)
                .hall()
                .find("floor")
                .equals(Hall.standard().find("floor")));
    }

    private double lampIntensity() {
        return game.ask(app -> GameWindow.state(app, HallState.class)
                .hall()
                .find(Hall.LAMP)
                .orElseThrow()
                .light()
                .intensity());
    }

    private boolean isLit(String mood) {
        return game.ask(app -> app.getGuiNode().descendantMatches(PushButton.class).stream()
                .anyMatch(button ->
                        button.getText().equals(mood) && button.getColor().equals(Theme.ON_ACCENT)));
    }

    private void useMenu(String hall, String entry) {
        game.click(onCard(hall, "More…"));
        game.click(entry);
    }

    /** Asked twice, since the first question may scroll the card into view. */
    private Vector2f onCard(String hall, String text) {
        Question<Vector2f> place = app -> app.getGuiNode().descendantMatches(PictureCard.class, hall).stream()
                .flatMap(card -> card.descendantMatches(PushButton.class).stream())
                .filter(button -> button.getText().equals(text))
                .map(button -> Widgets.pointOn(button, 0.5f))
                .findFirst()
                .orElse(null);
        game.await(text + " on " + hall, place);
        game.frames(2);
        return game.ask(place);
    }

    private int brightness(BufferedImage screen, String hall) {
        Vector3f corner = game.ask(app -> app.getGuiNode()
                .descendantMatches(PictureCard.class, hall)
                .get(0)
                .getWorldTranslation());
        return Arrays.stream(screen.getRGB(
                        (int) corner.x + 10, screen.getHeight() - (int) corner.y + 10, 150, 70, null, 0, 150))
                .map(rgb -> rgb >> 8 & 255)
                .sum();
    }

    private void choose(String thing) {
        game.click(game.inField("Search", InputField.class, 0, 0.5f));
        enter(game, thing.toLowerCase(Locale.ROOT));
        game.click(thing);
    }
}
