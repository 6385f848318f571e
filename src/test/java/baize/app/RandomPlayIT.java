package baize.app;

import static org.assertj.core.api.Assertions.assertThat;

import baize.arcade.view.ArcadePlayer;
import baize.pool.match.Level;
import baize.pool.match.MatchFile;
import baize.pool.review.Racks;
import baize.shell.Landmark;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Setting;
import baize.shell.Shell;
import baize.testing.GameWindow;
import baize.ui.PaintedWidget;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.Panel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Seeded random clicks and keys in every mode, and on each screen of pool. {@code -Dbaize.stress.seconds=600} makes it a long run, and
 * {@code -Dbaize.stress.seed} varies it.
 */
@Tag("long")
class RandomPlayIT {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 600;
    private static final int BURSTS_IN_A_MODE = 25;
    private static final int BURSTS_AT_A_STOP = 8;
    private static final List<String> KEYS = List.of(
            ("a b c d e f g h h h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 0 comma minus period space space"
                            + " Return Return Return Escape Tab F1 F2 Left Right Up Down Delete BackSpace Home End ctrl+z ctrl+y ctrl+d ctrl+a ctrl+v ctrl+s ctrl+g ctrl+u")
                    .split(" "));

    private static final Map<Integer, String> EDITOR_LEADS =
            Map.of(2, "ctrl+a", 6, "ctrl+g", 12, "ctrl+o", 19, "ctrl+o");

    @TempDir
    Path home;

    private final Random random = new Random(Long.getLong("baize.stress.seed", 1));
    private int bursts;

    @BeforeEach
    void hostOnLoopbackOnly() throws IOException {
        Files.writeString(home.resolve("settings.json"), """
                {"version": 2, "settings": {"online.reach": "this_computer", "online.port": 0}}""");
    }

    @Test
    void nothingThrows() throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.getLong("baize.stress.seconds", 0));
        BooleanSupplier unfinished =
                () -> bursts < BURSTS_IN_A_MODE * Place.values().length || System.nanoTime() < deadline;
        while (unfinished.getAsBoolean()) {
            try (GameWindow game = GameWindow.start(WIDTH, HEIGHT, home)) {
                playUntilQuit(game, unfinished);
                assertThat(game.errors()).doesNotContain("Exception", "Error", "the game stopped");
            }
        }
        System.out.println(bursts + " bursts of random input");
    }

    @Test
    void nothingThrowsOnAnyScreenOfPool() throws Exception {
        Path match = home.resolve("six-shots.json");
        MatchFile.write(match, Racks.play(Racks.eightBall().seed(3).build(), Level.BEGINNER, 6));
        List<PoolStop> stops = PoolStop.all(match);
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.getLong("baize.stress.seconds", 0));
        BooleanSupplier unfinished = () -> bursts < BURSTS_AT_A_STOP * stops.size() || System.nanoTime() < deadline;
        while (unfinished.getAsBoolean()) {
            try (GameWindow game = GameWindow.start(WIDTH, HEIGHT, home)) {
                tourUntilQuit(game, stops, unfinished);
                assertThat(game.errors()).doesNotContain("Exception", "Error", "the game stopped");
            }
        }
        System.out.println(bursts + " bursts of random input in pool");
    }

    private void tourUntilQuit(GameWindow game, List<PoolStop> stops, BooleanSupplier unfinished) {
        try {
            while (unfinished.getAsBoolean()) {
                if (bursts++ % BURSTS_AT_A_STOP == 0) {
                    PoolStop stop = stops.get(bursts / BURSTS_AT_A_STOP % stops.size());
                    System.out.println("random input from: " + stop.name());
                    stop.way().accept(game);
                }
                burst(game);
            }
        } catch (AssertionError e) {
            rethrowUnlessQuit(game, e);
        }
    }

    /** A random click may well be on Quit. */
    private static void rethrowUnlessQuit(GameWindow game, AssertionError failure) {
        if (game.exitCode().orElse(-1) != 0) {
            throw failure;
        }
    }

    private void playUntilQuit(GameWindow game, BooleanSupplier unfinished) {
        try {
            while (unfinished.getAsBoolean()) {
                if (bursts++ % BURSTS_IN_A_MODE == 0) {
                    Place place = Place.values()[bursts / BURSTS_IN_A_MODE % Place.values().length];
                    game.ask(app -> {
                        ((Shell) app).go(place);
                        return true;
                    });
                    if (place == Place.ARCADE) {
                        playAsALevelMaker(game);
                    } else if (place == Place.OUTSIDE) {
                        playAsABuilder(game);
                    }
                }
                lead(game);
                burst(game);
            }
        } catch (AssertionError e) {
            rethrowUnlessQuit(game, e);
        }
    }

    /** Chance alone seldom finds the level editor. */
    private void playAsALevelMaker(GameWindow game) {
        ArcadePlayer.editExample(game);
        IntStream.range(0, BURSTS_IN_A_MODE).forEach(n -> burst(game));
        ArcadePlayer.showOwnLevels(game);
        IntStream.range(0, BURSTS_IN_A_MODE / 2).forEach(n -> burst(game));
    }

    /** Chance alone seldom walks indoors, marks a box or opens the list of worlds. */
    private void playAsABuilder(GameWindow game) {
        setOut(game, Landmark.TABLE);
        IntStream.range(0, BURSTS_IN_A_MODE / 2).forEach(n -> burst(game));
        setOut(game, Landmark.DOOR);
        game.key("m", "m", "Return");
        IntStream.range(0, BURSTS_IN_A_MODE / 2).forEach(n -> burst(game));
        setOut(game, Landmark.DOOR);
        game.ask(app -> {
            ((Shell) app).openMenu();
            return true;
        });
        game.click("Your worlds");
    }

    private static void setOut(GameWindow game, Landmark from) {
        game.ask(app -> {
            // A random click may have asked for more land than a slow machine builds in time.
            ((Shell) app).profile().settings().set(Setting.whole("walk.radius", 36, 36, 36), 36L);
            ((Shell) app).go(Place.OUTSIDE, from);
            return true;
        });
        game.frames(2);
        game.await("the land", app -> GameWindow.state(app, ModeState.class).isSettled());
    }

    /** Chance alone seldom selects several things or opens the gallery in a short run. */
    private void lead(GameWindow game) {
        String keys = EDITOR_LEADS.get(bursts % BURSTS_IN_A_MODE);
        if (keys != null && game.texts().contains("Add thing")) {
            game.xdotool("key", keys);
        }
    }

    private void burst(GameWindow game) {
        if (!Collections.disjoint(game.texts(), List.of("Name or path", "Play online"))) {
            // A file chooser could wander out of the test's folder and save there, and a typed address out of loopback.
            game.click("Cancel");
        }
        List<Vector2f> buttons = game.ask(RandomPlayIT::buttons);
        if (!buttons.isEmpty() && random.nextInt(3) == 0) {
            game.click(buttons.get(random.nextInt(buttons.size())));
            return;
        }
        List<Object> command = new ArrayList<>();
        int button = random.nextInt(4) == 0 ? 2 + random.nextInt(2) : 1;
        String key = KEYS.get(random.nextInt(KEYS.size()));
        Collections.addAll(command, "mousemove", random.nextInt(WIDTH), random.nextInt(HEIGHT));
        switch (random.nextInt(6)) {
            case 0 -> Collections.addAll(command, "click", 1 + random.nextInt(5));
            case 1, 2 ->
                Collections.addAll(
                        command,
                        "mousedown",
                        button,
                        "sleep",
                        0.05,
                        "mousemove",
                        random.nextInt(WIDTH),
                        random.nextInt(HEIGHT),
                        "sleep",
                        0.05,
                        "mouseup",
                        button);
            case 3 ->
                Collections.addAll(
                        command,
                        "mousedown",
                        button,
                        "mousemove",
                        random.nextInt(WIDTH),
                        random.nextInt(HEIGHT),
                        "key",
                        key,
                        "mouseup",
                        button);
            case 4 -> Collections.addAll(command, "keydown", key, "sleep", 0.3, "keyup", key);
            default ->
                Collections.addAll(
                        command,
                        "key",
                        key,
                        KEYS.get(random.nextInt(KEYS.size())),
                        KEYS.get(random.nextInt(KEYS.size())));
        }
        game.xdotool(command.toArray());
    }

    private static List<Vector2f> buttons(SimpleApplication app) {
        List<Panel> all = app.getGuiNode().descendantMatches(Panel.class).stream()
                .filter(panel -> panel instanceof Button || panel instanceof PaintedWidget)
                .toList();
        // Depth puts a dialog's buttons far above those of the panels that it shuts off.
        double top = all.stream()
                .mapToDouble(button -> button.getWorldTranslation().z)
                .max()
                .orElse(0);
        return all.stream()
                .filter(button -> button.getWorldTranslation().z > top - 1000)
                .map(button -> button.localToWorld(new Vector3f(6, -6, 0), null))
                .map(point -> new Vector2f(point.x, point.y))
                .toList();
    }
}
