package baize.app;

import baize.hall.Hall;
import baize.shell.Mode;
import baize.shell.Profile;
import baize.shell.Settings;
import baize.store.AtomicFiles;
import baize.store.UserFolder;
import baize.threads.Daemons;
import baize.ui.Typefaces;
import com.jme3.system.AppSettings;
import com.jme3.system.lwjgl.LwjglContext;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.file.PathUtils;
import org.lwjgl.system.Platform;

/** Opens the window, and returns when the game is over. */
public final class Launcher {
    /** Held, because the logging system forgets the level of a logger that nothing refers to. */
    private static final List<Logger> QUIET_LOGGERS =
            List.of(Logger.getLogger("com.jme3"), Logger.getLogger("com.simsilica"));

    /** Set while a bundle's class cache is trained: the start is a player's, first screen and sound included, yet it ends. */
    private static final String REHEARSAL = "baize.rehearsal";

    private Launcher() {}

    /** Begins, on another core, what every window will need whatever its options turn out to be. */
    public static void getReady() {
        Daemons.start("standard hall", Hall::standard);
    }

    /**
     * Plays, starting in the mode that {@code first} makes. Throws whatever stopped the game, with a message fit to show.
     *
     * @param log gets each warning as well as the window
     */
    public static void run(LaunchOptions launch, Consumer<String> log, Function<Services, Mode> first)
            throws IOException, InterruptedException {
        Typefaces typefaces = new Typefaces();
        boolean unattended = launch.job() != null && !Boolean.getBoolean(REHEARSAL);
        Path scratch = unattended && launch.home() == null ? Files.createTempDirectory("baize") : null;
        Path folder = scratch == null ? launch.home() : scratch;
        try {
            Queue<String> warnings = new ConcurrentLinkedQueue<>();
            Consumer<String> warn = log.andThen(warnings::add);
            UserFolder home = folder == null ? UserFolder.standard() : new UserFolder(folder, unattended);
            if (!unattended) {
                AtomicFiles.removeOldDrafts(home.root());
            }
            Services services = new Services(new Profile(home, new Settings(home, warn), warn, unattended));
            BaizeApp app = new BaizeApp(launch, services, first.apply(services), warnings, typefaces);
            // A level that is already set comes from a logging configuration, whose author wants to hear.
            QUIET_LOGGERS.stream()
                    .filter(logger -> logger.getLevel() == null)
                    .forEach(logger -> logger.setLevel(Level.OFF));
            app.setSettings(windowSettings(services.profile()));
            app.runToEnd();
        } finally {
            if (scratch != null) {
                PathUtils.deleteDirectory(scratch);
            }
        }
    }

    private static AppSettings windowSettings(Profile profile) {
        AppSettings window = new AppSettings(true);
        window.setTitle("Baize");
        // NativeWindow gives the window its real size before it shows.
        window.setResolution(DisplaySettings.FIRST_SIZE.width(), DisplaySettings.FIRST_SIZE.height());
        // A picture or a measurement has the pixels that were asked for, on any screen.
        window.setUseRetinaFrameBuffer(!profile.unattended());
        // The game opens the sound device itself, since jME crashes without one.
        window.setAudioRenderer(null);
        window.setResizable(true);
        window.setVSync(!profile.unattended());
        // An sRGB framebuffer is slow in software rendering; the shaders write display colours themselves.
        window.setGammaCorrection(false);
        window.setStencilBits(8);
        // Probing for an absent Wayland prints an error of its own.
        window.setX11PlatformPreferred(Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null);
        return window;
    }

    /** Call this before using the engine ahead of the window, or it settles on buffers that it cannot free. */
    public static void chooseBufferAllocator() {
        try {
            MethodHandles.lookup().ensureInitialized(LwjglContext.class);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("the class is public", e);
        }
    }
}
