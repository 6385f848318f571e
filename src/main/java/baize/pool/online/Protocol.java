package baize.pool.online;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The numbers and the checks that both ends share. */
public final class Protocol {
    public static final int VERSION = 1;
    /** Goes up whenever a model's results change, since a client that draws a shot simulates it for itself. */
    public static final int PHYSICS_VERSION = 1;

    public static final int MAX_BYTES_TO_SERVER = 4 << 10;
    public static final int MAX_BYTES_TO_CLIENT = 64 << 10;
    /** In one match. */
    public static final int MAX_ENTRIES = 10_000;

    public static final int MESSAGES_A_SECOND = 40;
    public static final int MESSAGES_AT_ONCE = 120;

    // In Unicode code points.
    public static final int MAX_NAME = 40;
    public static final int MAX_CHAT = 300;

    private Protocol() {}

    /** {@code text} on one line, without what could steer a terminal or turn the line round, and cut to {@code most}. */
    public static String tidied(String text, int most) {
        int[] letters = text.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]", " ")
                .strip()
                .codePoints()
                .limit(most)
                .toArray();
        return new String(letters, 0, letters.length).strip();
    }

    /** The same for text that must fit whole. */
    static String checked(String field, @Nullable String text, int most) {
        String tidy = tidied(Objects.requireNonNull(text, field), most + 1);
        if (tidy.isEmpty() || tidy.codePointCount(0, tidy.length()) > most) {
            throw new IllegalArgumentException(field + " must have from 1 to " + most + " characters");
        }
        return tidy;
    }
}
