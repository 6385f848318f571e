package baize.voxel.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.view.HallState;
import baize.mesh.Vec3;
import baize.shell.ModeState;
import baize.testing.GameWindow;
import baize.testing.Question;
import baize.testing.Widgets;
import baize.ui.InputField;
import baize.ui.Screen;
import baize.voxel.world.AimedBlock;
import baize.voxel.world.Block;
import baize.voxel.world.Cottage;
import baize.voxel.world.Walker;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Flight, sneaking, undo, marking and the list of worlds, in a real window. */
class LandToolsIT {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 600;
    private static final double DRAG_RADIANS_PER_UNIT = 0.004;

    @TempDir
    Path home;

    @Test
    void byMouseGlassIsBuiltAndUndoneAndACottageIsExportedAndBroughtIndoors() throws IOException, InterruptedException {
        Cottage.build(home, 539);
        try (GameWindow game = GameWindow.start(WIDTH, HEIGHT, home, "walk", "--at", "-2,11")) {
            awaitLand(game);
            game.awaitText("-2, 9, 11");
            game.click(game.<Vector2f>ask(app -> Widgets.pointOn(
                    app.getGuiNode().descendantMatches(BlockBar.class).get(0), 0.95f)));
            lookAt(game, new Vec3(1.5, 9, 11.5));
            game.click("Build");
            awaitBlock(game, 1, 9, 11, Block.GLASS);
            game.click("Undo");
            awaitBlock(game, 1, 9, 11, Block.AIR);
            game.click("Redo");
            awaitBlock(game, 1, 9, 11, Block.GLASS);
            lookAt(game, new Vec3(3, 10, 14));
            awaitLand(game);
            game.screenshot("glass");

            lookAt(game, new Vec3(5.5, 9.5, 14));
            game.click("Mark");
            lookAt(game, new Vec3(1.5, 11.5, 14));
            game.awaitText("5 × 3 × 1 blocks");
            game.click("Mark");
            lookAt(game, new Vec3(1, 12.5, 17.5));
            game.click("Mark");
            game.awaitText("5 × 4 × 4 blocks");
            game.screenshot("marked");
            game.click("Fly");
            hold(game, "Up", app -> walker(app).feet().y() > 12);
            hold(game, "Down", app -> walker(app).feet().y() == 9);

            game.click("Make a model");
            game.awaitText("It holds " + Cottage.BLOCKS + " blocks.");
            assertThat(game.texts()).as("the marking panel, behind the dialog").doesNotContain("Cancel");
            game.click(game.inField("Name", InputField.class, 0, 0.5f));
            game.type("Cottage");
            game.screenshot("model");
            game.click("Export as OBJ");
            game.type(home.resolve("export").toString());
            game.click("Save");
            game.awaitText("Exported to the folder export");
            assertThat(home.resolve("export").toFile().list())
                    .containsExactlyInAnyOrder(
                            "export.obj", "export.mtl", "brick.png", "glass.png", "planks.png", "lantern.png");

            game.click("Make a model");
            game.awaitText("It holds");
            game.click("Bring indoors");
            game.await(
                    "the model in the hall",
                    app -> GameWindow.state(app, HallState.class) != null
                            && GameWindow.state(app, HallState.class).hall().things().stream()
                                    .anyMatch(thing -> thing.name().equals("Cottage")));
            game.await(
                    "the editor at rest",
                    app -> GameWindow.state(app, ModeState.class).isSettled());
            game.awaitText("Cottage");
            game.screenshot("indoors");
            assertThat(game.errors()).isEmpty();
        }
    }

    @Test
    void aSneakStopsAtTheRoofsEdgeAndTheKeysAndTheBlockInHandWork() throws IOException, InterruptedException {
        Cottage.build(home, 539);
        try (GameWindow game = GameWindow.start(WIDTH, HEIGHT, home, "walk", "--at", "1,16")) {
            awaitLand(game);
            game.awaitText("1, 13, 16");
            game.click("Sneak");
            Vector2f stick = game.ask(app -> Widgets.pointOn(
                    app.getGuiNode().descendantMatches(TouchStick.class).get(0), 0.5f));
            game.moveTo(stick);
            game.xdotool("mousedown", GameWindow.LEFT);
            game.moveTo(stick.add(new Vector2f(0, 50)));
            game.await("the brink", app -> walker(app).feet().z() > 18.29);
            game.frames(10);
            game.xdotool("mouseup", GameWindow.LEFT);
            game.awaitText("1, 13, 18");

            game.key("v", "Tab");

            game.xdotool("keydown", "space");
            game.await("a climb", app -> walker(app).feet().y() > 14);
            game.xdotool("keyup", "space");
            game.key("v");
            game.await("a fall", app -> walker(app).feet().y() <= 13);
            game.xdotool("keydown", "Down");
            game.await("a look down", app -> walker(app).gaze().y() < -0.99);
            game.xdotool("keyup", "Down");
            game.await(
                    "the ground",
                    app -> AimedBlock.find(
                                    GameWindow.state(app, WalkState.class).world,
                                    walker(app).eye(),
                                    walker(app).gaze())
                            .isPresent());
            game.key("q", "ctrl+z");
            game.awaitText("Undone: digging at");
            game.key("ctrl+y");
            game.awaitText("Redone: digging at");
            game.key("m", "Return");
            game.awaitText("First mark the opposite corner, with M.");
            game.key("m", "0");
            game.awaitText("makes a model");
            game.screenshot("by-keys");
            game.key("Escape");
            assertThat(game.texts()).noneMatch(text -> text.contains("blocks") || text.equals("Resume"));
            game.key("F1");
            game.awaitText("Mark a corner of a model");
            game.screenshot("keys");
            game.key("Escape", "Escape");
            assertThat(game.clickToExit("Quit")).isZero();
        }
        assertThat(home.resolve("settings.json")).content().contains("\"walk.inHand\" : \"glass\"");
    }

    @Test
    void theListShowsAReleasedWorldLeadsToItsBuildingsAndNamesWorlds() throws IOException {
        Cottage.build(home, 539);
        Path released = Files.createDirectories(home.resolve("worlds/seed_42"));
        Files.copy(Path.of("src/test/resources/fixtures/chunk-v1.json"), released.resolve("chunk_-2_2.json"));
        Files.writeString(home.resolve("settings.json"), "{\"version\": 3, \"settings\": {\"walk.inHand\": \"log\"}}");
        try (GameWindow game = GameWindow.start(WIDTH, HEIGHT, home, "walk")) {
            game.awaitText("Log");
            openList(game);
            game.click("Rename");
            game.type("Home");
            game.click("Rename it");
            game.click("New world");
            game.type("Hills");
            game.click(game.inField("Seed", InputField.class, 0, 0.5f));
            game.type("42");
            game.click("Go there");
            game.awaitText("“World 42” already has that seed");
            game.click(game.inField("Seed", InputField.class, 0, 0.5f));
            game.type("7");
            game.screenshot("new-world");
            game.click("Go there");

            openList(game);
            game.await("the pictures", app -> !Widgets.texts(app).contains("Looking…"));
            assertThat(game.texts())
                    .containsSubsequence("Hills", "Nothing built yet", "You are here  ·  Seed 7")
                    .containsSubsequence("Home", Cottage.BLOCKS + " blocks built", "Seed 539")
                    .containsSubsequence("World 42", "15 blocks built, 1 dug", "To your work");
            assertThat(game.<List<String>>ask(Widgets::clipped)).isEmpty();
            game.screenshot("worlds");
            game.click("To your work");
            awaitBlock(game, -40, 30, 70, Block.LANTERN);
            assertThat(game.errors()).isEmpty();
        }
    }

    private static void openList(GameWindow game) {
        game.click("Menu");
        game.click("Your worlds");
    }

    private static Walker walker(SimpleApplication app) {
        return GameWindow.state(app, WalkState.class).walker();
    }

    private static void awaitLand(GameWindow game) {
        game.await(
                "the land",
                app -> GameWindow.state(app, WalkState.class) != null
                        && GameWindow.state(app, WalkState.class).isSettled());
    }

    private static void awaitBlock(GameWindow game, int x, int y, int z, Block block) {
        game.await(
                "the " + block,
                app -> GameWindow.state(app, WalkState.class).world.blockAt(x, y, z) == block);
    }

    private static void hold(GameWindow game, String button, Question<Boolean> until) {
        game.moveTo(game.await(button, app -> Widgets.find(app, button)));
        game.send("mousedown", GameWindow.LEFT);
        game.await("the end of " + button, until);
        game.xdotool("mouseup", GameWindow.LEFT);
    }

    /** By drags on the scene, until the crosshair is within a few pixels. */
    private static void lookAt(GameWindow game, Vec3 point) {
        double[] xyz = {point.x(), point.y(), point.z()};
        var from = new Vector2f(WIDTH / 2f, HEIGHT * 0.6f);
        while (true) {
            Vector2f drag = game.ask(app -> {
                Vec3 way = new Vec3(xyz[0], xyz[1], xyz[2])
                        .minus(walker(app).eye())
                        .unit();
                double right = Math.IEEEremainder(
                        Math.atan2(way.x(), -way.z()) - walker(app).heading(), 2 * Math.PI);
                double up = Math.asin(way.y()) - Math.asin(walker(app).gaze().y());
                double pixels = GameWindow.state(app, Screen.class).scale() / DRAG_RADIANS_PER_UNIT;
                return new Vector2f((float) (right * pixels), (float) (up * pixels));
            });
            if (drag.length() < 2) {
                return;
            }
            game.drag(GameWindow.LEFT, from, from.add(drag.mult(Math.min(1, 200 / drag.length()))));
        }
    }
}
