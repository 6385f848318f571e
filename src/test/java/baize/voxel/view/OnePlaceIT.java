package baize.voxel.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Finish;
import baize.hall.FloorPlan;
import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Rgb;
import baize.hall.Room;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.HallSession;
import baize.hall.view.HallState;
import baize.mesh.Vec3;
import baize.pool.view.table.TableState;
import baize.store.UserFolder;
import baize.testing.GameWindow;
import baize.testing.Widgets;
import baize.voxel.world.ClubHouse;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The hall and the land are walked as one, by the mouse alone. Each leg ends against something, so none can overshoot. */
class OnePlaceIT {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 600;
    private static final Rgb MAGENTA = new Rgb(0xff00ff);
    private static final float STICK_PULL = 30;

    @TempDir
    Path home;

    @Test
    void getsUpWalksOutOfAMovedDoorSeesTheOwnHallAndWalksBackToTheTableAndTheCabinet() throws Exception {
        var session = new HallSession(new UserFolder(home), warning -> {});
        session.history().edit("rearrange", rearranged());
        session.save();
        try (GameWindow game = GameWindow.start(WIDTH, HEIGHT, home, "play", "--game", "practice", "--seed", 1)) {
            game.click("Menu");
            game.click("Walk about");
            game.await("the land", app -> state(app) != null && state(app).isSettled());
            game.awaitText("Play at the table");
            assertThat(game.texts()).doesNotContain("Dig", "Build", "Fly", "Mark");
            game.key("v");
            game.awaitText("no room to fly");
            assertThat(game.<Boolean>ask(app -> state(app).walker().isFlying())).isFalse();
            int visit = game.ask(app -> System.identityHashCode(state(app)));

            pullStick(game, -STICK_PULL);
            game.await("the open air", app -> feetInHall(app).z() > Room.OUTER_WALL + 1);
            game.xdotool("mouseup", GameWindow.LEFT);
            game.click("Fly");
            game.awaitText("Down");
            assertThat(game.texts()).doesNotContain("Play at the table");
            assertThat(game.screenshot("own-hall-from-outside").getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH))
                    .as("the player's own painting, through the door")
                    .contains(0xff000000 | MAGENTA.packed());

            pullStick(game, STICK_PULL);
            game.await(
                    "the table", app -> feetInHall(app).z() < Room.TABLE.max().z() + 0.3);
            game.frames(10);
            game.xdotool("mouseup", GameWindow.LEFT);
            assertThat(game.<Double>ask(app -> feetInHall(app).z()))
                    .isCloseTo(Room.TABLE.max().z() + FloorPlan.RADIUS, within(0.06));
            assertThat(game.texts()).as("the flight ended at the door").contains("Jump");
            assertThat(game.<Integer>ask(app -> System.identityHashCode(state(app))))
                    .as("no cut")
                    .isEqualTo(visit);
            game.screenshot("at-the-table");
            game.click("Play at the table");
            game.await("pool", app -> GameWindow.state(app, TableState.class) != null);

            game.click("Menu");
            game.click("Walk about");
            game.awaitText("Play at the table");
            game.drag(GameWindow.LEFT, new Vector2f(250, 400), new Vector2f(585, 400));
            pullStick(game, STICK_PULL);
            game.awaitText("Play the arcade");
            game.xdotool("mouseup", GameWindow.LEFT);
            game.click("Play the arcade");
            game.await(
                    "the arcade", app -> !GameWindow.state(app, HallState.class).isEnabled());

            game.key("Escape");
            game.click("Walk about");
            game.awaitText("Play the arcade");
            game.key("e");
            game.await("the arcade again", app -> state(app) == null);
            assertThat(game.errors()).isEmpty();
        }
    }

    @Test
    void afterMouseLookTheMenuTakesAClickFromAPointerThatHasNotMovedAndOutdoorsTheKeysAreTold() throws Exception {
        try (GameWindow game = GameWindow.start(WIDTH, HEIGHT, home, "edit")) {
            game.key("Escape");
            game.click("Walk about");
            game.awaitText("Play at the table");
            game.key("Escape");
            game.moveTo(game.await("the way out", app -> Widgets.find(app, "Go outside")));
            assertThat(game.texts()).doesNotContain("Play at the table");
            game.key("Escape", "Tab");
            game.awaitText("frees the pointer");
            game.xdotool("mousemove_relative", 0, 1);
            game.xdotool("mousemove_relative", 300, 0);
            game.await("the hint's end", app -> Widgets.texts(app).stream().noneMatch(text -> text.contains("frees")));

            game.key("Escape");
            game.awaitText("Go outside");
            game.frames(2);
            game.xdotool("click", GameWindow.LEFT);
            game.awaitText("right click builds, M marks a model");
            assertThat(game.errors()).isEmpty();
        }
    }

    /** The door is behind the player at the head of the table, and the cabinet to their right. */
    private static Hall rearranged() {
        Hall hall = Hall.standard().without("cue-rack-2");
        Thing painting = hall.find("painting").orElseThrow();
        Finish glowing = Finish.of(0, 0, 4).withEmissive(MAGENTA);
        for (String part : new HallAssets().finishes(painting).keySet()) {
            painting = painting.withFinish(part, glowing);
        }
        return hall.with(painting)
                .with(turned(hall, "door", Transform.at(0, 0, 4.5), 180))
                .with(turned(hall, "arcade-cabinet", Transform.at(4.06, 0, 2.7), -90));
    }

    private static Thing turned(Hall hall, String id, Transform place, double degrees) {
        return hall.find(id).orElseThrow().withTransform(place.withRotation(new Vec3(0, degrees, 0)));
    }

    /** Straight forward or back, and held. */
    private static void pullStick(GameWindow game, float pixels) {
        Vector2f stick = game.ask(app -> Widgets.pointOn(
                app.getGuiNode().descendantMatches(TouchStick.class).get(0), 0.5f));
        game.moveTo(stick);
        game.xdotool("mousedown", GameWindow.LEFT);
        game.moveTo(stick.add(new Vector2f(0, pixels)));
    }

    private static WalkState state(SimpleApplication app) {
        return GameWindow.state(app, WalkState.class);
    }

    private static Vec3 feetInHall(SimpleApplication app) {
        return ClubHouse.toHall(state(app).walker().feet());
    }
}
