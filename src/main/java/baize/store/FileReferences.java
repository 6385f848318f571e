package baize.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that a model names. Only a regular file is ever opened, since a pipe or a device may never end. */
public final class FileReferences {
    private FileReferences() {}

    /**
     * Exporters write paths of the machine that they ran on, so after the path as written come ever shorter tails of
     * it, down to the bare name, and last the folders that textures are shipped in.
     *
     * @param sibling gives what is at a path from the model's folder, with "/" between its steps
     */
    public static <T> @Nullable T find(String reference, Function<String, @Nullable T> sibling) {
        String path = reference.replaceAll("[\\\\/]+", "/");
        T found = sibling.apply(path);
        while (found == null && path.contains("/")) {
            path = path.substring(path.indexOf('/') + 1);
            found = sibling.apply(path);
        }
        for (String folder : List.of("textures/", "maps/", "images/", "../textures/")) {
            found = found == null ? sibling.apply(folder + path) : found;
        }
        return found;
    }

    /** The regular file at {@code path} from the folder of {@code file}, in any letter case, if there is one. */
    public static @Nullable Path sibling(Path file, String path) {
        Path found;
        try {
            found = file.resolveSibling(path);
        } catch (InvalidPathException impossibleHere) {
            found = null;
        }
        if (found == null || !Files.exists(found)) {
            found = path.startsWith("/") ? null : walkLoosely(file, path);
        }
        return found != null && Files.isRegularFile(found) ? found : null;
    }

    /** In bytes. Fails for what is not a regular file. */
    public static long sizeOfRegular(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new FileSystemException(file.toString(), null, "not a regular file");
        }
        return attributes.size();
    }

    /** Whether a name has lost letters, by being read as UTF-8 when it was in an old code page. */
    public static boolean isGarbled(String name) {
        return name.indexOf('\uFFFD') >= 0;
    }

    /** Follows a path from a system that ignores letter case, or that spells accents differently. */
    private static @Nullable Path walkLoosely(Path file, String path) {
        Path at = file.toAbsolutePath().getParent();
        for (String step : path.split("/", -1)) {
            if (at == null || !Files.isDirectory(at)) {
                return null;
            }
            at = step.equals(".") || step.equals("..") ? at.resolve(step) : onlyMatch(at, step);
        }
        return at;
    }

    private static @Nullable Path onlyMatch(Path folder, String name) {
        boolean garbled = isGarbled(name);
        String wanted = fold(name, garbled);
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> matches = entries.filter(entry ->
                            fold(String.valueOf(entry.getFileName()), garbled).equals(wanted))
                    .toList();
            return matches.size() == 1 ? matches.get(0) : null;
        } catch (IOException | UncheckedIOException unlistable) {
            return null;
        }
    }

    private static String fold(String name, boolean asciiOnly) {
        String folded = Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        return asciiOnly ? folded.replaceAll("\\P{ASCII}+", "?") : folded;
    }
}
