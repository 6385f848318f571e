package baize.pool.online;

import baize.pool.match.Move;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import java.util.Objects;
import java.util.regex.Pattern;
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
    /** Of one match's entries: half of what a match file may hold, which is written with more spaces. */
    public static final int MAX_MATCH_BYTES = 12 << 20;

    public static final int MESSAGES_A_SECOND = 40;
    public static final int MESSAGES_AT_ONCE = 120;

    // In Unicode code points.
    public static final int MAX_NAME = 40;
    public static final int MAX_CHAT = 300;

    /** In radians. A far larger heading would round its stroke's error away. */
    private static final double MAX_HEADING = 1e6;
    /** In metres, beyond every table. */
    private static final double MAX_COORDINATE = 10;

    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Protocol() {}

    /** {@code text} on one line, without what could steer a terminal or turn the line round, and cut to {@code most}. */
    public static String tidied(String text, int most) {
        int[] letters = UNPRINTABLE
                .matcher(text)
                .replaceAll(" ")
                .strip()
                .codePoints()
                .limit(most)
                .toArray();
        return new String(letters, 0, letters.length).strip();
    }

    public static boolean isToken(String text) {
        return text.matches("[\\w-]{22,128}");
    }

    /** {@link #tidied} text that must fit whole. */
    static String checked(String field, @Nullable String text, int most) {
        String tidy = tidied(Objects.requireNonNull(text, field), most + 1);
        if (tidy.isEmpty() || tidy.codePointCount(0, tidy.length()) > most) {
            throw new IllegalArgumentException(field + " must have from 1 to " + most + " characters");
        }
        return tidy;
    }

    /** Refuses numbers that are well formed, but that no table has a use for. */
    static void checkNumbers(Move move) {
        if (move instanceof Move.Shoot shoot) {
            checkHeading(shoot.strike());
        } else if (move instanceof Move.Place place) {
            checkPlace("at", place.at());
        }
    }

    static void checkHeading(Strike strike) {
        if (Math.abs(strike.heading()) > MAX_HEADING) {
            throw new IllegalArgumentException("heading must be within a million radians of 0");
        }
    }

    static void checkPlace(String field, Point place) {
        if (!(Math.abs(place.x()) <= MAX_COORDINATE && Math.abs(place.y()) <= MAX_COORDINATE)) {
            throw new IllegalArgumentException(field + " is nowhere near the table");
        }
    }
}
