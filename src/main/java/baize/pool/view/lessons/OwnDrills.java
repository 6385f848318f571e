package baize.pool.view.lessons;

import baize.pool.practice.Drill;
import baize.pool.practice.DrillStore;
import baize.shell.Shell;
import baize.store.BadInputException;
import baize.store.FileErrors;
import baize.ui.Dialog;
import baize.ui.FileChooser;
import baize.ui.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The player's own drills in their folder, with what goes wrong told on the screen. */
final class OwnDrills {
    private final Screen screen;
    private final Path home;
    private final DrillStore store;

    OwnDrills(Shell shell) {
        screen = shell.screen();
        home = shell.profile().home().root();
        store = new DrillStore(home.resolve("drills"), shell.profile().warn());
    }

    List<Drill> list() {
        try {
            return store.list();
        } catch (IOException e) {
            screen.warn("Your drills cannot be listed. " + FileErrors.describe(e) + ".");
            return List.of();
        }
    }

    /** Returns whether it worked. */
    boolean keep(Drill drill) {
        try {
            store.save(drill);
            return true;
        } catch (IOException e) {
            screen.warn("The drill cannot be kept. " + FileErrors.describe(e) + ".");
            return false;
        }
    }

    /** Reads a drill, and keeps it among the player's own. */
    Optional<Drill> open(Path file) {
        try {
            Drill drill = DrillStore.read(file);
            keep(drill);
            return Optional.of(drill);
        } catch (BadInputException e) {
            screen.alert("That drill cannot be opened", String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    void chooseFile(Consumer<Path> chosen) {
        FileChooser.open(screen, "Open a drill", home, List.of(Drill.EXTENSION), chosen);
    }

    void share(Drill drill) {
        // A title is only a name, even if it reads like a path.
        String name = drill.title().replaceAll("[/\\\\]", "-");
        FileChooser.save(screen, "Save this drill to share", home, name, Drill.EXTENSION, file -> {
            try {
                DrillStore.write(file, drill);
                screen.toast("Saved as " + file + ".");
            } catch (IOException e) {
                screen.alert("The drill cannot be saved", FileErrors.describe(e));
            }
        });
    }

    void offerToDelete(Drill drill, Runnable then) {
        new Dialog(screen, "Delete the drill?", 360)
                .paragraph(drill.title())
                .button("Cancel", () -> {})
                .primary("Delete", () -> {
                    try {
                        store.delete(drill);
                    } catch (IOException e) {
                        screen.warn("The drill cannot be deleted. " + FileErrors.describe(e) + ".");
                    }
                    then.run();
                })
                .show();
    }
}
