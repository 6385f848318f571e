package baize.app;

import baize.shell.Setting;
import baize.shell.Settings;
import baize.ui.Quality;
import java.util.Optional;

/** The window's size, fullscreen and quality: what the player chose, and keeping the window to it. */
final class Display {
    static final Setting<Double> UI_SCALE = Setting.number("uiScale", 1, 0.75, 1.5);

    private static final WindowSize FIRST_SIZE = new WindowSize(1280, 800);
    private static final Setting<String> SIZE = Setting.text("window.size", FIRST_SIZE.toString());
    private static final Setting<Boolean> FULLSCREEN = Setting.flag("window.fullscreen", false);
    private static final Setting<Quality> QUALITY = Setting.choice("quality", Quality.MEDIUM);

    private final Settings settings;
    private final NativeWindow window;
    private Quality quality;
    private WindowSize windowed;

    Display(Launch launch, Settings settings, NativeWindow window) {
        this.settings = settings;
        this.window = window;
        windowed = startingSize(launch, settings);
        quality = Optional.ofNullable(launch.quality())
                .or(() -> settings.find(QUALITY))
                .orElse(window.rendersInSoftware() ? Quality.LOW : Quality.MEDIUM);
        if (settings.get(FULLSCREEN) && launch.size() == null && launch.errand() == null) {
            window.arrange(true, windowed);
        }
    }

    static WindowSize startingSize(Launch launch, Settings settings) {
        return Optional.ofNullable(launch.size())
                .or(() -> WindowSize.parse(settings.get(SIZE)))
                .orElse(FIRST_SIZE);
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
        window.arrange(fullscreen, windowed);
    }

    WindowSize size() {
        return windowed;
    }

    void setSize(WindowSize size) {
        remember(size);
        setFullscreen(false);
    }

    /** Notes a size that the player dragged the window to. */
    void resized(WindowSize size) {
        if (!isFullscreen()
                && !size.equals(windowed)
                && WindowSize.parse(size.toString()).isPresent()) {
            remember(size);
        }
    }

    private void remember(WindowSize size) {
        windowed = size;
        settings.set(SIZE, size.toString());
    }
}
