package baize.arcade.view.editor;

import static baize.arcade.view.ArcadePlayer.editor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.arcade.game.Advice;
import baize.arcade.game.Aim;
import baize.arcade.game.Level;
import baize.arcade.game.OwnLevels;
import baize.arcade.game.Round;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Pictures;
import baize.arcade.view.ArcadePlayer;
import baize.store.UserFolder;
import baize.testing.GameWindow;
import baize.testing.Widgets;
import baize.ui.InputField;
import baize.ui.Picture;
import baize.ui.PushButton;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelEditorIT {
    @TempDir
    Path home;

    @TempDir
    Path desktop;

    @Test
    void aLevelIsBuiltTestedSharedAndPlayedByMouse() throws IOException {
        Path picture = Pictures.shadowedBox(desktop);
        Path shared = desktop.resolve("gift.level");
        try (GameWindow window = GameWindow.start(1366, 768, home, "arcade")) {
            window.awaitText("Locked");
            look(window, "list");
            window.click("New level…");
            look(window, "new");
            window.click("Start with an empty field");
            window.click("Test");
            window.awaitText("Add a moth first");
            buildATower(window);
            copyTheTower(window);
            addAPicture(window, picture);

            window.click("Done");
            window.click(window.inField("Name", InputField.class, 0, 0.5f));
            window.type("Parcel Post");
            window.click("Dusk");
            window.click("+ Owl");
            window.click(window.inField("Birds", Picture.class, 1, 0.5f));
            assertThat(window.<String>ask(app -> level(app).birds().toString())).isEqualTo("[ROBIN, OWL, OWL]");
            assertThat(advice(window)).isEmpty();
            look(window, "built");

            window.click("Test");
            win(window);
            window.await("the result", app -> ArcadePlayer.shows(app, "Editor"));
            look(window, "tested");
            ArcadePlayer.click(window, "Editor");
            window.click("Share…");
            window.type(shared.toString());
            window.click("Save");
            window.click("Levels");
            window.awaitText("Not won yet");
            window.click("Parcel Post");
            win(window);
            ArcadePlayer.click(window, "Levels");
            window.awaitText("Best ");
            look(window, "yours");
            assertThat(window.errors()).isEmpty();
        }
        Files.delete(picture);
        Level level = Level.read(shared);
        assertThat(level.scene().file().bodies()).hasSize(5);
        assertThat(level.scene().picture("parcel.png").sprite().pixelCount()).isEqualTo(100 * 60);
    }

    private static void buildATower(GameWindow window) throws IOException {
        window.click("Wood");
        window.drag(
                GameWindow.LEFT, window.await("the plank", app -> Widgets.find(app, "Plank")), at(window, 11.2, 0.4));
        window.drag(
                GameWindow.LEFT,
                window.await(
                        "the knob",
                        app -> editor(app)
                                .draft
                                .selected()
                                .map(placed -> ArcadePlayer.pixel(
                                        app, editor(app).pointer.knob(placed)))
                                .orElse(null)),
                at(window, 8, 0.2));
        assertThat(window.<Double>ask(app -> selected(app).angle())).isEqualTo(90);
        window.click("Duplicate");
        window.drag(GameWindow.LEFT, at(window, 11.6, 1), at(window, 12.8, 1.2));
        place(window, "Plank", 12, 2.3);
        window.click("Moths");
        place(window, "Moth", 12, 2.8);
        place(window, "Keg", 12.2, 1.2);
        place(window, "Guard", 11.2, 0.5);
        assertThat(advice(window)).contains("overlap");
        look(window, "overlap");
        window.click("Delete");
        window.click("Undo");
        assertThat(pieces(window)).isEqualTo(6);
        window.click("Redo");
        assertThat(advice(window)).contains("fall or slide");
        window.click(at(window, 12.2, 1.2));
        window.click("Delete");
        assertThat(pieces(window)).isEqualTo(4);
    }

    private static void copyTheTower(GameWindow window) throws IOException {
        window.xdotool("keydown", "shift");
        window.drag(GameWindow.LEFT, at(window, 10, 4), at(window, 14, 0.2));
        window.awaitText("4 pieces");
        window.click(window.inField("Target", PushButton.class, 1, 0.5f));
        assertThat(window.<Boolean>ask(
                        app -> editor(app).draft.selectedSpecs().stream().allMatch(BodySpec::target)))
                .isTrue();
        window.click("Undo");
        window.click(at(window, 12, 2.7));
        window.xdotool("keyup", "shift");
        window.awaitText("3 pieces");
        window.click("Duplicate");
        window.drag(GameWindow.LEFT, at(window, 13.3, 1), at(window, 16, 1.2));
        window.key("Right");
        window.click(window.inField("Made of", PushButton.class, 2, 0.5f));
        assertThat(window.<String>ask(app -> editor(app).draft.selectedSpecs().stream()
                        .map(piece -> piece.material() + " " + piece.centre().x())
                        .collect(Collectors.joining(", "))))
                .isEqualTo("STONE 16.05, STONE 17.65, STONE 16.85");
        assertThat(advice(window)).isEmpty();
        look(window, "several");
        window.click("Delete");
        assertThat(pieces(window)).isEqualTo(4);
    }

    private static void addAPicture(GameWindow window, Path picture) throws IOException {
        window.click("Add a picture…");
        window.type("half a name");
        window.key("Escape");
        assertThat(window.texts()).as("after one Esc").doesNotContain("Name or path", "Resume");
        window.click("Add a picture…");
        window.type(picture.toString());
        window.click("Open");
        window.awaitText("shadow or glow is drawn, but is not solid");
        look(window, "outline");
        window.click("Add");
        window.click(at(window, 15, 0.6));
        assertThat(window.<Double>ask(app -> selected(app).centre().y()))
                .as("on its box, not its shadow")
                .isCloseTo(0.3, within(0.011));
        look(window, "picture");
    }

    @Test
    void aFriendsLevelIsKeptEditedAndRemovedInASmallWindow() throws IOException, InterruptedException {
        try (GameWindow window = GameWindow.start(1024, 640, home, "arcade", "jump-shot")) {
            assertThat(window.<String>await(
                            "the level", app -> ArcadePlayer.round(app).level().name()))
                    .isEqualTo("Jump Shot");
            ArcadePlayer.click(window, "Edit a copy");
            window.click("None");
            window.click(window.inField("Ground", PushButton.class, 0, 0.5f));
            assertThat(advice(window)).isEmpty();
            look(window, "small-copy");
            window.click("Test");
            ArcadePlayer.shoot(window, new Aim(12, 1));
            window.await("the next turn", app -> ArcadePlayer.round(app).phase() != Round.Phase.FLYING);
            look(window, "small-weightless");
            window.key("Escape");
            window.click("Up");
            assertThat(advice(window)).contains("leaves the field by itself");
            look(window, "small-upward");
            ArcadePlayer.drop(window, Path.of("docs/examples/teacup.png"));
            window.awaitText("The gold line");
            look(window, "small-outline");
            window.click("Cancel");
            // It ends here as in a crash, with nothing asked.
        }
        try (GameWindow window = GameWindow.start(1024, 640, home, "arcade")) {
            window.awaitText("Locked");
            look(window, "small-list");
            ArcadePlayer.drop(window, Path.of("docs/examples/teacup.json"));
            ArcadePlayer.click(window, "Edit");
            window.click(at(window, 12, 1.35));
            window.click("Quarter turn");
            window.click("Levels");
            window.awaitText("Storm in a Teacup");
            look(window, "small-yours");
            assertThat(kept())
                    .hasSize(2)
                    .anyMatch(
                            level -> level.gravity().y() == 10 && !level.scene().hasGround())
                    .anyMatch(level -> level.name().equals("Storm in a Teacup")
                            && level.scene().file().bodies().get(2).angle() == 90);
            window.click("Remove");
            window.click("Remove it");
            window.await(
                    "one card",
                    app -> Widgets.texts(app).stream().filter("Remove"::equals).count() == 1);
            assertThat(window.errors()).isEmpty();
            assertThat(window.quit()).isZero();
        }
        assertThat(kept()).hasSize(1);
    }

    private List<Level> kept() {
        return new OwnLevels(new UserFolder(home), warning -> {})
                .all().stream().map(OwnLevels.Kept::level).toList();
    }

    private static void win(GameWindow window) {
        ArcadePlayer.shoot(window, new Aim(15.5, 1));
        window.await("the win", app -> ArcadePlayer.round(app).phase() == Round.Phase.WON);
    }

    private static void place(GameWindow window, String piece, double x, double y) {
        window.click(piece);
        window.click(at(window, x, y));
    }

    private static Vector2f at(GameWindow window, double x, double y) {
        window.frames(2);
        return window.ask(app -> ArcadePlayer.pixel(app, editor(app).camera.toScreen(new Vec(x, y))));
    }

    private static String advice(GameWindow window) {
        return window.await(
                "the advice",
                app -> editor(app).adviser.isCurrent()
                        ? editor(app).adviser.advice().stream()
                                .map(Advice::text)
                                .collect(Collectors.joining())
                        : null);
    }

    private static int pieces(GameWindow window) {
        return window.ask(app -> level(app).scene().file().bodies().size());
    }

    private static Level level(SimpleApplication app) {
        return editor(app).draft.level();
    }

    private static BodySpec selected(SimpleApplication app) {
        return editor(app).draft.selected().orElseThrow().spec();
    }

    private static void look(GameWindow window, String name) throws IOException {
        window.frames(2);
        window.screenshot("level-editor-" + name);
        assertThat(window.<ArrayList<String>>ask(Widgets::clipped)).as(name).isEmpty();
    }
}
