package baize.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileSystem;

/** The names of a player's files: ones that every system can hold, free ones, and those of a kind. */
public final class FileNames {
    private FileNames() {}

    /**
     * Where to save under a typed name or path. It is a path only if it leads into a folder that exists, or is absolute.
     * Anything else, such as 25/12/2026, names a file in {@code folder}.
     */
    public static Path toSave(Path folder, String typed) {
        Optional<Path> path = asPath(folder, typed).map(Path::normalize);
        if (path.filter(Files::exists).isPresent()) {
            return path.get();
        }
        int nameStart = Math.max(
                        typed.lastIndexOf('/'),
                        typed.lastIndexOf(folder.getFileSystem().getSeparator()))
                + 1;
        String lead = typed.substring(0, nameStart);
        return asPath(folder, lead)
                .map(Path::normalize)
                .filter(parent -> Files.isDirectory(parent)
                        || folder.getFileSystem().getPath(lead).isAbsolute())
                .map(parent -> parent.resolve(portable(typed.substring(nameStart))))
                .orElseGet(() -> folder.resolve(portable(typed)));
    }

    /** The file {@code stem + ending} in {@code folder} or, if that exists, the first free one with -2, -3 and so on. */
    public static Path free(Path folder, String stem, String ending) {
        return free(folder, stem, "-", ending);
    }

    /** As {@link #free(Path, String, String)}, with {@code joint} before the number. */
    public static Path free(Path folder, String stem, String joint, String ending) {
        Path file = folder.resolve(stem + ending);
        for (int n = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); n++) {
            file = folder.resolve(stem + joint + n + ending);
        }
        return file;
    }

    /** Whether a file has one of these extensions, in any letter case. They are given in lower case, without a dot. */
    public static boolean hasExtension(Path file, List<String> extensions) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return extensions.stream().anyMatch(extension -> name.endsWith("." + extension));
    }

    public static boolean hasExtension(Path file, String... extensions) {
        return hasExtension(file, List.of(extensions));
    }

    /** What {@code folder} has with these extensions, sorted by name; nothing if there is no such folder. */
    public static List<Path> inFolder(Path folder, String... extensions) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            // A Mac leaves a hidden companion beside each file on some disks.
            return files.filter(file -> !String.valueOf(file.getFileName()).startsWith("._"))
                    .filter(file -> hasExtension(file, extensions))
                    .sorted()
                    .toList();
        }
    }

    /** Windows has the strictest rules, and keeps names such as CON for devices. A leading dot would hide the file. */
    public static String portable(String name) {
        String legal = name.replaceAll("[\\p{Cntrl}\\\\/:*?\"<>|]", "-").replaceFirst("^\\.", "_");
        String beforeDot = legal.split("\\.", 2)[0];
        boolean device = FileSystem.WINDOWS.isReservedFileName(beforeDot.strip().toUpperCase(Locale.ROOT));
        return device ? beforeDot + "_" + legal.substring(beforeDot.length()) : legal;
    }

    private static Optional<Path> asPath(Path folder, String typed) {
        try {
            return Optional.of(folder.resolve(typed));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
