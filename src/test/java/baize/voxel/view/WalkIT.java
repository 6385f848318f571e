package baize.voxel.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.mesh.Vec3;
import baize.pool.view.table.EquipmentState;
import baize.testing.GameWindow;
import baize.testing.Widgets;
import baize.ui.InputField;
import baize.ui.ValueSlider;
import baize.voxel.world.AimedBlock;
import baize.voxel.world.Block;
import baize.voxel.world.Cell;
import baize.voxel.world.ClubHouse;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WalkIT {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 600;

    @TempDir
    Path home;

    @Test
    void leavesTheHallJumpsAStepDigsReturnsToTheRackAndFindsTheHoleAfterAKill() throws IOException {
        Vec3 hole;
        try (GameWindow game = GameWindow.start(
                WIDTH, HEIGHT, home, "play", "--game", "practice", "--physics", "classic", "--table", "classic")) {
            List<Vector3f> racked = awaitStillBalls(game);
            game.key("Return");
            game.await("the shot", app -> !balls(app).equals(racked));
            game.xdotool("keydown", "space");
            List<Vector3f> left = awaitStillBalls(game);
            game.xdotool("keyup", "space");
            game.key("Escape");
            game.click("Go outside");
            awaitLand(game);
            assertThat(game.<Boolean>ask(WalkIT::isOnDoorstep)).isTrue();

            game.xdotool("keydown", "w");
            game.await("the first step up", app -> stepAhead(app));
            Vec3 below = feet(game);
            game.frames(5);
            assertThat(feet(game)).as("a step stops a walk").isEqualTo(below);
            game.key("space");
            awaitFeetPast(game, "the top of the step", below.y() + 1, below.z() + 0.2);
            game.xdotool("keyup", "w");
            assertThat(awaitRest(game).y()).isEqualTo(below.y() + 1);

            game.xdotool("mousemove_relative", 0, 1);
            game.xdotool("mousemove_relative", 0, 260);
            hole = inSight(game);
            BufferedImage before = game.picture();
            game.xdotool("click", GameWindow.LEFT);
            assertThat(blockAt(game, hole)).isEqualTo(Block.AIR);
            awaitLand(game);
            assertThat(changedShare(before, game.screenshot("hole"))).isGreaterThan(0.01);
            Path world = home.resolve("worlds").resolve("seed_539");
            String folder = world.toString();
            game.await("the save", app -> Files.exists(Path.of(folder, "chunk_-1_0.json")));

            game.key("Escape");
            game.click("Back to the door");
            assertThat(game.<Boolean>ask(WalkIT::isOnDoorstep)).isTrue();
            game.xdotool("keydown", "s");
            game.await(
                    "the hall", app -> ClubHouse.isIndoors(state(app).walker().feet()));
            game.xdotool("keyup", "s");
            game.key("Escape");
            game.click("Pool");
            game.await(
                    "the end of the land's threads",
                    app -> Thread.getAllStackTraces().keySet().stream()
                            .noneMatch(thread -> thread.getName().startsWith("baize-land")));
            assertThat(game.<Boolean>ask(app -> app.getRootNode().getChild("landscape") == null))
                    .isTrue();
            assertThat(awaitStillBalls(game)).isEqualTo(left);
            assertThat(game.errors()).isEmpty();
        }
        try (GameWindow game = GameWindow.start(WIDTH, HEIGHT, home, "walk")) {
            awaitLand(game);
            assertThat(blockAt(game, hole)).isEqualTo(Block.AIR);
            assertThat(blockAt(game, hole.plus(0, -1, 0))).isEqualTo(Block.DIRT);
        }
    }

    @Test
    void isPlayedByPointerAloneAMillionBlocksOut() throws IOException, InterruptedException {
        try (GameWindow game = GameWindow.start(WIDTH, HEIGHT, home, "walk", "--seed", -7, "--at", "1000000,0")) {
            awaitLand(game);
            game.awaitText("Home 1000 km");
            Vec3 start = awaitRest(game);
            Vector2f stick = game.ask(app -> Widgets.pointOn(
                    app.getGuiNode().descendantMatches(TouchStick.class).get(0), 0.5f));
            game.moveTo(stick);
            game.xdotool("mousedown", GameWindow.LEFT);
            game.moveTo(stick.add(new Vector2f(0, 30)));
            awaitFeetPast(game, "a walk by stick", 0, start.z() + 3);
            game.xdotool("mouseup", GameWindow.LEFT);
            Vec3 rest = awaitRest(game);
            assertThat(rest.x()).isCloseTo(start.x(), within(0.5));

            game.moveTo(game.ask(app -> Widgets.find(app, "Jump")));
            game.send("mousedown", GameWindow.LEFT);
            awaitFeetPast(game, "a jump", rest.y() + 0.5, 0);
            game.xdotool("mouseup", GameWindow.LEFT);
            awaitRest(game);

            game.drag(GameWindow.LEFT, new Vector2f(300, 400), new Vector2f(400, 270));
            assertThat(game.<Double>ask(app -> state(app).walker().heading())).isCloseTo(0.47 - Math.PI, within(0.05));
            Vec3 target = inSight(game);
            game.click("Dig");
            assertThat(blockAt(game, target)).isEqualTo(Block.AIR);
            game.click("Build");
            assertThat(blockAt(game, target)).isEqualTo(Block.BRICK);
            game.screenshot("far-out");
            assertNoCracks(game);

            game.click("Menu");
            game.click("Back to the door");
            assertThat(game.<Boolean>ask(WalkIT::isOnDoorstep)).isTrue();
            game.click("Menu");
            game.click("Back to where you were, 1000 km out");
            assertThat(feet(game)).isEqualTo(rest);

            game.click("Menu");
            game.click("Your worlds");
            game.click("New world");
            game.click(game.inField("Seed", InputField.class, 0, 0.5f));
            game.type("four");
            game.key("Return");
            game.awaitText("A seed is a whole number");
            game.click(game.inField("Seed", InputField.class, 0, 0.5f));
            game.type(" -12 ");
            game.key("Return");
            game.await("the new world", WalkIT::isOnDoorstep);
            game.click("Menu");
            game.click("Settings");
            game.click(game.inField("View radius outside", ValueSlider.class, 0, 0.01f));
            game.click("Done");
            assertThat(game.clickToExit("Quit")).isZero();
            assertThat(home.resolve("settings.json"))
                    .content()
                    .contains(List.of("\"walk.seed\" : -12", "\"walk.radius\" : 16"));
        }
    }

    private static WalkState state(SimpleApplication app) {
        return GameWindow.state(app, WalkState.class);
    }

    private static boolean isOnDoorstep(SimpleApplication app) {
        return state(app).walker().feet().equals(state(app).house.onDoorstep().feet());
    }

    private static void awaitLand(GameWindow game) {
        game.await("the land", app -> state(app) != null && state(app).isSettled());
    }

    private static boolean stepAhead(SimpleApplication app) {
        Vec3 feet = state(app).walker().feet();
        Cell ahead = Cell.containing(feet.plus(0, 0, 5 / 16.0));
        return feet.y() == ahead.y() && state(app).world.isSolid(ahead.x(), ahead.y(), ahead.z());
    }

    private static Vec3 inSight(GameWindow game) {
        int[] xyz = game.await(
                "a block in sight",
                app -> AimedBlock.find(
                                state(app).world,
                                state(app).walker().eye(),
                                state(app).walker().gaze())
                        .map(target -> new int[] {
                            target.cell().x(), target.cell().y(), target.cell().z()
                        })
                        .orElse(null));
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }

    private static Block blockAt(GameWindow game, Vec3 place) {
        int[] xyz = {(int) place.x(), (int) place.y(), (int) place.z()};
        return game.ask(app -> state(app).world.blockAt(xyz[0], xyz[1], xyz[2]));
    }

    private static Vec3 feet(GameWindow game) {
        double[] xyz = game.ask(app -> {
            Vec3 feet = state(app).walker().feet();
            return new double[] {feet.x(), feet.y(), feet.z()};
        });
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }

    private static void awaitFeetPast(GameWindow game, String what, double y, double z) {
        game.await(
                what,
                app -> state(app).walker().feet().y() >= y
                        && state(app).walker().feet().z() >= z);
    }

    private static Vec3 awaitRest(GameWindow game) {
        Vec3 before;
        do {
            before = feet(game);
            game.frames(4);
        } while (!feet(game).equals(before));
        return before;
    }

    private static List<Vector3f> balls(SimpleApplication app) {
        return GameWindow.state(app, EquipmentState.class).balls().stream()
                .map(ball -> ball.getWorldTranslation().clone())
                .toList();
    }

    private static List<Vector3f> awaitStillBalls(GameWindow game) {
        List<Vector3f> before;
        do {
            before = game.ask(WalkIT::balls);
            game.frames(3);
        } while (!game.ask(WalkIT::balls).equals(before));
        return before;
    }

    /** Four chunks meet near here. With the sky taken away, a crack in the ground would show the black behind it. */
    private static void assertNoCracks(GameWindow game) throws IOException {
        game.ask(app -> app.getRootNode().getChild("sky").removeFromParent());
        game.drag(GameWindow.LEFT, new Vector2f(400, 400), new Vector2f(400, 300));
        for (int turn = 0; turn < 4; turn++) {
            game.drag(GameWindow.LEFT, new Vector2f(200, 400), new Vector2f(520, 400));
            assertThat(game.picture().getRGB(0, HEIGHT / 4, WIDTH, HEIGHT * 3 / 4, null, 0, WIDTH))
                    .doesNotContain(0xff000000);
        }
    }

    private static double changedShare(BufferedImage before, BufferedImage after) {
        int changed = 0;
        for (int x = 0; x < WIDTH; x++) {
            for (int y = HEIGHT / 3; y < HEIGHT; y++) {
                changed += before.getRGB(x, y) == after.getRGB(x, y) ? 0 : 1;
            }
        }
        return changed / (double) (WIDTH * HEIGHT);
    }
}
