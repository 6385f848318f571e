package baize.hall.editor;

import java.util.Locale;

/** Keys and file names as captions. */
final class Captions {
    private Captions() {}

    /** "arcade-cabinet" as "Arcade cabinet". */
    static String of(String key) {
        String words = key.replaceAll("[-_\\s]+", " ").strip();
        return words.isEmpty() ? "Unnamed" : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    static String shortened(String text, int characters) {
        return text.length() <= characters ? text : text.substring(0, characters - 1) + "…";
    }
}
