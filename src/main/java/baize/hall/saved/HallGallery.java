package baize.hall.saved;

import baize.hall.Hall;
import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.FileNames;
import baize.store.FolderLock;
import baize.store.StoredFile;
import baize.store.StoredFormat;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/**
 * The player's halls: the files in one folder, and the choice of the one that the game starts in, which may lie
 * anywhere. Nothing here replaces or deletes a hall. Other windows may share the folder, and any thread may call it.
 */
public final class HallGallery {
    /** The hall to start in, as {@link #pathOf} names it. */
    record Choice(String file) {
        Choice {
            Objects.requireNonNull(file, "file");
        }
    }

    public static final List<String> EXTENSIONS = List.of(HallFile.EXTENSION, "json");

    private static final StoredFormat<Choice> CHOICE = new StoredFormat<>("current hall", 1, Choice.class, 1 << 16);
    private static final String CHOICE_FILE = "current-hall.json";
    private static final int LONGEST_NAME = 60;

    private final Path home;
    private final StoredFile<Choice> choice;
    private final BiConsumer<SavedHall, SavedHall> moved;

    /** {@code moved} is told of a hall's old and new place, on the thread that moved it. */
    HallGallery(UserFolder folder, Consumer<String> warn, BiConsumer<SavedHall, SavedHall> moved) {
        home = folder.root().toAbsolutePath().normalize();
        choice = new StoredFile<>(folder, CHOICE_FILE, CHOICE, warn);
        this.moved = moved;
    }

    public Path folder() {
        return home.resolve("halls");
    }

    public Path removedFolder() {
        return folder().resolve("removed");
    }

    /** The default hall, then the player's by name. The starting hall is among them wherever it lies. */
    public List<SavedHall> halls() throws IOException {
        return Stream.concat(Stream.of(SavedHall.DEFAULT, starting()), hallsIn(folder()).stream())
                .distinct()
                .sorted(Comparator.comparing((SavedHall hall) -> hall.file() != null)
                        .thenComparing(SavedHall::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    public List<SavedHall> removed() throws IOException {
        return hallsIn(removedFolder());
    }

    /** Whether the hall is a file outside the gallery's folder. */
    public boolean isElsewhere(SavedHall hall) {
        Path file = hall.file();
        return file != null && !folder().equals(file.getParent());
    }

    /** The default hall, unless another was chosen and is still there. */
    public SavedHall starting() {
        try {
            return chosen().map(this::at).filter(HallGallery::isPresent).orElse(SavedHall.DEFAULT);
        } catch (InvalidPathException ofAnotherSystem) {
            return SavedHall.DEFAULT;
        }
    }

    /** Only the choice kept a starting hall that lies elsewhere in the gallery, so such a one is copied in first. */
    public void startIn(SavedHall hall) throws IOException {
        SavedHall former = starting();
        if (isElsewhere(former) && !former.equals(hall)) {
            moved.accept(former, place(former, folder(), former.name()));
        }
        remember(hall);
    }

    public SavedHall copy(SavedHall hall) throws IOException {
        String name = hall.name().replaceFirst(" copy( \\d+)?$", "") + " copy";
        return add(name, hall::copyTo);
    }

    /** Throws {@link IllegalArgumentException}, worded for the player, if the name is empty, too long or taken. */
    public SavedHall rename(SavedHall hall, String typed) throws IOException {
        String name = FileNames.portable(typed.strip());
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("Type a name of 1 to " + LONGEST_NAME + " characters");
        }
        if (halls().stream()
                .anyMatch(other -> !other.equals(hall) && other.name().equalsIgnoreCase(name))) {
            throw new IllegalArgumentException("Another hall has that name");
        }
        if (name.equals(hall.name())) {
            return hall;
        }
        boolean starts = hall.equals(starting());
        SavedHall renamed = place(hall, folder(), name);
        moved.accept(hall, renamed);
        if (starts) {
            remember(renamed);
        }
        return renamed;
    }

    /** Puts a hall among the {@link #removed}. If it was the starting hall, the default one takes its place. */
    public void remove(SavedHall hall) throws IOException {
        boolean starts = hall.equals(starting());
        place(hall, removedFolder(), hall.name());
        if (starts) {
            remember(SavedHall.DEFAULT);
        }
    }

    public SavedHall restore(SavedHall removed) throws IOException {
        return place(removed, folder(), removed.name());
    }

    /** Keeps a hall from elsewhere under a free name, unless the gallery has the very same already. */
    SavedHall takeIn(String name, Hall hall, Imports imports) throws IOException {
        String digest = HallFile.digestOf(hall);
        for (SavedHall own : hallsIn(folder())) {
            // A copy that has been damaged since would not open.
            if (own.name().startsWith(FileNames.portable(name)) && holds(own, digest, imports)) {
                return own;
            }
        }
        return add(name, copy -> HallFile.write(copy, hall, imports));
    }

    /** A file in the gallery's folder with this name, or with a number after it if that is taken. */
    Path freeFile(String name) {
        return freeFile(folder(), name, HallFile.EXTENSION);
    }

    /** What the choice names, which may be gone or damaged. */
    Optional<String> chosen() {
        return choice.read().map(Choice::file);
    }

    /** A path from the user's folder, so that the folder can move, or an absolute one. Empty for the default hall. */
    String pathOf(SavedHall hall) {
        Path file = hall.file();
        if (file == null) {
            return "";
        }
        return file.startsWith(home)
                ? home.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/")
                : file.toString();
    }

    SavedHall at(String path) {
        return path.isEmpty() ? SavedHall.DEFAULT : new SavedHall(home.resolve(path));
    }

    private SavedHall add(String name, IOConsumer<Path> write) throws IOException {
        return FolderLock.inTurn(home, () -> {
            Path file = freeFile(name);
            write.accept(file);
            return new SavedHall(file);
        });
    }

    private void remember(SavedHall hall) throws IOException {
        if (hall.file() == null) {
            AtomicFiles.delete(home.resolve(CHOICE_FILE));
        } else {
            choice.update(earlier -> new Choice(pathOf(hall)));
        }
    }

    /** Gives a hall a free name in one of the gallery's folders. A file from outside them is copied, and stays. */
    private SavedHall place(SavedHall hall, Path folder, String name) throws IOException {
        Path file = Objects.requireNonNull(hall.file(), "the default hall has no file");
        String extension = HallFile.isBare(file) ? "json" : HallFile.EXTENSION;
        return new SavedHall(FolderLock.inTurn(home, () -> {
            if (!file.startsWith(folder())) {
                Path copy = freeFile(folder, name, extension);
                hall.copyTo(copy);
                return copy;
            }
            Files.createDirectories(folder);
            // Most disks take a name in other capitals for this very file, which must step aside to free it.
            boolean inTheWay = folder.equals(file.getParent()) && name.equalsIgnoreCase(hall.name());
            Path source = inTheWay ? Files.move(file, freeFile(folder, name + " renamed", extension)) : file;
            return Files.move(source, freeFile(folder, name, extension));
        }));
    }

    private static Path freeFile(Path folder, String name, String extension) {
        return FileNames.free(folder, FileNames.portable(name), " ", "." + extension);
    }

    private static boolean holds(SavedHall hall, String digest, Imports imports) {
        try {
            return hall.digest().equals(digest)
                    && HallFile.digestOf(hall.read(imports, fraction -> true)).equals(digest);
        } catch (IOException | BadInputException damaged) {
            return false;
        }
    }

    private static boolean isPresent(SavedHall hall) {
        Path file = hall.file();
        return file != null && Files.isRegularFile(file);
    }

    private static List<SavedHall> hallsIn(Path folder) throws IOException {
        return FileNames.inFolder(folder, EXTENSIONS.toArray(String[]::new)).stream()
                .map(SavedHall::new)
                .filter(hall -> isPresent(hall) && !hall.name().startsWith("."))
                .toList();
    }
}
