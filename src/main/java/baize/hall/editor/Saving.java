package baize.hall.editor;

import baize.hall.saved.HallFile;
import baize.hall.saved.HallSession;
import baize.store.FileErrors;
import baize.store.FileWork;
import baize.ui.Dialog;
import baize.ui.FileChooser;
import baize.ui.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** Saving the hall, and asking about unsaved changes. It works in any mode, since the player can quit from any. */
final class Saving {
    private final Screen screen;
    private final HallSession session;

    Saving(Screen screen, HallSession session) {
        this.screen = screen;
        this.session = session;
    }

    void save() {
        attempt(session::save, () -> {});
    }

    void saveAs() {
        saveAs(() -> {});
    }

    /** Runs {@code proceed} once nothing is unsaved, unless the player decides to stay. */
    void settleChanges(String when, Runnable proceed) {
        if (!session.isUnsaved()) {
            proceed.run();
            return;
        }
        new Dialog(screen, "Save the hall?", 420)
                .paragraph("The hall has unsaved changes. Save them " + when + "?")
                .button("Cancel", () -> {})
                .button("Discard changes", () -> {
                    session.discardChanges();
                    proceed.run();
                })
                .primary("Save", () -> attempt(session::save, proceed))
                .show();
    }

    private void saveAs(Runnable then) {
        Path suggested = session.saveTarget();
        FileChooser.save(
                screen,
                "Save the hall as",
                Objects.requireNonNullElse(
                        suggested.getParent(), session.gallery().folder()),
                HallFile.stem(suggested),
                HallFile.EXTENSION,
                file -> attempt(() -> session.saveAs(file), then));
    }

    private void attempt(FileWork<Path> save, Runnable then) {
        Path file;
        try {
            file = save.run();
        } catch (IOException e) {
            new Dialog(screen, "The hall was not saved", 440)
                    .paragraph(FileErrors.describe(e) + ".")
                    .paragraph("Your changes are still here, and any older file is as it was.")
                    .button("Cancel", () -> {})
                    .primary("Save somewhere else…", () -> saveAs(then))
                    .show();
            return;
        }
        boolean starts = session.current().equals(session.gallery().starting());
        screen.toast("Saved as " + file.getFileName()
                + (starts ? ". The game will start in this hall." : ". To start in it, choose it in the gallery."));
        then.run();
    }
}
