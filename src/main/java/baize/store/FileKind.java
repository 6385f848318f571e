package baize.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * A kind of file that a command writes, known by its contents and not by its name.
 *
 * @param description with its article, such as "a PNG image"
 */
public record FileKind(String description, Recogniser recogniser) {
    private static final byte[] PNG_SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

    public static final FileKind PNG = new FileKind("a PNG image", FileKind::isPng);

    /** Looks into a regular file that is not empty. */
    @FunctionalInterface
    public interface Recogniser {
        boolean recognises(Path file) throws IOException;
    }

    /** The files that {@code reader} opens without a {@link BadInputException}. */
    public static FileKind readableBy(String description, Consumer<Path> reader) {
        return new FileKind(description, file -> {
            try {
                reader.accept(file);
                return true;
            } catch (BadInputException otherKind) {
                return false;
            }
        });
    }

    private static boolean isPng(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(PNG_SIGNATURE.length), PNG_SIGNATURE);
        }
    }
}
