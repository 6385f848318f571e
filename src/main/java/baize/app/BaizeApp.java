package baize.app;

import baize.hall.HallAssets;
import baize.hall.view.BundledModels;
import baize.hall.view.HallState;
import baize.obj.ObjModel;
import baize.pool.physics.TableSpec;
import baize.pool.table.PoolTable;
import baize.pool.view.PoolMode;
import baize.pool.view.table.EquipmentState;
import baize.shell.Controls;
import baize.shell.InputSet;
import baize.shell.Landmark;
import baize.shell.Mode;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Profile;
import baize.shell.Shell;
import baize.shell.ShellKeys;
import baize.sound.SoundDevice;
import baize.store.BadInputException;
import baize.threads.Daemons;
import baize.ui.DirectInputMapper;
import baize.ui.Quality;
import baize.ui.Screen;
import baize.ui.Typefaces;
import baize.voxel.view.WalkMode;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.AssetManager;
import com.jme3.audio.AudioContext;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.Listener;
import com.jme3.renderer.Caps;
import com.jme3.scene.Node;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.system.JmeSystem;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The application: it owns the window and switches between the modes. */
final class BaizeApp extends SimpleApplication implements Shell {
    private static final float SETTINGS_SAVE_SECONDS = 0.5f;

    private final LaunchOptions launch;
    private final Services services;
    private final Queue<String> warnings;
    private final Typefaces typefaces;
    private final Map<Place, Mode> modes = new EnumMap<>(Place.class);
    private final Node scene = new Node("mode");
    private final CountDownLatch ended = new CountDownLatch(1);
    private final AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
    private final PoolTable firstTable;
    private final NativeWindow window;
    private @Nullable HallState hall;
    private @Nullable WindowViewState windowView;
    private Landmark landmark = Landmark.DOOR;
    private DisplaySettings display;
    private Screen screen;
    private Controls controls;
    private MainMenu menu;
    private Mode mode;
    private @Nullable ModeState visit;
    private @Nullable Place destination;
    private Consumer<ModeState> onArrival = state -> {};
    private @Nullable Quality visitQuality;
    private @Nullable CompletableFuture<Optional<AudioRenderer>> openingSound;
    private boolean started;
    private boolean staged;
    private float secondsSinceSave;

    BaizeApp(LaunchOptions launch, Services services, Mode first, Queue<String> warnings, Typefaces typefaces) {
        super(new AppState[0]);
        this.launch = launch;
        this.services = services;
        this.warnings = warnings;
        this.typefaces = typefaces;
        mode = first;
        destination = first.place();
        modes.put(first.place(), first);
        firstTable = PoolTable.of(modeAt(Place.POOL) instanceof PoolMode pool ? pool.table() : TableSpec.classic());
        window = new NativeWindow(desktop ->
                DisplaySettings.startingSize(launch, services.profile().settings(), desktop));
        setShowSettings(false);
        setPauseOnLostFocus(false);
    }

    void runToEnd() throws InterruptedException {
        if (mode.place().showsHall()) {
            // Not after start(), which on macOS returns only when the game is over.
            // The table is the longest single piece of work, so it must not wait its turn.
            Daemons.start("table", firstTable::parts);
            Daemons.start("preload", this::preloadHall);
        }
        start();
        ended.await();
        RuntimeException cause = failure.get();
        if (cause != null) {
            throw cause;
        }
    }

    /** As jME's own, but in a {@link NativeWindow}. On macOS this returns only when the game is over. */
    @Override
    public void start(JmeContext.Type type, boolean waitFor) {
        context = window;
        window.setSettings(settings);
        window.setSystemListener(this);
        window.create(waitFor);
    }

    @Override
    public void initialize() {
        // The cameras are made at this size, and the game may have been started minimised.
        AppSettings opened = context.getSettings();
        opened.setWidth(Math.max(WindowSize.SMALLEST, opened.getWidth()));
        opened.setHeight(Math.max(WindowSize.SMALLEST, opened.getHeight()));
        earlyAssetManager();
        super.initialize();
    }

    private void preloadHall() {
        HallAssets assets = services.hall().assets();
        BundledModels.readThrough(earlyAssetManager(), assets);
        assets.preload(services.hall().hall(), firstTable);
    }

    /** jME would make it only once the window is open. Whichever thread needs it first makes it here. */
    private synchronized AssetManager earlyAssetManager() {
        if (assetManager == null) {
            assetManager = JmeSystem.newAssetManager(JmeSystem.getPlatformAssetConfigURL());
        }
        return assetManager;
    }

    /** No camera, panel or effect ever sees a size below the smallest: a smaller window shows part of the picture. */
    @Override
    public void reshape(int width, int height) {
        boolean minimised = width <= 0 || height <= 0;
        // Nothing is shown meanwhile, so jME need only go round slowly.
        context.setAutoFlushFrames(!minimised);
        if (!minimised) {
            super.reshape(Math.max(WindowSize.SMALLEST, width), Math.max(WindowSize.SMALLEST, height));
        }
    }

    @Override
    public void simpleInitApp() {
        started = true;
        // Only now that there is a window, since the sound system prints complaints of its own.
        if (!profile().unattended()) {
            openingSound = Daemons.supply("opening sound", SoundDevice::openRenderer);
        }
        display = new DisplaySettings(launch, profile().settings(), window);
        if (window.rendersInSoftware()) {
            // Mesa's anisotropic filter blurs even what is seen square on, tears at a texture's seams, and is very
            // slow.
            renderer.getCaps().remove(Caps.TextureFilterAnisotropic);
        }
        inputManager.clearMappings();
        DirectInputMapper mapper = new DirectInputMapper(inputManager);
        controls = new Controls(profile().settings(), this::screen, mapper, window);
        inputManager.addRawInputListener(controls);
        screen = new Screen(
                this,
                typefaces,
                mapper,
                () -> profile().settings().get(DisplaySettings.UI_SCALE),
                display::pixelDensity);
        menu = new MainMenu(this, this::allModes, display, this::quitIfAllAgree);
        rootNode.attachChild(scene);
        stateManager.attach(screen);
        window.onDrop(name -> enqueue(() -> dropped(Path.of(name))));
    }

    @Override
    public void update() {
        if (failure.get() != null) {
            return;
        }
        boolean qualityChanged = visitQuality != display.quality() && !screen.hasDialog();
        if (destination != null || qualityChanged) {
            enter(destination == null ? mode : modeAt(destination));
        }
        super.update();
        UnattendedJob job = launch.job();
        if (job != null && staged && visit != null && job.afterFrame(this, visit)) {
            stop();
        }
    }

    @Override
    public void simpleUpdate(float tpf) {
        UnattendedJob job = launch.job();
        if (job != null && visit != null) {
            if (!staged) {
                job.view().ifPresent(visit::stage);
                staged = true;
            }
            job.beforeFrame(this, visit, tpf);
            return;
        }
        for (String warning = warnings.poll(); warning != null; warning = warnings.poll()) {
            screen.warn(warning);
        }
        secondsSinceSave += tpf;
        if (secondsSinceSave > SETTINGS_SAVE_SECONDS) {
            secondsSinceSave = 0;
            display.noteSize();
            profile().settings().save();
        }
    }

    @Override
    public void loseFocus() {
        if (started) {
            controls.interrupt();
        }
    }

    @Override
    public void requestClose(boolean escape) {
        window.stayOpen();
        enqueue(this::quitIfAllAgree);
    }

    @Override
    public void handleError(String message, @Nullable Throwable error) {
        // GLFW reports even an empty clipboard this way, as a plain Exception, and carries on.
        if (error != null && error.getClass() == Exception.class) {
            return;
        }
        failure.compareAndSet(null, explained(message, error));
        if (started) {
            stop();
        } else {
            ended.countDown();
        }
    }

    @Override
    public void destroy() {
        try {
            awaitSound();
            // First, since ending a visit can still finish a shot and earn a best score.
            super.destroy();
            modes.values().forEach(Mode::gameEnded);
            profile().settings().save();
        } finally {
            ended.countDown();
        }
    }

    @Override
    public @Nullable AudioRenderer getAudioRenderer() {
        awaitSound();
        return audioRenderer;
    }

    @Override
    public Profile profile() {
        return services.profile();
    }

    @Override
    public Screen screen() {
        return screen;
    }

    @Override
    public Controls controls() {
        return controls;
    }

    @Override
    public Node scene() {
        return scene;
    }

    @Override
    public Quality quality() {
        return Objects.requireNonNullElse(visitQuality, display.quality());
    }

    @Override
    public void go(Place place) {
        go(place, mode.place().landmark());
    }

    @Override
    public void go(Place place, Landmark from) {
        destination = place;
        landmark = from;
    }

    @Override
    public Landmark landmark() {
        return landmark;
    }

    @Override
    public void bringIndoors(String name, Supplier<ObjModel> model) {
        go(Place.EDITOR);
        onArrival = editor -> editor.modelBrought(name, model);
    }

    @Override
    public void openMenu() {
        if (visit != null) {
            menu.show(mode, visit);
        }
    }

    /** A mode is made when it is first needed, so that the first frame waits for no other's classes. */
    private Mode modeAt(Place place) {
        return modes.computeIfAbsent(place, services::modeAt);
    }

    private List<Mode> allModes() {
        return Stream.of(Place.values()).map(this::modeAt).toList();
    }

    private void enter(Mode next) {
        if (windowView != null && mode.place() == Place.OUTSIDE) {
            windowView.landChanged();
        }
        if (visit != null) {
            // Ends the old visit now, so that nothing of it can outlive the clearing below.
            stateManager.detach(visit);
            stateManager.update(0);
        }
        controls.startMode(
                Stream.concat(ShellKeys.ALL.stream(), next.keys().stream()).toList());
        screen.clear();
        scene.detachAllChildren();
        scene.getLocalLightList().clear();

        destination = null;
        mode = next;
        visitQuality = display.quality();
        showHall(next.place().showsHall());
        ModeState state = next.open(this);
        visit = state;
        InputSet shellKeys = controls.newSet();
        shellKeys.onPress(ShellKeys.MENU, () -> {
            if (!state.cancel()) {
                openMenu();
            }
        });
        shellKeys.onPress(ShellKeys.HELP, () -> menu.showHelp(next));
        shellKeys.onPress(ShellKeys.FULLSCREEN, () -> display.setFullscreen(!display.isFullscreen()));
        stateManager.attach(state);
        // Starts it before any input of this frame can reach it.
        stateManager.update(0);
        // Last, so that no choice of the player's can take the menu's key away.
        shellKeys.enable();
        onArrival.accept(state);
        onArrival = later -> {};
    }

    /** The hall is built when it is first needed, and then kept. */
    private void showHall(boolean shown) {
        if (hall != null) {
            hall.setQuality(quality());
            hall.setEnabled(shown);
        } else if (shown) {
            hall = new HallState(
                    rootNode, quality(), services.hall().hall(), services.hall().assets(), firstTable);
            var equipment = new EquipmentState(hall, firstTable);
            windowView = new WindowViewState(
                    hall, equipment::areBallsRolling, mood -> ((WalkMode) modeAt(Place.OUTSIDE)).panoramaPainter(mood));
            stateManager.attachAll(hall, equipment, windowView);
            if (!profile().unattended() && modes.get(Place.POOL) instanceof PoolMode pool) {
                stateManager.attach(new TrophiesState(
                        profile(), pool.seats(), hall, services.hall().assets()));
            }
        }
    }

    private void dropped(Path file) {
        if (visit != null && !visit.fileDropped(file)) {
            screen.toast("Nothing here opens " + file.getFileName()
                    + ". Models and halls can be dropped on the hall editor.");
        }
    }

    private void quitIfAllAgree() {
        screen.closeDialogs();
        Runnable quit = this::stop;
        for (Mode each : modes.values()) {
            Runnable next = quit;
            quit = () -> each.confirmQuit(this, next);
        }
        quit.run();
    }

    /** The device opens while the first scene is built, and is waited for only when it is needed. */
    private void awaitSound() {
        if (openingSound != null) {
            openingSound.join().ifPresent(this::playThrough);
            openingSound = null;
        }
    }

    private void playThrough(AudioRenderer renderer) {
        audioRenderer = renderer;
        AudioContext.setAudioRenderer(renderer);
        listener = new Listener();
        renderer.setListener(listener);
    }

    private RuntimeException explained(String message, @Nullable Throwable error) {
        if (!started) {
            return new IllegalStateException(
                    "cannot open a window: Baize needs a display with OpenGL 3.2 or newer", error);
        }
        if (error instanceof BadInputException || error instanceof UncheckedIOException) {
            return (RuntimeException) error;
        }
        Logger.getLogger(BaizeApp.class.getName()).log(Level.FINE, message, error);
        return new IllegalStateException("the game stopped: " + Objects.requireNonNullElse(error, message), error);
    }
}
