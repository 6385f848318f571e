package baize.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/**
 * Keeps a command from destroying a file through a slip in its arguments. An output may be new, empty, or of the kind
 * that is about to be written, and is never an input. A command asks before it starts work.
 */
public final class OutputGuard {
    /** For a command that reads no file. */
    public static final OutputGuard NO_INPUTS = new OutputGuard(List.of());

    private final List<Path> inputs;

    public OutputGuard(Collection<Path> inputs) {
        this.inputs = List.copyOf(inputs);
    }

    /** Throws {@link RefusedOutputException} unless a file of {@code kind} may be written to {@code output}. */
    public void check(Path output, FileKind kind) throws IOException {
        // "new/../a.json" does not exist, but will once the folder has been made.
        Path target = Files.exists(output) ? output : output.toAbsolutePath().normalize();
        for (Path input : inputs) {
            if (isSameFile(target, input)) {
                throw new RefusedOutputException(output, "that would replace the input " + input);
            }
            if (differsOnlyInCase(target, input)) {
                throw new RefusedOutputException(output, "only letter case tells it from the input " + input);
            }
        }
        if (!Files.exists(target)) {
            return;
        }
        if (!Files.isRegularFile(target)) {
            throw new RefusedOutputException(output, "it exists and is not a regular file");
        }
        if (Files.size(target) > 0 && !kind.recogniser().recognises(target)) {
            throw new RefusedOutputException(output, "it exists and is not " + kind.description());
        }
    }

    /** Such names are one file on Windows and macOS, and an OBJ file's references ignore case everywhere. */
    private static boolean differsOnlyInCase(Path one, Path other) throws IOException {
        return String.valueOf(one.getFileName()).equalsIgnoreCase(String.valueOf(other.getFileName()))
                && isSameFile(folderOf(one), folderOf(other));
    }

    private static Path folderOf(Path file) {
        return file.toAbsolutePath().resolveSibling(".");
    }

    private static boolean isSameFile(Path one, Path other) throws IOException {
        return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
    }
}
