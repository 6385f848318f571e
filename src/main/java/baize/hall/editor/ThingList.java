package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Thing;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.ScrollPane;
import com.jme3.math.Vector3f;
import com.simsilica.lemur.Panel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;

/** A scrolling list of things. Only the rows in view exist, so that a full hall costs no more to draw than a bare one. */
final class ThingList {
    private static final float ROW_HEIGHT = 25;

    private final Workbench bench;
    private final Predicate<Thing> listed;
    private final Consumer<Thing> choose;
    private final float width;
    private final DoubleSupplier maxHeight;
    private final Box content = Box.column().gap(0);
    private final ScrollPane pane;
    private List<Thing> things = List.of();
    private List<Thing> unsorted = List.of();
    private List<Object> built = List.of();
    private int revealed = -1;

    ThingList(Workbench bench, Predicate<Thing> listed, Consumer<Thing> choose, float width, DoubleSupplier maxHeight) {
        this.bench = bench;
        this.listed = listed;
        this.choose = choose;
        this.width = width;
        this.maxHeight = maxHeight;
        pane = new ScrollPane(content.width(width), maxHeight);
    }

    Panel panel() {
        return pane;
    }

    float height() {
        return (float) Math.min(maxHeight.getAsDouble(), things.size() * ROW_HEIGHT);
    }

    void update() {
        Hall hall = bench.hall();
        if (!hall.things().equals(unsorted)) {
            unsorted = hall.things();
            things = unsorted.stream()
                    .filter(listed)
                    .sorted(Comparator.comparing((Thing thing) -> !Workbench.isFixed(thing))
                            .thenComparing(Thing::name, String.CASE_INSENSITIVE_ORDER))
                    .toList();
        }
        // Two spare rows either way cover a turn of the wheel that comes before the next update.
        int inView = (int) (Math.max(0, maxHeight.getAsDouble()) / ROW_HEIGHT) + 1;
        int top = (int) (content.getLocalTranslation().y / ROW_HEIGHT);
        int first = Math.max(0, Math.min(top - 2, things.size() - inView));
        show(first, Math.min(things.size(), first + inView + 4));
        reveal(bench.selected().map(things::indexOf).orElse(-1));
    }

    private void show(int first, int end) {
        List<Object> wanted = new ArrayList<>(List.of(first, things.size()));
        things.subList(first, end).forEach(thing -> wanted.add(List.of(thing.id(), caption(thing))));
        if (wanted.equals(built)) {
            return;
        }
        built = wanted;
        content.clearChildren();
        content.add(spacer(first));
        for (Thing thing : things.subList(first, end)) {
            PushButton row = PushButton.listItem(caption(thing), width, () -> choose.accept(thing))
                    .selectedWhen(() -> bench.isSelected(thing));
            row.setPreferredSize(new Vector3f(width, ROW_HEIGHT, 2));
            content.add(row);
        }
        content.add(spacer(things.size() - end));
    }

    private void reveal(int index) {
        if (index >= 0 && index != revealed && pane.getSize().y > 0) {
            Panel marker = spacer(1);
            marker.setSize(new Vector3f(width, ROW_HEIGHT, 0));
            marker.setLocalTranslation(content.localToWorld(new Vector3f(0, -index * ROW_HEIGHT, 0), null));
            pane.reveal(marker);
        }
        revealed = pane.getSize().y > 0 ? index : -1;
    }

    private static String caption(Thing thing) {
        return thing.light() == null || thing.light().on() ? thing.name() : thing.name() + " (off)";
    }

    private Panel spacer(int rows) {
        Box spacer = Box.row();
        spacer.setPreferredSize(new Vector3f(width, rows * ROW_HEIGHT, 0));
        return spacer;
    }
}
