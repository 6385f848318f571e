package baize.app;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Mood;
import baize.hall.view.HallState;
import baize.pool.rules.Layout;
import baize.pool.view.table.EquipmentState;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.TurnState;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Shell;
import baize.testing.GameWindow;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.renderer.Statistics;
import com.jme3.scene.Geometry;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The land in the windows costs pool nothing until a window is looked at and the balls are at rest, and then no draw call. */
class WindowViewIT {
    private static final int OBJECTS_STATISTIC = 3;

    @TempDir
    Path home;

    @Test
    void poolStartsWithoutTheLandAndDrawsNoMoreWithIt() throws Exception {
        try (GameWindow game = GameWindow.start(800, 600, home, "play", "--game", "practice", "--seed", 1)) {
            awaitCamera(game);
            game.frames(30);
            assertThat(game.<List<String>>ask(app -> loadedClasses()))
                    .anyMatch(name -> name.contains("baize.hall.view.HallState"))
                    .noneMatch(name -> name.contains("baize.voxel"));
            assertThat(game.<Boolean>ask(app -> hasLandThread())).isFalse();
            int atTheTable = drawCalls(game);

            LandInWindows.show(game, false);
            game.key("4");
            awaitCamera(game);
            int painted = drawCalls(game);
            BufferedImage before = game.picture();
            game.ask(app -> app.getStateManager().attach(new EndlessShot()));
            game.await(
                    "the shot",
                    app -> GameWindow.state(app, EquipmentState.class).areBallsRolling());
            LandInWindows.show(game, true);
            game.frames(5);
            assertThat(game.<List<String>>ask(app -> loadedClasses()))
                    .as("while balls roll")
                    .noneMatch(name -> name.contains("baize.voxel"));
            game.ask(app -> app.getStateManager().detach(GameWindow.state(app, EndlessShot.class)));
            game.await(
                    "rest", app -> !GameWindow.state(app, EquipmentState.class).areBallsRolling());
            game.await("the land", app -> WindowViewState.isSettledIn(app) && !hasLandThread());
            assertThat(drawCalls(game)).isPositive().isEqualTo(painted);
            assertThat(changedShare(before, game.screenshot("land-in-the-windows")))
                    .isBetween(0.005, 0.1);

            game.key("1");
            awaitCamera(game);
            assertThat(drawCalls(game)).isEqualTo(atTheTable);
            for (Place place : List.of(Place.OUTSIDE, Place.POOL)) {
                game.ask(app -> {
                    ((Shell) app).go(place);
                    return true;
                });
                game.frames(3);
            }
            awaitCamera(game);
            assertThat(drawCalls(game)).as("after a walk").isEqualTo(atTheTable);
            assertThat(game.<Boolean>ask(WindowViewIT::showsLand)).isTrue();
            assertThat(game.<Boolean>ask(app -> {
                        HallState hall = GameWindow.state(app, HallState.class);
                        hall.show(Mood.DAYLIGHT.applyTo(hall.hall()));
                        GameWindow.state(app, WindowViewState.class).update(0);
                        return showsLand(app);
                    }))
                    .as("the night's land in daylight")
                    .isFalse();
            assertThat(game.errors()).isEmpty();
        }
    }

    private static boolean showsLand(SimpleApplication app) {
        return app.getRootNode().descendantMatches(Geometry.class).stream()
                .anyMatch(part -> part.getMaterial().getParam("Panorama") != null);
    }

    /** Keeps the shot that is aimed in motion for as long as it is attached. */
    private static final class EndlessShot extends AbstractAppState {
        private TableState table;
        private Layout layout;

        @Override
        public void stateAttached(AppStateManager states) {
            TurnState turn = states.getState(TurnState.class);
            table = states.getState(TableState.class);
            layout = turn.position().layout();
            table.strike(layout, turn.aim().preview().strike(), 0);
        }

        @Override
        public void update(float tpf) {
            table.seek(table.clock() + 1e-6);
        }

        @Override
        public void stateDetached(AppStateManager states) {
            table.rest(layout);
        }
    }

    private static void awaitCamera(GameWindow game) {
        game.await("the camera", app -> GameWindow.state(app, ModeState.class).isSettled());
    }

    /** Of the scene alone, whose panels come and go. */
    private static int drawCalls(GameWindow game) {
        game.frames(2);
        return game.ask(app -> {
            Statistics counters = app.getRenderer().getStatistics();
            counters.setEnabled(true);
            counters.clearFrame();
            app.getRootNode().updateGeometricState();
            app.getRenderManager().renderViewPort(app.getViewPort(), 0);
            int[] counts = new int[counters.getLabels().length];
            counters.getData(counts);
            return counts[OBJECTS_STATISTIC];
        });
    }

    private static List<String> loadedClasses() throws JMException {
        Object hierarchy = ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmClassHierarchy",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
        return hierarchy
                .toString()
                .lines()
                .filter(line -> line.contains("baize."))
                .toList();
    }

    private static boolean hasLandThread() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().startsWith("baize-land"));
    }

    private static double changedShare(BufferedImage before, BufferedImage after) {
        int width = before.getWidth();
        int pixels = width * before.getHeight();
        long changed = IntStream.range(0, pixels)
                .filter(i -> before.getRGB(i % width, i / width) != after.getRGB(i % width, i / width))
                .count();
        return changed / (double) pixels;
    }
}
