package baize.store;

import java.io.IOException;

/** Input that cannot be used. The message is fit to show a user: it names the file, the place and the cause. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    public static BadInputException unreadable(Object file, IOException cause) {
        return new BadInputException(file + ": " + FileErrors.reason(cause), cause);
    }
}
