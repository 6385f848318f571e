package baize.app;

import static org.assertj.core.api.Assertions.assertThat;

import baize.shell.Place;
import baize.shell.Shell;
import baize.testing.GameWindow;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.scene.Spatial;
import com.jme3.util.LWJGLBufferAllocator;
import com.jme3.util.NativeObjectManager;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Going from mode to mode leaves nothing behind. */
@Tag("long")
class RoundTripsIT {
    private static final int TRIPS = 50;
    private static final List<Place> AWAY = List.of(Place.EDITOR, Place.ARCADE, Place.OUTSIDE);

    @TempDir
    Path home;

    @Test
    void fiftyRoundTripsLeaveNoNodesLightsThreadsOrBuffers() throws Exception {
        try (GameWindow game = GameWindow.start(480, 360, home, "play", "--game", "practice", "--seed", 1)) {
            travel(game, 2 * AWAY.size());
            Map<String, Long> before = census(game);
            travel(game, TRIPS);
            Map<String, Long> after = census(game);
            System.out.println("Before " + TRIPS + " round trips: " + before + "\nAfter: " + after);
            for (String exact : List.of("nodes", "lights", "processors", "threads")) {
                assertThat(after.get(exact)).as(exact).isLessThanOrEqualTo(before.get(exact));
            }
            // Collection is never quite complete, but one object left by each visit to one mode would add 16.
            assertThat(after.get("glObjects")).isLessThan(before.get("glObjects") + 12);
            assertThat(after.get("buffers")).isLessThan(before.get("buffers") + 12);
            assertThat(after.get("heapKiB")).isLessThan(before.get("heapKiB") + 4096);
            assertThat(game.errors()).isEmpty();
        }
    }

    private static void travel(GameWindow game, int trips) {
        for (int trip = 0; trip < trips; trip++) {
            for (Place place : List.of(AWAY.get(trip % AWAY.size()), Place.POOL)) {
                game.ask(app -> {
                    ((Shell) app).go(place);
                    return true;
                });
                game.frames(3);
            }
        }
    }

    private static Map<String, Long> census(GameWindow game) {
        game.await("the painter's thread", LandInWindows::isSettled);
        // The engine frees what has been collected a hundred objects a frame, and freeing some releases others.
        long objects = Long.MAX_VALUE;
        for (int round = 0; round < 4 || objects != count(game).get("glObjects"); round++) {
            objects = count(game).get("glObjects");
            game.frames(3);
        }
        return count(game);
    }

    private static Map<String, Long> count(GameWindow game) {
        return game.ask(app -> {
            System.gc();
            List<Spatial> all = new ArrayList<>();
            app.getRootNode().depthFirstTraversal(all::add);
            app.getGuiNode().depthFirstTraversal(all::add);
            Object glObjects = read(GLRenderer.class, "objManager", app.getRenderer());
            Map<String, Long> counts = new TreeMap<>();
            counts.put("nodes", (long) all.size());
            counts.put(
                    "lights",
                    all.stream()
                            .mapToLong(spatial -> spatial.getLocalLightList().size())
                            .sum());
            counts.put(
                    "processors",
                    (long) app.getViewPort().getProcessors().size()
                            + app.getRenderManager().getPreViews().size()
                            + app.getRenderManager().getMainViews().size());
            counts.put(
                    "threads",
                    Thread.getAllStackTraces().keySet().stream()
                            .filter(thread -> !thread.getName().startsWith("ForkJoinPool.commonPool"))
                            .count());
            counts.put("glObjects", (long) ((Map<?, ?>) read(NativeObjectManager.class, "refMap", glObjects)).size());
            counts.put("buffers", (long) ((Map<?, ?>) read(LWJGLBufferAllocator.class, "DEALLOCATORS", null)).size());
            counts.put(
                    "heapKiB",
                    (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1024);
            return counts;
        });
    }

    private static Object read(Class<?> type, String name, Object owner) throws ReflectiveOperationException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
