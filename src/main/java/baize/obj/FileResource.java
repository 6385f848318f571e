package baize.obj;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file in a file system. Only a regular file is ever opened, since a pipe or a device may never end. */
record FileResource(Path file) implements Resource {
    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public long size() throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new FileSystemException(name(), null, "not a regular file");
        }
        return attributes.size();
    }

    @Override
    public InputStream open() throws IOException {
        size();
        return Files.newInputStream(file);
    }

    @Override
    public @Nullable Resource sibling(String path) {
        Path found;
        try {
            found = file.resolveSibling(path);
        } catch (InvalidPathException impossibleHere) {
            found = null;
        }
        if (found == null || !Files.exists(found)) {
            found = path.startsWith("/") ? null : walkLoosely(path);
        }
        return found != null && Files.isRegularFile(found) ? new FileResource(found) : null;
    }

    /** Follows a path from a system that ignores letter case, or that spells accents differently. */
    private @Nullable Path walkLoosely(String path) {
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
        boolean garbled = Names.isGarbled(name);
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
