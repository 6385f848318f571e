package baize.store;

import java.io.CharConversionException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Words for file errors, since several of the JDK's carry only a path. */
public final class FileErrors {
    private FileErrors() {}

    /** The cause alone, such as "permission denied". */
    public static String reason(Throwable error) {
        if (error instanceof OutOfMemoryError) {
            return "there is not enough memory for it";
        }
        if (error instanceof LinkageError) {
            return "a part of Java or of Baize is missing (" + error.getMessage() + "); install it again";
        }
        if (error instanceof CharConversionException || error instanceof CharacterCodingException) {
            return SyntaxAdvice.NOT_UTF_8;
        }
        if (error instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (error instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (error instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        String reason = error instanceof FileSystemException named ? named.getReason() : error.getMessage();
        return Objects.requireNonNullElse(reason, "input or output failed");
    }

    /** The same failure, told of {@code file} and not of a draft or a lock that was used on the way. */
    static IOException naming(Path file, Throwable error) {
        IOException named = new FileSystemException(file.toString(), null, reason(error));
        named.initCause(error);
        return named;
    }

    /** The file, where the error knows it, and the cause. */
    public static String describe(IOException error) {
        return error instanceof FileSystemException named ? named.getFile() + ": " + reason(error) : reason(error);
    }
}
