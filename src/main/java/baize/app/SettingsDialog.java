package baize.app;

import baize.shell.Mode;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.Quality;
import baize.ui.Text;
import com.simsilica.lemur.Panel;
import java.util.Collection;
import java.util.List;

/** The settings, each applied as it is changed. */
final class SettingsDialog {
    private static final float CAPTION_WIDTH = 150;
    private static final List<Double> UI_SCALES = List.of(0.75, 1.0, 1.15, 1.3, 1.5);

    private SettingsDialog() {}

    static void show(Shell shell, Collection<Mode> modes, DisplaySettings display) {
        Settings settings = shell.profile().settings();
        Box form = Box.column(
                Text.heading("Picture and sound"),
                field(
                        "Window",
                        Choices.of(
                                display.offeredSizes(),
                                size -> size.width() + " × " + size.height(),
                                display::size,
                                display::setSize)),
                field("Fullscreen", Choices.onOff(display::isFullscreen, display::setFullscreen)),
                field(
                        "Quality",
                        Choices.of(List.of(Quality.values()), Text::caption, display::quality, display::setQuality)),
                field("Panel size", settings.choice(DisplaySettings.UI_SCALE, UI_SCALES, SettingsDialog::percent)),
                field("Colour-blind balls", settings.onOff(Settings.COLOUR_BLIND)),
                field("Volume", slider(settings, Settings.VOLUME, 0, 1)),
                Text.heading("Mouse"),
                field("Sensitivity", slider(settings, Settings.SENSITIVITY, 0.2, 3)),
                field("Invert left and right", settings.onOff(Settings.INVERT_X)),
                field("Invert up and down", settings.onOff(Settings.INVERT_Y)));
        modes.forEach(mode -> mode.addSettings(form, CAPTION_WIDTH));
        new Dialog(shell.screen(), "Settings", 520)
                .add(form.gap(6))
                .primary("Done", () -> {})
                .show();
    }

    private static Box field(String caption, Panel control) {
        return Box.field(caption, CAPTION_WIDTH, control);
    }

    private static Box slider(Settings settings, Setting<Double> setting, double min, double max) {
        return settings.slider(setting, min, max, 0.05).withReadout(SettingsDialog::percent);
    }

    private static String percent(double part) {
        return Math.round(part * 100) + "%";
    }
}
