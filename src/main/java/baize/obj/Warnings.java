package baize.obj;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The warnings of one load, kept few enough to read. */
final class Warnings {
    private static final int MOST = 200;

    private final Set<String> kinds = new HashSet<>();
    private final List<String> messages = new ArrayList<>();
    private boolean overflowed;

    /** Adds "place: message", unless the same message was given for an earlier place. */
    void add(String place, String message) {
        if (messages.size() == MOST) {
            overflowed |= !kinds.contains(message);
        } else if (kinds.add(message)) {
            messages.add(place + ": " + Names.printable(message));
        }
    }

    List<String> toList() {
        List<String> all = new ArrayList<>(messages);
        if (overflowed) {
            all.add("more than " + MOST + " warnings; the rest are left out");
        }
        return List.copyOf(all);
    }
}
