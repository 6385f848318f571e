package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Mood;
import baize.hall.Thing;
import baize.hall.saved.HallSession;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A button for each mood, with the hall's own lit. The player's changes to the lights go only if they say so. */
final class MoodButtons {
    private static final int MOST_NAMED = 3;

    private final Screen screen;
    private final HallSession session;

    private Hall judged;
    private Mood active;

    MoodButtons(Screen screen, HallSession session) {
        this.screen = screen;
        this.session = session;
        judged = session.hall();
        active = Mood.of(judged);
    }

    Box panel() {
        return Box.column(Box.evenRow(button(Mood.CLUB), button(Mood.DAYLIGHT)).gap(3), button(Mood.TOURNAMENT))
                .gap(3);
    }

    private PushButton button(Mood mood) {
        return new PushButton(Text.caption(mood), () -> choose(mood)).selectedWhen(() -> active() == mood);
    }

    /** The buttons ask every frame. */
    private Mood active() {
        if (!judged.equals(session.hall())) {
            judged = session.hall();
            active = Mood.of(judged);
        }
        return active;
    }

    private void choose(Mood mood) {
        if (mood == active()) {
            offerReset(mood);
            return;
        }
        session.history().edit("change of mood", mood.applyTo(session.hall()));
        List<Thing> kept = Mood.editedLights(session.hall());
        if (!kept.isEmpty()) {
            screen.toast("Your changes to " + names(kept) + " are kept. Click " + Text.caption(mood)
                    + " again to drop them.");
        }
    }

    private void offerReset(Mood mood) {
        Hall hall = session.hall();
        List<Thing> differing = mood.resetIn(hall).things().stream()
                .filter(thing -> !hall.find(thing.id()).equals(Optional.of(thing)))
                .toList();
        if (!differing.isEmpty()) {
            new Dialog(screen, "Reset the lights?", 420)
                    .paragraph("This drops your changes to " + names(differing)
                            + ". Lights that you added stay as they are.")
                    .button("Cancel", () -> {})
                    .primary(
                            "Reset to " + Text.caption(mood),
                            () -> session.history().edit("reset of the lights", mood.resetIn(session.hall())))
                    .show();
        }
    }

    private static String names(List<Thing> things) {
        String first = things.stream().limit(MOST_NAMED).map(Thing::name).collect(Collectors.joining(", "));
        return things.size() > MOST_NAMED ? first + " and " + (things.size() - MOST_NAMED) + " more" : first;
    }
}
