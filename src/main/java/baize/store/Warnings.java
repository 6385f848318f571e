package baize.store;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The warnings of one load, kept few enough to read. */
public final class Warnings {
    public static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u2028\\u2029]");

    private static final int MOST = 200;

    private final Set<String> kinds = new HashSet<>();
    private final List<String> messages = new ArrayList<>();
    private boolean overflowed;

    /** Adds "place: message", unless the same message was given for an earlier place. */
    public void add(String place, String message) {
        if (messages.size() == MOST) {
            overflowed |= !kinds.contains(message);
        } else if (kinds.add(message)) {
            messages.add(place + ": " + printable(message));
        }
    }

    public List<String> toList() {
        List<String> all = new ArrayList<>(messages);
        if (overflowed) {
            all.add("more than " + MOST + " warnings; the rest are left out");
        }
        return List.copyOf(all);
    }

    /** {@code text} without characters that would break a line or drive a terminal. */
    public static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("?");
    }
}
