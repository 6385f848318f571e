package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Thing;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hands out names that are not taken, by numbering those that are. */
final class FreeNames {
    private static final int ROOM_FOR_NUMBER = 8;

    private final Set<String> taken = new HashSet<>();

    FreeNames(Hall hall, Function<Thing, @Nullable String> name) {
        hall.things().stream().map(name).filter(Objects::nonNull).forEach(taken::add);
    }

    String take(String wanted) {
        String cut = wanted.substring(0, Math.min(wanted.length(), Thing.MAX_NAME_LENGTH - ROOM_FOR_NUMBER));
        String name = cut.isBlank() ? "Model" : cut;
        String stem = stem(name);
        for (int n = 2; (name.equals(stem) && taken.contains(stem + " 1")) || !taken.add(name); n++) {
            name = stem + " " + n;
        }
        return name;
    }

    /** Without its number. */
    static String stem(String name) {
        return name.replaceFirst(" \\d+$", "");
    }
}
