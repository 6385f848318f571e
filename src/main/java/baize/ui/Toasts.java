package baize.ui;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Short messages that show for a while and go. A notice gives way to a newer message; a warning waits its turn. */
final class Toasts {
    private static final int MOST_SHOWN = 3;
    private static final int MOST_CHARACTERS = 600;
    private static final float BASE_SECONDS = 3;
    private static final float SECONDS_PER_CHARACTER = 0.05f;

    record Message(String text, boolean warning) {}

    private final Set<Message> waiting = new LinkedHashSet<>();
    /** Oldest first, each with the time at which it goes. */
    private final Map<Message, Float> shown = new LinkedHashMap<>();

    private float clock;
    private @Nullable Message status;

    List<Message> shown() {
        return List.copyOf(shown.keySet());
    }

    void add(String text, boolean warning) {
        Message message =
                new Message(text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "…" : text, warning);
        shown.remove(message);
        if (shown.size() == MOST_SHOWN) {
            shown.keySet().stream().filter(old -> !old.warning).findFirst().ifPresent(shown::remove);
        }
        if (shown.size() < MOST_SHOWN) {
            show(message);
        } else {
            // Only the newest notice is still worth reading by the time that there is room.
            waiting.removeIf(old -> !old.warning && !warning);
            waiting.add(message);
        }
    }

    /** A notice that takes the place of the last one of its kind, which no longer holds. */
    void replaceStatus(String text) {
        shown.remove(status);
        waiting.remove(status);
        status = new Message(text, false);
        add(text, false);
    }

    void update(float tpf) {
        // A stall must not use up a message that nobody could read.
        clock += Math.min(tpf, 0.2f);
        shown.values().removeIf(expiry -> expiry < clock);
        while (shown.size() < MOST_SHOWN && !waiting.isEmpty()) {
            show(waiting.iterator().next());
        }
    }

    private void show(Message message) {
        waiting.remove(message);
        shown.put(message, clock + BASE_SECONDS + SECONDS_PER_CHARACTER * message.text.length());
    }
}
