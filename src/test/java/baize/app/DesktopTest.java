package baize.app;

import static org.assertj.core.api.Assertions.assertThat;

import baize.shell.Setting;
import baize.shell.Settings;
import baize.store.UserFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.Platform;

class DesktopTest {
    /** 1366 x 768, less a task bar of 40 and a frame of 8 with a title of 31. */
    private static final Desktop LAPTOP = new Desktop(8, 31, 1350, 689, 1);

    private static final LaunchOptions PLAIN = new LaunchOptions(null, null, null, null);

    @TempDir
    Path home;

    @Test
    void theFirstWindowAndARememberedOneFitTheWorkArea() {
        Settings settings = settings();
        assertThat(DisplaySettings.startingSize(PLAIN, settings, LAPTOP)).isEqualTo(new WindowSize(1280, 689));
        settings.set(Setting.text("window.size", ""), "2560x600");
        WindowSize remembered = DisplaySettings.startingSize(PLAIN, settings, LAPTOP);
        assertThat(remembered).isEqualTo(new WindowSize(1350, 600));
        assertThat(List.of(LAPTOP.leftOf(remembered), LAPTOP.topOf(remembered))).containsExactly(8, 75);
    }

    @Test
    void theFirstWindowLooksAsLargeAtAnyScaling() {
        assertThat(DisplaySettings.startingSize(PLAIN, settings(), new Desktop(0, 60, 3840, 2020, 2)))
                .isEqualTo(new WindowSize(2560, 1600));
        assertThat(DisplaySettings.startingSize(PLAIN, settings(), new Desktop(0, 45, 1920, 975, 1.5f)))
                .isEqualTo(new WindowSize(1920, 975));
    }

    @Test
    void aSizeOnTheCommandLineIsKeptWithItsTitleBarInReach() {
        WindowSize large = new WindowSize(1920, 1080);
        assertThat(DisplaySettings.startingSize(new LaunchOptions(null, large, null, null), settings(), LAPTOP))
                .isEqualTo(large);
        assertThat(List.of(LAPTOP.leftOf(large), LAPTOP.topOf(large))).containsExactly(8, 31);
    }

    @Test
    void aMacPassesWindowCallsToTheFirstThreadOnlyIfJavaIsNotOnIt() {
        Map<String, String> onFirstThread = Map.of("JAVA_STARTED_ON_FIRST_THREAD_7", "1");
        assertThat(NativeWindow.needsAsyncGlfw(Platform.MACOSX, Map.of(), 7)).isTrue();
        assertThat(NativeWindow.needsAsyncGlfw(Platform.MACOSX, onFirstThread, 7))
                .isFalse();
        assertThat(NativeWindow.needsAsyncGlfw(Platform.MACOSX, onFirstThread, 8))
                .as("inherited from a parent")
                .isTrue();
        assertThat(NativeWindow.needsAsyncGlfw(Platform.WINDOWS, Map.of(), 7)).isFalse();
    }

    private Settings settings() {
        return new Settings(new UserFolder(home), warning -> {});
    }
}
