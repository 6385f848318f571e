package baize.hall.editor;

import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import java.util.function.DoubleSupplier;

/** The left-hand panel: the hall's lights and things, with the buttons that add more. */
final class Sidebar {
    static final float WIDTH = 178;

    /** All of the panel but its two lists. */
    private static final float FIXED_HEIGHT = 196;

    private static final float LIGHTS_SHARE = 0.38f;

    private final ThingList lights;
    private final ThingList things;
    private final Box panel;

    Sidebar(Workbench bench, EditorActions actions, DoubleSupplier height) {
        DoubleSupplier forLists = () -> height.getAsDouble() - FIXED_HEIGHT;
        ThingList lightList = new ThingList(
                bench,
                thing -> thing.light() != null,
                actions::choose,
                WIDTH,
                () -> LIGHTS_SHARE * forLists.getAsDouble());
        lights = lightList;
        things = new ThingList(
                bench,
                thing -> thing.light() == null,
                actions::choose,
                WIDTH,
                () -> forLists.getAsDouble() - lightList.height());

        panel = Box.column(Text.heading("Mood"), actions.moodButtons())
                .add(heading("Lights", new PushButton("Add light", actions::addLight)), lights.panel())
                .add(heading("Things", new PushButton("Add thing", actions::addThing)), things.panel())
                .gap(5)
                .width(WIDTH)
                .panel();
    }

    Box panel() {
        return panel;
    }

    void update() {
        lights.update();
        things.update();
    }

    private static Box heading(String text, PushButton button) {
        return Box.row().addGrowing(Text.heading(text)).add(button);
    }
}
