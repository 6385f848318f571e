package baize.hall.saved;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.obj.ObjLoader;
import baize.store.BadInputException;
import baize.store.EditHistory;
import baize.store.FileErrors;
import baize.store.FileStamp;
import baize.store.FileWork;
import baize.store.FolderLock;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The hall that the player is in, from one start of the game to the next: one of the {@link HallGallery gallery}'s,
 * with any unsaved edits on top. For one thread at a time.
 */
public final class HallSession {
    /** What a file held when it was read. Another window may write it before the player has switched to it. */
    public static final class Reading {
        private final SavedHall source;
        /** Null if the file is not to be saved over. */
        private final @Nullable FileStamp stamp;

        private final Hall hall;

        private Reading(SavedHall source, @Nullable FileStamp stamp, Hall hall) {
            this.source = source;
            this.stamp = stamp;
            this.hall = hall;
        }

        public SavedHall source() {
            return source;
        }
    }

    private static final String FIRST_NAME = "My hall";

    private final UserFolder home;
    private final Consumer<String> warn;
    private final HallGallery gallery;
    private final Imports imports = new Imports(new HallAssets());
    private final RecoveryFile recovery;
    private final EditHistory<Hall> history;

    private Reading saved = new Reading(SavedHall.DEFAULT, null, Hall.standard());

    /**
     * Resumes where the last run ended. What cannot be read is left untouched.
     *
     * @param warn is told what went wrong, on any thread
     */
    public HallSession(UserFolder home, Consumer<String> warn) {
        this.home = home;
        this.warn = warn;
        recovery = new RecoveryFile(home, imports, warn);
        gallery = new HallGallery(home, warn, this::follow);
        gallery.chosen().ifPresent(this::resume);
        Optional<RecoveryFile.Edits> edits = recovery.takeOver();
        edits.map(RecoveryFile.Edits::path).ifPresent(this::resumeEdited);
        history = new EditHistory<>(saved.hall, this::keepUnsaved);
        edits.ifPresent(found -> recover(found.hall(), wereMadeToThisHall(found)));
        keepUnsaved();
        if (isUnsaved() && !home.readOnly()) {
            warn.accept("Your unsaved changes to the hall were recovered. Save them in the hall editor, or undo them.");
        }
    }

    public Hall hall() {
        return history.value();
    }

    public EditHistory<Hall> history() {
        return history;
    }

    public Imports imports() {
        return imports;
    }

    public HallAssets assets() {
        return imports.assets();
    }

    public HallGallery gallery() {
        return gallery;
    }

    public Thumbnails thumbnails() {
        return new Thumbnails(home);
    }

    public boolean isUnsaved() {
        return !hall().equals(saved.hall);
    }

    /** The hall that was last saved or opened. */
    public SavedHall current() {
        return saved.source;
    }

    /** Where a plain "save" goes: the hall's file, unless something else has changed it since; else an unused name. */
    public Path saveTarget() {
        Path file = current().file();
        if (file != null && !HallFile.isBare(file) && isFileAsSaved()) {
            return file;
        }
        return gallery.freeFile(file == null ? FIRST_NAME : current().name());
    }

    /** Saves to {@link #saveTarget}, which no other window can take meanwhile, and returns it. */
    public Path save() throws IOException {
        return saveBy(() -> FolderLock.inTurn(home.root(), () -> write(saveTarget())));
    }

    /** After a failure the old file and the unsaved edits are as they were. */
    public Path saveAs(Path target) throws IOException {
        refuseIfRecoveryFile(target);
        return saveBy(() -> write(target));
    }

    /** Writes a copy of a hall, as it is saved, for someone else. Any thread may call this. */
    public Path share(SavedHall hall, Path target) throws IOException {
        refuseIfRecoveryFile(target);
        if (!hall.equals(new SavedHall(target))) {
            hall.copyTo(target);
        }
        return target;
    }

    /**
     * Reads a hall for {@link #open}, or throws {@link BadInputException}. One that is not in the gallery is copied in,
     * and it is the copy that opens. Any thread may call this.
     */
    public Reading read(SavedHall source, ObjLoader.Progress progress) {
        Reading reading = readInPlace(source, progress);
        if (!gallery.isElsewhere(source) || source.equals(gallery.starting()) || isRecoveryFile(source)) {
            return reading;
        }
        try {
            if (!home.readOnly()) {
                SavedHall copy = gallery.takeIn(source.name(), reading.hall, imports);
                return new Reading(copy, stampOf(copy), reading.hall);
            }
        } catch (IOException e) {
            warn.accept("The hall cannot be copied into your gallery. " + FileErrors.describe(e) + ".");
        }
        return new Reading(source, null, reading.hall);
    }

    /** Switches to a hall, for this run of the game. */
    public void open(Reading reading) {
        if (isRecoveryFile(reading.source)) {
            recover(reading.hall, false);
            return;
        }
        // If changes have just been saved to this very file, what was read from it is out of date.
        if (!(isFileAsSaved() && reading.source.equals(current()))) {
            saved = reading;
        }
        history.restart(saved.hall);
    }

    /** Goes back to what was saved, as a step that can be undone. */
    public void discardChanges() {
        history.edit("discard changes", saved.hall);
    }

    /** Waits until the recovery file is up to date. */
    public void flush() {
        recovery.flush();
    }

    private void resume(String path) {
        try {
            SavedHall source = gallery.at(path);
            // An earlier release could choose the recovery file, whose hall comes back as unsaved changes.
            if (!isRecoveryFile(source)) {
                saved = readInPlace(source, fraction -> true);
            }
        } catch (BadInputException | InvalidPathException e) {
            warn.accept("Your hall cannot be opened, so this is the default one. " + e.getMessage() + ".");
        }
    }

    /** Unsaved edits come back on the hall that they were made to, if it is still there. */
    private void resumeEdited(String path) {
        try {
            if (!gallery.at(path).equals(current())) {
                saved = readInPlace(gallery.at(path), fraction -> true);
            }
        } catch (BadInputException | InvalidPathException gone) {
            saved = new Reading(SavedHall.DEFAULT, null, Hall.standard());
        }
    }

    private boolean wereMadeToThisHall(RecoveryFile.Edits edits) {
        try {
            // An earlier release's digest is of the file's own version.
            return edits.digest() == null
                    || edits.digest().equals(HallFile.digestOf(saved.hall))
                    || edits.digest().equals(current().digest());
        } catch (IOException e) {
            return false;
        }
    }

    private void recover(Hall edited, boolean ofThisHall) {
        if (!ofThisHall) {
            // Saving must not put them in place of a hall that they were not made to.
            saved = new Reading(current(), null, saved.hall);
        }
        history.edit("recovered changes", edited);
    }

    /** Whatever the starting hall is saved as is the starting hall. Any other stays as it is until it is chosen. */
    private Path saveBy(FileWork<Path> writing) throws IOException {
        SavedHall before = current();
        Path target = writing.run();
        try {
            if (before.equals(gallery.starting())) {
                gallery.startIn(current());
            }
        } catch (IOException e) {
            warn.accept("The game cannot remember to start in this hall. " + FileErrors.describe(e) + ".");
        }
        return target;
    }

    private Path write(Path target) throws IOException {
        history.commit();
        HallFile.write(target, hall(), imports);
        SavedHall written = new SavedHall(target);
        saved = new Reading(written, stampOf(written), hall());
        keepUnsaved();
        return target;
    }

    private Reading readInPlace(SavedHall source, ObjLoader.Progress progress) {
        FileStamp beforeReading = stampOf(source);
        return new Reading(source, beforeReading, source.read(imports, progress));
    }

    /** Stays with the open hall when the gallery moves it. */
    private void follow(SavedHall from, SavedHall to) {
        if (from.equals(current())) {
            // A file that was renamed keeps its stamp, and one that was copied in gets another.
            saved = new Reading(to, isFileAsSaved() ? stampOf(to) : saved.stamp, saved.hall);
            keepUnsaved();
        }
    }

    private boolean isFileAsSaved() {
        return saved.stamp != null && saved.stamp.equals(stampOf(current()));
    }

    private void keepUnsaved() {
        boolean ofThisHall = current().file() == null || saved.stamp != null;
        recovery.keep(hall(), saved.hall, ofThisHall, gallery.pathOf(current()));
    }

    private boolean isRecoveryFile(SavedHall hall) {
        Path file = hall.file();
        return file != null && recovery.isRecoveryFile(file);
    }

    private void refuseIfRecoveryFile(Path target) throws FileSystemException {
        if (recovery.isRecoveryFile(target)) {
            throw new FileSystemException(
                    target.toString(), null, "the game keeps unsaved changes there; choose another name or folder");
        }
    }

    private static @Nullable FileStamp stampOf(SavedHall hall) {
        Path file = hall.file();
        return file == null ? null : FileStamp.of(file);
    }
}
