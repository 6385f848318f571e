package baize.app;

import baize.shell.Mode;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.SettingsPage;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.Quality;
import baize.ui.Screen;
import baize.ui.Text;
import com.simsilica.lemur.Panel;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The settings, each applied as it is changed. */
final class SettingsDialog {
    private static final float CAPTION_WIDTH = 150;
    /** That of the longest page, so that the buttons stay put. */
    private static final float PAGE_HEIGHT = 236;

    private static final List<Double> UI_SCALES = List.of(0.75, 1.0, 1.15, 1.3, 1.5);

    private final Map<SettingsPage, Box> pages = new EnumMap<>(SettingsPage.class);
    private SettingsPage page = SettingsPage.PICTURE;

    private SettingsDialog() {}

    static void show(Shell shell, Collection<Mode> modes, DisplaySettings display) {
        SettingsDialog form = new SettingsDialog();
        form.addCommon(shell.profile().settings(), display);
        modes.forEach(mode -> mode.addSettings(form::add));
        form.showOn(shell.screen());
    }

    private void addCommon(Settings settings, DisplaySettings display) {
        add(
                SettingsPage.PICTURE,
                "Window",
                Choices.of(
                        display.offeredSizes(),
                        size -> size.width() + " × " + size.height(),
                        display::size,
                        display::setSize));
        add(SettingsPage.PICTURE, "Fullscreen", Choices.onOff(display::isFullscreen, display::setFullscreen));
        add(
                SettingsPage.PICTURE,
                "Quality",
                Choices.of(List.of(Quality.values()), Text::caption, display::quality, display::setQuality));
        add(
                SettingsPage.PICTURE,
                "Panel size",
                settings.choice(DisplaySettings.UI_SCALE, UI_SCALES, SettingsDialog::percent));
        add(SettingsPage.PICTURE, "Colour-blind balls", settings.onOff(Settings.COLOUR_BLIND));
        add(SettingsPage.PICTURE, "Volume", slider(settings, Settings.VOLUME, 0, 1));
        add(SettingsPage.CONTROLS, "Mouse sensitivity", slider(settings, Settings.SENSITIVITY, 0.2, 3));
        add(SettingsPage.CONTROLS, "Invert left and right", settings.onOff(Settings.INVERT_X));
        add(SettingsPage.CONTROLS, "Invert up and down", settings.onOff(Settings.INVERT_Y));
    }

    private void add(SettingsPage to, String caption, Panel control) {
        pages.computeIfAbsent(to, any -> Box.column().gap(6)).add(Box.field(caption, CAPTION_WIDTH, control));
    }

    private void showOn(Screen screen) {
        Box shown = Box.column().leastHeight(PAGE_HEIGHT);
        pages.forEach((each, lines) -> shown.addWhen(() -> page == each, lines));
        new Dialog(screen, "Settings", 520)
                .add(shown)
                .besideButtons(Choices.of(
                        List.copyOf(pages.keySet()), SettingsPage::caption, () -> page, chosen -> page = chosen))
                .primary("Done", () -> {})
                .show();
    }

    private static Box slider(Settings settings, Setting<Double> setting, double min, double max) {
        return settings.slider(setting, min, max, 0.05).withReadout(SettingsDialog::percent);
    }

    private static String percent(double part) {
        return Math.round(part * 100) + "%";
    }
}
