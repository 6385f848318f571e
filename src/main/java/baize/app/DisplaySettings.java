package baize.app;

import baize.shell.Setting;
import baize.shell.Settings;
import baize.ui.Quality;
import java.util.List;
import java.util.Optional;

/** The window's size, fullscreen and quality: what the player chose, and keeping the window to it. */
final class DisplaySettings {
    static final Setting<Double> UI_SCALE = Setting.number("uiScale", 1, 0.75, 1.5);

    static final WindowSize FIRST_SIZE = new WindowSize(1280, 800);

    private static final List<WindowSize> OFFERED_SIZES =
            List.of(new WindowSize(1024, 768), FIRST_SIZE, new WindowSize(1920, 1080));
    private static final Setting<String> SIZE = Setting.text("window.size", FIRST_SIZE.toString());
    private static final Setting<Boolean> FULLSCREEN = Setting.flag("window.fullscreen", false);
    private static final Setting<Quality> QUALITY = Setting.choice("quality", Quality.MEDIUM);

    private final Settings settings;
    private final NativeWindow window;
    private final boolean unattended;
    private float pixelDensity = 1;
    private Quality quality;
    private WindowSize windowed;

    DisplaySettings(LaunchOptions launch, Settings settings, NativeWindow window) {
        this.settings = settings;
        this.window = window;
        unattended = launch.job() != null;
        noteDensity();
        windowed = startingSize(launch, settings, window.desktop());
        quality = Optional.ofNullable(launch.quality())
                .or(() -> settings.find(QUALITY))
                .orElse(window.rendersInSoftware() ? Quality.LOW : Quality.MEDIUM);
        if (settings.get(FULLSCREEN) && launch.size() == null && launch.job() == null) {
            window.fillScreen();
        }
    }

    /** A size on the command line is taken as it is, and so is that of a picture or a measurement. */
    static WindowSize startingSize(LaunchOptions launch, Settings settings, Desktop desktop) {
        Optional<WindowSize> remembered = settings.find(SIZE).flatMap(WindowSize::parse);
        if (launch.size() != null) {
            return launch.size();
        }
        if (launch.job() != null) {
            return remembered.orElse(FIRST_SIZE);
        }
        return remembered.map(desktop::fitted).orElse(desktop.scaled(FIRST_SIZE));
    }

    /** The sizes to choose from, as they come out on this screen. */
    List<WindowSize> offeredSizes() {
        return OFFERED_SIZES.stream().map(window.desktop()::scaled).distinct().toList();
    }

    /** See {@link NativeWindow#pixelDensity}; 1 for a picture or a measurement, which is the same on every screen. */
    float pixelDensity() {
        return pixelDensity;
    }

    Quality quality() {
        return quality;
    }

    void setQuality(Quality chosen) {
        quality = chosen;
        settings.set(QUALITY, chosen);
    }

    boolean isFullscreen() {
        return window.isFullscreen();
    }

    void setFullscreen(boolean fullscreen) {
        settings.set(FULLSCREEN, fullscreen);
        if (fullscreen) {
            window.fillScreen();
        } else {
            window.becomeWindow(windowed);
        }
    }

    WindowSize size() {
        return windowed;
    }

    void setSize(WindowSize size) {
        remember(size);
        setFullscreen(false);
    }

    /** Notes a size that the player dragged the window to, but not that of a minimised one. */
    void noteSize() {
        noteDensity();
        WindowSize size = window.size();
        if (!isFullscreen() && !size.equals(windowed) && size.isWithinLimits()) {
            remember(size);
        }
    }

    private void noteDensity() {
        pixelDensity = unattended ? 1 : window.pixelDensity();
    }

    private void remember(WindowSize size) {
        windowed = size;
        settings.set(SIZE, size.toString());
    }
}
