package baize.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Input that cannot be used. The message is fit to show a user: it names the file, the place and the cause. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    public static BadInputException unreadable(Object file, Throwable cause) {
        return new BadInputException(file + ": " + FileErrors.reason(cause), cause);
    }

    /** What went wrong outside the file, if anything: with the disk, a permission, the memory or Java. It may be sound. */
    public Optional<Throwable> outsideCause() {
        return Stream.iterate(getCause(), Objects::nonNull, Throwable::getCause)
                .filter(cause -> cause instanceof Error || (cause instanceof IOException && !isAboutContent(cause)))
                .reduce((outer, inner) -> inner);
    }

    private static boolean isAboutContent(Throwable cause) {
        return cause instanceof JsonProcessingException
                || cause instanceof CharConversionException
                || cause instanceof ZipException
                || cause instanceof EOFException;
    }
}
