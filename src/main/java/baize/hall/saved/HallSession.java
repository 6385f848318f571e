package baize.hall.saved;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.obj.ObjLoader;
import baize.store.BadInputException;
import baize.store.EditHistory;
import baize.store.FileErrors;
import baize.store.FolderLock;
import baize.store.StoredFile;
import baize.store.StoredFormat;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The hall that the player lives in, from one start of the game to the next: the one last saved or opened, with any
 * unsaved edits on top. For one thread at a time.
 */
public final class HallSession {
    /** Which hall to start in: a path from the user's folder, so that the folder can move, or an absolute one. */
    record Choice(String file) {
        Choice {
            Objects.requireNonNull(file, "file");
        }
    }

    /** Changes whenever a file is written. The time alone may be too coarse. */
    private record Stamp(
            FileTime written, long size, @Nullable Object identity) {}

    /** What a file held when it was read. Another window may write it before the player has switched to it. */
    public static final class Reading {
        private final Path source;
        private final @Nullable Stamp stamp;
        private final Hall hall;

        private Reading(Path source, @Nullable Stamp stamp, Hall hall) {
            this.source = source;
            this.stamp = stamp;
            this.hall = hall;
        }
    }

    private static final StoredFormat<Choice> CHOICE = new StoredFormat<>("current hall", 1, Choice.class, 1 << 16);
    private static final String FIRST_NAME = "My hall";

    private final Path home;
    private final Consumer<String> warn;
    private final StoredFile<Choice> choice;
    private final Imports imports = new Imports(new HallAssets());
    private final RecoveryFile recovery;
    private final EditHistory<Hall> history;
    private Hall saved = Hall.standard();
    private @Nullable Path file;
    private @Nullable Stamp fileStamp;

    /**
     * Resumes where the last run ended. What cannot be read is left untouched.
     *
     * @param warn is told what went wrong, on any thread
     */
    public HallSession(UserFolder folder, Consumer<String> warn) {
        this.home = folder.root().toAbsolutePath().normalize();
        this.warn = warn;
        recovery = new RecoveryFile(folder, imports, warn);
        choice = new StoredFile<>(folder, "current-hall.json", CHOICE, warn);
        choice.read().map(Choice::file).ifPresent(this::resume);
        history = new EditHistory<>(saved, this::keepUnsaved);
        recovery.takeOver(saved).ifPresent(this::recover);
        keepUnsaved();
        if (isUnsaved() && !folder.readOnly()) {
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

    public boolean isUnsaved() {
        return !hall().equals(saved);
    }

    /** The file that was last saved or opened. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Where halls are kept unless the player chooses otherwise. */
    public Path folder() {
        return home.resolve("halls");
    }

    /** Where a plain "save" goes: the hall's file, unless something else has changed it since; else an unused name. */
    public Path saveTarget() {
        if (file != null && !HallFile.isBare(file) && isFileAsSaved()) {
            return file;
        }
        String name = file == null ? FIRST_NAME : HallFile.stem(file);
        Path free = folder().resolve(name + "." + HallFile.EXTENSION);
        for (int n = 2; Files.exists(free); n++) {
            free = folder().resolve(name + " " + n + "." + HallFile.EXTENSION);
        }
        return free;
    }

    /** Saves to {@link #saveTarget}, which no other window can take meanwhile, and returns it. */
    public Path save() throws IOException {
        Path target = FolderLock.inTurn(home, () -> write(saveTarget()));
        rememberChoice(target);
        return target;
    }

    /** Saves, and makes this the hall to start in. After a failure the old file and the unsaved edits are as they were. */
    public Path saveAs(Path target) throws IOException {
        if (recovery.isRecoveryFile(target)) {
            throw new FileSystemException(
                    target.toString(), null, "the game keeps unsaved changes there; choose another name or folder");
        }
        rememberChoice(write(target));
        return target;
    }

    /** Reads a hall for {@link #open}, or throws {@link BadInputException}. Any thread may call this. */
    public Reading read(Path source, ObjLoader.Progress progress) {
        Stamp beforeReading = stampOf(source);
        return new Reading(source, beforeReading, HallFile.read(source, imports, progress));
    }

    /** Switches to a hall, and makes it the one to start in. */
    public void open(Reading reading) {
        if (recovery.isRecoveryFile(reading.source)) {
            recover(new RecoveryFile.Edits(reading.hall, false));
            return;
        }
        // If changes have just been saved to this very file, what was read from it is out of date.
        if (!(isFileAsSaved() && reading.source.toAbsolutePath().normalize().equals(file))) {
            adopt(reading);
        }
        history.restart(saved);
        rememberChoice(reading.source);
    }

    /** Goes back to what was saved, as a step that can be undone. */
    public void discardChanges() {
        history.edit("discard changes", saved);
    }

    /** Waits until the recovery file is up to date. */
    public void flush() {
        recovery.flush();
    }

    private void resume(String name) {
        try {
            Path source = home.resolve(name);
            // An earlier release could choose the recovery file, whose hall comes back as unsaved changes.
            if (!recovery.isRecoveryFile(source)) {
                adopt(read(source, fraction -> true));
            }
        } catch (BadInputException | InvalidPathException e) {
            warn.accept("Your hall cannot be opened, so this is the default one. " + e.getMessage() + ".");
        }
    }

    private void recover(RecoveryFile.Edits edits) {
        history.edit("recovered changes", edits.hall());
        if (!edits.ofSameHall()) {
            // Saving must not put them in place of a hall that they were not made to.
            fileStamp = null;
        }
    }

    private Path write(Path target) throws IOException {
        history.commit();
        HallFile.write(target, hall(), imports);
        adopt(new Reading(target, stampOf(target), hall()));
        keepUnsaved();
        return target;
    }

    private void adopt(Reading reading) {
        file = reading.source.toAbsolutePath().normalize();
        fileStamp = reading.stamp;
        saved = reading.hall;
    }

    private boolean isFileAsSaved() {
        return file != null && fileStamp != null && fileStamp.equals(stampOf(file));
    }

    private void keepUnsaved() {
        recovery.keep(new RecoveryFile.Edits(hall(), file == null || fileStamp != null), saved);
    }

    private void rememberChoice(Path source) {
        Path path = source.toAbsolutePath().normalize();
        String name = path.startsWith(home)
                ? home.relativize(path).toString().replace(path.getFileSystem().getSeparator(), "/")
                : path.toString();
        try {
            choice.update(earlier -> new Choice(name));
        } catch (IOException e) {
            warn.accept("The game cannot remember to start in this hall. " + FileErrors.describe(e) + ".");
        }
    }

    private static @Nullable Stamp stampOf(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(now.lastModifiedTime(), now.size(), now.fileKey());
        } catch (IOException gone) {
            return null;
        }
    }
}
