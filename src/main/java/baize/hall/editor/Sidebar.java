package baize.hall.editor;

import baize.hall.Thing;
import baize.shell.Controls;
import baize.ui.Box;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Text;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;

/** The left-hand panel: the hall's lights and things, with the buttons that add more. */
final class Sidebar {
    static final float WIDTH = 188;

    /** All of the panel but its two lists. */
    private static final float FIXED_HEIGHT = 230;

    private static final float LIGHTS_SHARE = 0.38f;

    private final ThingList lights;
    private final ThingList things;
    private final Box panel;
    private String search = "";
    private final InputField searchField = new InputField(60, () -> search, typed -> {});

    Sidebar(Workbench bench, EditorActions actions, Controls controls, DoubleSupplier height) {
        DoubleSupplier forLists = () -> height.getAsDouble() - FIXED_HEIGHT;
        Predicate<List<Thing>> areLights = piece -> piece.stream().allMatch(thing -> thing.light() != null);
        ThingList lightList =
                new ThingList(bench, actions, controls, areLights, () -> LIGHTS_SHARE * forLists.getAsDouble());
        lights = lightList;
        things = new ThingList(
                bench, actions, controls, areLights.negate(), () -> forLists.getAsDouble() - lightList.height());
        Box searchLine = Box.field("Search", 50, searchField)
                .gap(3)
                .addWhen(() -> !search.isEmpty(), new PushButton("×", () -> searchField.setText("")));

        panel = Box.column(Text.heading("Mood"), actions.moodButtons())
                .add(searchLine)
                .add(heading("Lights", new PushButton("Add light", actions::addLight)), lights.panel())
                .add(heading("Things", new PushButton("Add thing", actions::addThing)), things.panel())
                .addWhen(() -> lights.isEmpty() && things.isEmpty(), Text.note("Nothing has that name."))
                .gap(5)
                .width(WIDTH)
                .panel();
    }

    Box panel() {
        return panel;
    }

    void update() {
        // The lists follow each letter, without waiting for Enter.
        search = searchField.getText();
        lights.update(search);
        things.update(search);
    }

    String search() {
        return search;
    }

    private static Box heading(String text, PushButton button) {
        return Box.row().addGrowing(Text.heading(text)).add(button);
    }
}
