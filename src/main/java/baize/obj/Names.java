package baize.obj;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import baize.store.UniqueNames;
import baize.store.Warnings;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names of objects and materials, between the file and the program.
 *
 * <p>A <i>raw</i> name has one char for each byte of the file. Names are compared raw, so that those in an old code
 * page, which UTF-8 garbles, still match their definitions and stay apart from one another.
 *
 * <p>OBJ cannot quote. Where a name would not survive being written plainly, the writer percent-encodes the offending
 * characters, and says so in a comment that makes the reader decode them.
 */
final class Names {
    static final String ESCAPE_NOTICE = "# Names in this file are percent-encoded.";

    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");
    private static final Pattern UNSAFE =
            Pattern.compile(Warnings.CONTROL + "|\\A | \\z|\\\\\\z|(?<=\\A| )#(?= |\\z)|\\A\\((?=null\\)\\z)");

    private final Map<String, String> byRaw = new HashMap<>();
    private final UniqueNames unique = new UniqueNames();

    /** The text of a raw name: always the same for it, and never that of another. */
    String textOf(String raw) {
        return byRaw.computeIfAbsent(raw, unseen -> unique.claim(decode(unseen)));
    }

    static String decode(String raw) {
        return new String(raw.getBytes(ISO_8859_1), UTF_8);
    }

    static boolean needsEscape(String name) {
        return UNSAFE.matcher(name).find();
    }

    static String escape(String name) {
        return UNSAFE.matcher(name.replace("%", "%25"))
                .replaceAll(unsafe -> HexFormat.of()
                        .withUpperCase()
                        .withPrefix("%")
                        .formatHex(unsafe.group().getBytes(UTF_8)));
    }

    static String unescape(String raw) {
        return ESCAPE.matcher(raw)
                .replaceAll(hex -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(hex.group(1), 16))));
    }
}
