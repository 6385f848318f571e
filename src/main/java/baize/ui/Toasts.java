package baize.ui;

import com.jme3.math.ColorRGBA;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Short messages that show for a while and go. */
final class Toasts {
    private static final int MOST_SHOWN = 3;
    private static final int MOST_CHARACTERS = 600;
    private static final float BASE_SECONDS = 3;
    private static final float SECONDS_PER_CHARACTER = 0.05f;

    private record Toast(String text, Box panel, float expiry) {}

    private final Box column = Box.column().centred();
    private final List<Toast> showing = new ArrayList<>();
    private float clock;

    Box panel() {
        return column;
    }

    void add(String message, ColorRGBA colour) {
        String text = message.length() > MOST_CHARACTERS ? message.substring(0, MOST_CHARACTERS) + "…" : message;
        removeIf(toast -> toast.text.equals(text));
        if (showing.size() == MOST_SHOWN) {
            removeIf(showing.get(0)::equals);
        }
        Box panel = Box.row(Text.body(text).colour(colour).wrap(560)).panel(Theme.DIALOG, 16, 9);
        column.add(panel);
        showing.add(new Toast(text, panel, clock + BASE_SECONDS + SECONDS_PER_CHARACTER * text.length()));
    }

    void update(float tpf) {
        // A stall must not use up a message that nobody could read.
        clock += Math.min(tpf, 0.2f);
        removeIf(toast -> toast.expiry < clock);
    }

    private void removeIf(Predicate<Toast> spent) {
        showing.stream().filter(spent).forEach(toast -> column.removeChild(toast.panel));
        showing.removeIf(spent);
    }
}
