package baize.hall.editor;

import baize.hall.saved.HallFile;
import baize.hall.saved.HallGallery;
import baize.hall.saved.HallSession;
import baize.hall.saved.SavedHall;
import baize.hall.view.HallState;
import baize.store.FileErrors;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.FileChooser;
import baize.ui.InputField;
import baize.ui.PictureCard;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;

/** The player's halls as cards, and all that can be done with one as a whole. */
final class GalleryDialog {
    private static final float CARD_WIDTH = 216;
    private static final int COLUMNS = 3;
    private static final float WIDTH = PictureCard.gridWidth(COLUMNS, CARD_WIDTH);
    private static final float MENU_WIDTH = 330;
    private static final float CAPTION_WIDTH = 44;

    private final Screen screen;
    private final Workbench bench;
    private final HallSession session;
    private final HallGallery gallery;
    private final FileJobs jobs;
    private final FileActions files;
    private final GalleryPictures pictures;

    private String newName = "";

    GalleryDialog(Screen screen, Workbench bench, FileJobs jobs, FileActions files, HallState view) {
        this.screen = screen;
        this.bench = bench;
        this.session = bench.session();
        this.gallery = session.gallery();
        this.jobs = jobs;
        this.files = files;
        pictures = new GalleryPictures(session.thumbnails(), view);
    }

    /** Shows the gallery as it now is, in place of any other dialog. */
    void show() {
        screen.closeDialogs();
        attempt("The halls cannot be listed", () -> {
            List<SavedHall> halls = Stream.concat(gallery.halls().stream(), Stream.of(session.current()))
                    .distinct()
                    .toList();
            List<SavedHall> removed = gallery.removed();
            SavedHall starting = gallery.starting();
            pictures.keepOnly(halls);
            Dialog dialog = new Dialog(screen, "Your halls", WIDTH)
                    .add(PictureCard.grid(
                            COLUMNS,
                            halls.stream()
                                    .map(hall -> card(hall, hall.equals(starting)))
                                    .toList()))
                    .besideButtons(new PushButton("Add from a file…", this::chooseFile));
            if (!removed.isEmpty()) {
                dialog.besideButtons(
                        new PushButton("Removed halls (" + removed.size() + ")", () -> showRemoved(removed)));
            }
            dialog.primary("Close", () -> {}).show();
        });
    }

    private PictureCard card(SavedHall hall, boolean starts) {
        PushButton start = new PushButton(starts ? "Starting hall" : "Start here", () -> startIn(hall))
                .selectedWhen(() -> starts)
                .enabledWhen(() -> starts || !pictures.isDamaged(hall));
        return pictured(hall, () -> open(hall))
                .buttons(start, new PushButton("More…", () -> showMenu(hall)))
                .marked(hall.equals(session.current()));
    }

    private PictureCard pictured(SavedHall hall, Runnable open) {
        boolean isOpen = hall.equals(session.current());
        String note = noteOn(hall);
        return new PictureCard(hall.name(), CARD_WIDTH, open)
                .picture(() -> pictures.of(hall))
                .note(Text.note("")
                        .following(() -> pictures.isDamaged(hall) ? "Cannot be opened" : note)
                        .colour(() -> pictures.isDamaged(hall) ? Theme.WARNING : isOpen ? Theme.ACCENT : Theme.MUTED));
    }

    private String noteOn(SavedHall hall) {
        Path file = hall.file();
        if (hall.equals(session.current())) {
            return session.isUnsaved() ? "Open, with unsaved changes" : "Open now";
        }
        if (file == null) {
            return "As the game came";
        }
        return "Saved "
                + DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH)
                        .format(Instant.ofEpochMilli(file.toFile().lastModified())
                                .atZone(ZoneId.systemDefault()));
    }

    private void showMenu(SavedHall hall) {
        Dialog menu = new Dialog(screen, hall.name(), MENU_WIDTH);
        if (gallery.isElsewhere(hall)) {
            menu.add(Text.note("It is kept in " + hall.file()).wrap(MENU_WIDTH));
        }
        menu.add(menu.closing("Open", () -> open(hall)))
                .add(menu.closing("Rename…", () -> askForName(hall)).enabledWhen(() -> hall.file() != null))
                .add(menu.closing("Make a copy", () -> copy(hall)))
                .add(menu.closing("Share as a file…", () -> share(hall)))
                .add(menu.closing("Remove", () -> remove(hall)).enabledWhen(() -> hall.file() != null))
                .button("Back", () -> {})
                .show();
    }

    private void showRemoved(List<SavedHall> removed) {
        List<PictureCard> cards = removed.stream()
                .map(hall ->
                        pictured(hall, () -> restore(hall)).buttons(new PushButton("Bring back", () -> restore(hall))))
                .toList();
        new Dialog(screen, "Removed halls", WIDTH)
                .add(PictureCard.grid(COLUMNS, cards))
                .add(Text.note("They stay in " + gallery.removedFolder() + " until you delete them there.")
                        .wrap(WIDTH))
                .primary("Back", () -> {})
                .show();
    }

    private void chooseFile() {
        FileChooser.open(
                screen, "Add a hall", bench.lastFolder(), HallGallery.EXTENSIONS, file -> open(new SavedHall(file)));
    }

    private void open(SavedHall hall) {
        screen.closeDialogs();
        files.open(hall);
    }

    private void startIn(SavedHall hall) {
        attempt("The starting hall was not changed", () -> {
            gallery.startIn(hall);
            show();
            screen.status("The game will start in " + hall.name() + ".");
        });
    }

    private void askForName(SavedHall hall) {
        newName = hall.name();
        Runnable rename = () -> attempt("The hall was not renamed", () -> {
            try {
                gallery.rename(hall, newName);
                show();
            } catch (IllegalArgumentException refused) {
                screen.warn(refused.getMessage() + ".");
            }
        });
        InputField field = new InputField(MENU_WIDTH / 2, () -> newName, typed -> newName = typed).onEnter(rename);
        new Dialog(screen, "Rename the hall", MENU_WIDTH)
                .add(Box.field("Name", CAPTION_WIDTH, field))
                .focus(field)
                .button("Cancel", () -> {})
                .button(new PushButton("Rename", rename).primary())
                .show();
    }

    private void copy(SavedHall hall) {
        jobs.start("Copying " + hall.name(), "The hall was not copied", progress -> gallery.copy(hall), copy -> {
            show();
            screen.status("Copied as " + copy.name() + withoutChanges(hall));
        });
    }

    private void share(SavedHall hall) {
        FileChooser.save(
                screen,
                "Share as one file",
                bench.lastFolder(),
                hall.name(),
                HallFile.EXTENSION,
                target -> jobs.start(
                        "Writing " + target.getFileName(),
                        "The hall was not shared",
                        progress -> session.share(hall, target),
                        file -> screen.toast("Written to " + file + withoutChanges(hall))));
    }

    private String withoutChanges(SavedHall hall) {
        return hall.equals(session.current()) && session.isUnsaved() ? ", without its unsaved changes." : ".";
    }

    private void remove(SavedHall hall) {
        if (hall.equals(session.current()) && session.isUnsaved()) {
            files.saving().settleChanges("before removing it", () -> remove(hall));
            return;
        }
        attempt("The hall was not removed", () -> {
            gallery.remove(hall);
            if (hall.equals(session.current())) {
                session.open(session.read(SavedHall.DEFAULT, fraction -> true));
            }
            show();
            screen.status(hall.name() + " is now under Removed halls.");
        });
    }

    private void restore(SavedHall hall) {
        attempt("The hall was not brought back", () -> {
            gallery.restore(hall);
            show();
        });
    }

    private void attempt(String failureTitle, IORunnable change) {
        try {
            change.run();
        } catch (IOException e) {
            screen.alert(failureTitle, FileErrors.describe(e) + ".");
        }
    }
}
