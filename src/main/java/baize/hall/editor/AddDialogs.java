package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Light;
import baize.hall.Primitive;
import baize.hall.Shape;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.Panel;
import java.util.Collection;
import java.util.Comparator;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The dialogs that offer what can be added. */
final class AddDialogs {
    private static final int COLUMNS = 3;

    private AddDialogs() {}

    static void light(Screen screen, BiConsumer<String, Light.Kind> add) {
        Dialog dialog = new Dialog(screen, "Add a light", 440);
        for (Light.Kind kind : Light.Kind.values()) {
            String name = Text.caption(kind) + " light";
            String meaning = switch (kind) {
                case POINT -> "A bulb that shines all round";
                case SPOT -> "A cone of light that you can aim";
                case DIRECTIONAL -> "Parallel rays, like the sun's";
                case AMBIENT -> "An even glow that lifts the shadows";
            };
            dialog.add(Box.row(Box.column(dialog.closing(name, () -> add.accept(name, kind)))
                            .width(150))
                    .addGrowing(Text.body(meaning).colour(Theme.MUTED))
                    .gap(14));
        }
        dialog.button("Cancel", () -> {}).show();
    }

    static void thing(
            Screen screen, Collection<String> furniture, BiConsumer<String, Shape> add, Runnable importModel) {
        Dialog dialog = new Dialog(screen, "Add a thing", 440);
        dialog.add(Text.heading("Shapes"));
        addGrid(
                dialog,
                Stream.of(Primitive.Kind.values())
                        .map(kind -> offer(dialog, Text.caption(kind), Primitive.of(kind), add)));
        dialog.add(Text.heading("Furniture"));
        addGrid(
                dialog,
                furniture.stream()
                        .sorted(Comparator.comparing(AddDialogs::nameOf))
                        .map(key -> offer(dialog, nameOf(key), new Shape.Model(key), add)));
        dialog.add(Text.heading("Your own model"))
                .add(Box.row(dialog.closing("Import OBJ or glTF…", importModel))
                        .addGrowing(Text.note("Or drop the file on the window.")))
                .button("Cancel", () -> {})
                .show();
    }

    /** What the default hall calls a bundled model, so that a search finds the old ones and the new together. */
    static String nameOf(String key) {
        return Hall.standard().things().stream()
                .filter(thing -> thing.showsModel(key))
                .map(thing -> FreeNames.stem(thing.name()))
                .findFirst()
                .orElseGet(() -> Captions.of(key));
    }

    private static Panel offer(Dialog dialog, String name, Shape shape, BiConsumer<String, Shape> add) {
        return dialog.closing(name, () -> add.accept(name, shape));
    }

    private static void addGrid(Dialog dialog, Stream<Panel> offers) {
        dialog.add(Box.grid(COLUMNS, offers.toList()));
    }
}
