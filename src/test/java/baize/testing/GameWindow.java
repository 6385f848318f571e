package baize.testing;

import static org.assertj.core.api.Assertions.assertThat;

import baize.app.LandInWindows;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.math.Vector2f;
import com.simsilica.lemur.Panel;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.lwjgl.glfw.GLFW;

/**
 * The game in a window on its own Xvfb, played by xdotool. Points are pixels from the lower left corner, as in jME.
 * Every action returns once the game has drawn frames that saw it. Closing fails the test if the engine has logged a
 * warning that was not expected.
 */
public final class GameWindow implements AutoCloseable {
    public static final int LEFT = 1;
    public static final int MIDDLE = 2;
    public static final int RIGHT = 3;
    /** Takes the arguments of {@code baize}, and lets the game be asked questions. */
    public static final String MAIN_CLASS = ObservedGame.class.getName();

    private static final long PATIENCE_SECONDS = 120;
    /** Xvfb has no vsync, and frames beyond these would only starve the tests. */
    private static final int FRAMES_PER_SECOND = 50;

    private final VirtualDisplay display;
    private final boolean ownsDisplay;
    private final Process game;
    private final Path errors = Files.createTempFile("baize", ".log");
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
    private final List<String> expectedWarnings = new ArrayList<>();
    private int left;
    private int top;
    private int height;

    private GameWindow(VirtualDisplay display, boolean ownsDisplay, ProcessBuilder process) throws IOException {
        this.display = display;
        this.ownsDisplay = ownsDisplay;
        height = display.height();
        game = process.redirectError(errors.toFile()).start();
        Thread reader = new Thread(() -> game.inputReader()
                .lines()
                .filter(line -> line.startsWith(ObservedGame.ANSWER))
                .forEach(line -> answers.add(line.substring(ObservedGame.ANSWER.length()))));
        reader.setDaemon(true);
        reader.start();
    }

    /** Starts {@code baize ARGUMENTS} at 1024 x 768. */
    public static GameWindow start(Path home, Object... arguments) throws IOException {
        return start(1024, 768, home, arguments);
    }

    public static GameWindow start(int width, int height, Path home, Object... arguments) throws IOException {
        return fromClasses(width, height, "null", home, arguments);
    }

    /** As on a machine with no sound device: OpenAL is left only its file writer, which has no file to open. */
    public static GameWindow startWithoutSound(Path home, Object... arguments) throws IOException {
        return fromClasses(1024, 768, "wave", home, arguments);
    }

    /** Starts a process that runs {@link #MAIN_CLASS} in a window anywhere on the display, which is left open. */
    public static GameWindow start(VirtualDisplay display, ProcessBuilder process) throws IOException {
        Needs.program("xdotool");
        GameWindow window = ready(new GameWindow(display, false, display.showing(process)));
        window.locate();
        return window;
    }

    /** What runs {@code baize ARGUMENTS} from the compiled classes, in a window of the game's own choosing. */
    public static List<String> command(Path home, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-ea",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xmn128m",
                EngineWarnings.SHOW,
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                MAIN_CLASS));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        command.addAll(List.of("--home", home.toString()));
        return command;
    }

    private static GameWindow fromClasses(int width, int height, String soundDriver, Path home, Object... arguments)
            throws IOException {
        Needs.program("xdotool");
        List<String> command = command(home, arguments);
        command.addAll(List.of("--size", width + "x" + height));
        VirtualDisplay display = new VirtualDisplay(width, height);
        ProcessBuilder process = display.process(command);
        process.environment().put("ALSOFT_DRIVERS", soundDriver);
        return ready(new GameWindow(display, true, process));
    }

    private static GameWindow ready(GameWindow window) throws IOException {
        try {
            window.ask(app -> {
                app.getContext().getSettings().setFrameRate(FRAMES_PER_SECOND);
                app.setAppProfiler(new FrameWatcher(app.getRenderManager()));
                return true;
            });
            window.frames(3);
            return window;
        } catch (AssertionError e) {
            try (window) {
                throw e;
            }
        }
    }

    /** The state of the mode on show, for use inside a question. */
    public static <T extends AppState> T state(SimpleApplication app, Class<T> type) {
        return app.getStateManager().getState(type);
    }

    /** Runs a lambda inside the game, between two frames. It may not capture {@code this} of a test. */
    @SuppressWarnings("unchecked")
    public <T> T ask(Question<T> question) {
        try {
            game.getOutputStream().write((ObservedGame.encode(question) + "\n").getBytes(StandardCharsets.US_ASCII));
            game.getOutputStream().flush();
            for (long tenths = 0; tenths < 10 * PATIENCE_SECONDS && game.isAlive(); tenths++) {
                String line = answers.poll(100, TimeUnit.MILLISECONDS);
                if (line != null) {
                    Object answer = ObservedGame.decode(line);
                    if (answer instanceof AssertionError failure) {
                        throw failure;
                    }
                    return (T) answer;
                }
            }
        } catch (IOException | ClassNotFoundException | InterruptedException e) {
            throw new AssertionError("the game cannot be asked:\n" + errors(), e);
        }
        throw new AssertionError("the game does not answer:\n" + errors());
    }

    /** Waits for an answer that is neither null nor false, and returns it. */
    public <T> T await(String what, Question<T> question) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (System.nanoTime() < deadline) {
            T answer = ask(question);
            if (answer != null && !Boolean.FALSE.equals(answer)) {
                return answer;
            }
        }
        throw new AssertionError("gave up waiting for " + what + "; the screen says " + texts() + "\n" + errors());
    }

    public void awaitText(String part) {
        await("the text " + part, app -> Widgets.texts(app).stream().anyMatch(text -> text.contains(part)));
    }

    public List<String> texts() {
        return ask(Widgets::texts);
    }

    public void frames(int count) {
        // The frame that answers may have taken its input already, so it does not count.
        long last = ask(app -> FrameWatcher.of(app).frames()) + count + 1;
        await("a frame", app -> FrameWatcher.of(app).frames() >= last);
    }

    /** Clicks the button with this text. */
    public void click(String text) {
        click(settled(text, app -> Widgets.find(app, text)));
    }

    /** A point on the n-th widget of a type in the form's line with this caption; {@code across} runs from 0 to 1. */
    public Vector2f inField(String caption, Class<? extends Panel> type, int n, float across) {
        return settled(caption, app -> Widgets.inField(app, caption, type, n, across));
    }

    public void click(Vector2f point) {
        moveTo(point);
        xdotool("click", LEFT);
    }

    public void moveTo(Vector2f point) {
        xdotool("mousemove", Math.max(0, left + Math.round(point.x)), Math.max(0, top + height - Math.round(point.y)));
    }

    public void drag(int button, Vector2f from, Vector2f to) {
        moveTo(from);
        xdotool("mousedown", button);
        moveTo(from.add(to).multLocal(0.5f));
        moveTo(to);
        xdotool("mouseup", button);
    }

    /** Taps keys by their X names, such as "Escape" or "ctrl+z". */
    public void key(String... names) {
        for (String name : names) {
            xdotool("key", name);
        }
    }

    public void type(String text) {
        xdotool("type", "--delay", 2, "--", text);
    }

    /** Any xdotool command, such as {@code "keydown", "w"}. */
    public void xdotool(Object... arguments) {
        send(arguments);
        frames(2);
    }

    /** An xdotool command after which the game may be gone. */
    public void send(Object... arguments) {
        display.run(Stream.concat(Stream.of("xdotool"), Arrays.stream(arguments).map(String::valueOf))
                .toList());
    }

    /** Resizes the window, which stays in the display's top left corner and cannot outgrow it. */
    public void resize(int newWidth, int newHeight) {
        xdotool("search", "--name", "^Baize$", "windowsize", newWidth, newHeight);
        await(
                "the new size",
                app -> app.getCamera().getWidth() == newWidth && app.getCamera().getHeight() == newHeight);
        height = newHeight;
    }

    /** Stops the whole process for a while, as a busy machine would. */
    public void stall(long milliseconds) throws InterruptedException {
        display.run(List.of("sh", "-c", "kill -STOP " + game.pid()));
        Thread.sleep(milliseconds);
        display.run(List.of("sh", "-c", "kill -CONT " + game.pid()));
    }

    /** The display's pixels, with y running down, once any window of the hall that is in view shows the land. */
    public BufferedImage picture() throws IOException {
        // A question is answered before its frame's update, so what the last one changed has been drawn by now.
        frames(0);
        await("the land in the windows", LandInWindows::isSettled);
        ask(app -> FrameWatcher.of(app).paint(true));
        frames(1);
        byte[] bitmap = display.run(List.of("import", "-window", "root", "-depth", "8", "bmp3:-"));
        ask(app -> FrameWatcher.of(app).paint(false));
        return ImageIO.read(new ByteArrayInputStream(bitmap));
    }

    /** Has every frame painted from now on, as a player's are, for timing them. */
    public void keepPainting() {
        ask(app -> FrameWatcher.of(app).paint(true));
    }

    /** Saves the picture as target/screenshots/NAME.png, for people to look at. */
    public BufferedImage screenshot(String name) throws IOException {
        BufferedImage picture = picture();
        ImageIO.write(
                picture,
                "png",
                Files.createDirectories(Path.of("target", "screenshots"))
                        .resolve(name + ".png")
                        .toFile());
        return picture;
    }

    /** Quits through the menu, and returns the exit code. */
    public int quit() throws InterruptedException {
        key("Escape");
        return clickToExit("Quit");
    }

    /** Clicks a button that ends the game, and returns the exit code. */
    public int clickToExit(String text) throws InterruptedException {
        moveTo(settled(text, app -> Widgets.find(app, text)));
        send("click", LEFT);
        assertThat(game.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                .as("the game ends")
                .isTrue();
        return game.exitValue();
    }

    /** Empty if the game does not end within a few seconds. */
    public OptionalInt exitCode() {
        game.onExit().completeOnTimeout(game, 5, TimeUnit.SECONDS).join();
        return game.isAlive() ? OptionalInt.empty() : OptionalInt.of(game.exitValue());
    }

    /** What the game has written to standard error. */
    public String errors() {
        try {
            return EngineWarnings.withoutTheUsual(Files.readString(errors));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lets the engine log warnings that contain this text, which the test is about to provoke. */
    public void expectEngineWarning(String part) {
        expectedWarnings.add(part);
    }

    /** Kills the game, giving it no chance to save. A second call does nothing. */
    @Override
    public void close() throws IOException {
        if (!Files.exists(errors)) {
            return;
        }
        // Through the handle, which leaves the pipes for their reader to finish.
        game.toHandle().destroyForcibly();
        game.onExit().join();
        if (ownsDisplay) {
            display.close();
        }
        List<String> warnings = EngineWarnings.in(errors());
        Files.delete(errors);
        assertThat(warnings)
                .filteredOn(warning -> expectedWarnings.stream().noneMatch(warning::contains))
                .as("the engine's warnings")
                .isEmpty();
    }

    private void locate() {
        int[] place = ask(app -> {
            int[] x = {0};
            int[] y = {0};
            GLFW.glfwGetWindowPos(GLFW.glfwGetCurrentContext(), x, y);
            return new int[] {x[0], y[0], app.getCamera().getHeight()};
        });
        left = place[0];
        top = place[1];
        height = place[2];
    }

    /** Waits until a widget exists and has stopped moving. */
    private Vector2f settled(String what, Question<Vector2f> place) {
        Vector2f point = await(what, place);
        for (Vector2f last = null; !point.equals(last); point = await(what, place)) {
            last = point;
            frames(1);
        }
        return point;
    }
}
