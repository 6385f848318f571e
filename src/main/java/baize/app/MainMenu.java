package baize.app;

import baize.shell.Mode;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Text;
import java.util.List;
import java.util.function.Supplier;

/** The menu that Esc opens everywhere. */
final class MainMenu {
    private static final float WIDTH = 400;

    private final Shell shell;
    private final Supplier<List<Mode>> modes;
    private final DisplaySettings display;
    private final Runnable quit;

    MainMenu(Shell shell, Supplier<List<Mode>> modes, DisplaySettings display, Runnable quit) {
        this.shell = shell;
        this.modes = modes;
        this.display = display;
        this.quit = quit;
    }

    void show(Mode current, ModeState visit) {
        Dialog menu = new Dialog(shell.screen(), "Baize", WIDTH);
        menu.add(menu.closing("Resume", () -> {}).primary());
        visit.addMenuEntries(menu);
        Box places = Box.row();
        for (Mode mode : modes.get()) {
            Place place = mode.place();
            if (place != current.place()) {
                places.addGrowing(menu.closing(place.caption(), () -> shell.go(place, place.landmark())));
            }
        }
        if (current.place() != Place.OUTSIDE) {
            places.addGrowing(menu.closing("Walk about", () -> shell.go(Place.OUTSIDE)));
        }
        menu.add(Text.heading("Around the club"), places);
        menu.add(
                        Box.row(),
                        Box.evenRow(
                                new PushButton("Settings", () -> SettingsDialog.show(shell, modes.get(), display)),
                                new PushButton("Keys", () -> showHelp(current)),
                                new PushButton("Quit", quit)))
                .show();
    }

    void showHelp(Mode mode) {
        new KeysDialog(shell, mode).show();
    }
}
