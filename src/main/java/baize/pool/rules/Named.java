package baize.pool.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that files and commands spell in lower case with hyphens, such as {@code eight-ball}. */
public interface Named {
    String name();

    @JsonValue
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** An id as someone typed it, in the spelling that is compared. */
    static String folded(String id) {
        return id.strip().toLowerCase(Locale.ROOT);
    }

    /** Words as a sentence or a caption begins with them. */
    static String capitalised(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
