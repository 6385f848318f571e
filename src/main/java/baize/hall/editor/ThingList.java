package baize.hall.editor;

import baize.hall.Thing;
import baize.shell.Controls;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.ScrollPane;
import com.jme3.math.Vector3f;
import com.simsilica.lemur.Panel;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A scrolling list of things. Only the rows in view exist, so that a full hall costs no more to draw than a bare one. */
final class ThingList {
    static final float ROW_HEIGHT = 25;

    private static final float WIDTH = Sidebar.WIDTH;
    private static final float MEMBER_INDENT = RowSwitch.WIDTH;

    private final Workbench bench;
    private final Selection selection;
    private final EditorActions actions;
    private final Controls controls;
    private final Predicate<List<Thing>> listed;
    private final DoubleSupplier maxHeight;
    private final Box content = Box.column().gap(0).width(WIDTH);
    private final ScrollPane pane;
    private final Set<String> openGroups = new HashSet<>();

    private List<ListRow> rows = List.of();
    private List<Object> listedFor = List.of();
    private List<Object> built = List.of();
    private List<Object> revealed = List.of();
    private List<String> lastClicked = List.of();

    /** {@code listed} chooses among the groups and the single things. */
    ThingList(
            Workbench bench,
            EditorActions actions,
            Controls controls,
            Predicate<List<Thing>> listed,
            DoubleSupplier maxHeight) {
        this.bench = bench;
        this.selection = bench.selection();
        this.actions = actions;
        this.controls = controls;
        this.listed = listed;
        this.maxHeight = maxHeight;
        pane = new ScrollPane(content, maxHeight);
    }

    Panel panel() {
        return pane;
    }

    float height() {
        return (float) Math.min(maxHeight.getAsDouble(), rows.size() * ROW_HEIGHT);
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    void update(String search) {
        // Grouping or renaming moves the selection to another line.
        List<Object> selected = List.of(selection.ids(), selection.name());
        boolean newSelection = !selected.equals(revealed);
        if (newSelection) {
            selection.single().map(Thing::group).ifPresent(openGroups::add);
        }
        // A drag changes no line, so the list waits for its end.
        List<Object> wanted = List.of(bench.hall(), search, Set.copyOf(openGroups));
        if (!bench.history().isPreviewing() && !wanted.equals(listedFor)) {
            listedFor = wanted;
            rows = ListRow.of(
                    Selection.pieces(bench.hall().things()).stream()
                            .filter(listed)
                            .toList(),
                    search,
                    openGroups);
        }
        // Two spare rows either way cover a turn of the wheel that comes before the next update.
        int inView = (int) (Math.max(0, maxHeight.getAsDouble()) / ROW_HEIGHT) + 1;
        int top = (int) (content.getLocalTranslation().y / ROW_HEIGHT);
        int first = Math.max(0, Math.min(top - 2, rows.size() - inView));
        boolean rebuilt = show(first, Math.min(rows.size(), first + inView + 4));
        if (newSelection && !rebuilt && pane.getSize().y > 0) {
            revealed = selected;
            IntStream.range(0, rows.size())
                    .filter(i -> isAllThatIsSelected(rows.get(i)))
                    .findFirst()
                    .ifPresent(this::reveal);
        }
    }

    /** Returns whether the rows have changed, and so are not laid out yet. */
    private boolean show(int first, int end) {
        List<Object> wanted = List.of(first, rows.size(), rows.subList(first, end));
        if (wanted.equals(built)) {
            return false;
        }
        built = wanted;
        content.clearChildren();
        content.add(spacer(WIDTH, first));
        rows.subList(first, end).forEach(row -> content.add(line(row)));
        content.add(spacer(WIDTH, rows.size() - end));
        return true;
    }

    private Box line(ListRow row) {
        Box line = Box.row().gap(0);
        line.setName(row.name());
        boolean member = row.kind() == ListRow.Kind.MEMBER;
        boolean open = row.kind() == ListRow.Kind.OPEN_GROUP;
        boolean group = open || row.kind() == ListRow.Kind.CLOSED_GROUP;
        float width = WIDTH - 2 * RowSwitch.WIDTH - (member || group ? MEMBER_INDENT : 0);
        PushButton button = PushButton.listItem(row.caption(), width, () -> clicked(row))
                .selectedWhen(() -> selection.ids().containsAll(row.ids()));
        button.setPreferredSize(new Vector3f(width, ROW_HEIGHT, 2));
        if (member) {
            line.add(spacer(MEMBER_INDENT, 1));
        }
        line.add(button);
        if (group) {
            line.add(new RowSwitch(RowSwitch.Icon.ARROW, open, () -> true, () -> toggleOpen(row.name())));
        }
        if (row.kind() != ListRow.Kind.TABLE) {
            BooleanSupplier offered = () -> button.isHighlightOn() || isAllThatIsSelected(row);
            SelectionEdits edits = bench.edits();
            line.add(
                    new RowSwitch(
                            RowSwitch.Icon.EYE, row.hidden(), offered, () -> edits.toggleHidden(row.name(), row.ids())),
                    new RowSwitch(
                            RowSwitch.Icon.PADLOCK,
                            row.locked(),
                            offered,
                            () -> edits.toggleLocked(row.name(), row.ids())));
        }
        return line;
    }

    /** Ctrl adds or takes away one line, and Shift adds all from the line last clicked. */
    private void clicked(ListRow row) {
        List<List<String>> lines = rows.stream().map(ListRow::ids).toList();
        int from = selection.ids().containsAll(lastClicked) ? lines.indexOf(lastClicked) : -1;
        int to = lines.indexOf(row.ids());
        if (controls.isShiftDown() && from >= 0 && to >= 0) {
            selection.add(lines.subList(Math.min(from, to), Math.max(from, to) + 1).stream()
                    .flatMap(List::stream)
                    .toList());
        } else if (controls.isShiftDown() || controls.isControlDown()) {
            selection.toggle(row.ids());
        } else {
            actions.choose(row.ids());
        }
        lastClicked = row.ids();
    }

    private void toggleOpen(String group) {
        if (!openGroups.remove(group)) {
            openGroups.add(group);
        }
    }

    private boolean isAllThatIsSelected(ListRow row) {
        return row.ids().size() == selection.ids().size() && selection.ids().containsAll(row.ids());
    }

    private void reveal(int index) {
        Panel marker = spacer(WIDTH, 1);
        marker.setSize(new Vector3f(WIDTH, ROW_HEIGHT, 0));
        marker.setLocalTranslation(content.localToWorld(new Vector3f(0, -index * ROW_HEIGHT, 0), null));
        pane.reveal(marker);
    }

    private static Panel spacer(float width, int rows) {
        Box spacer = Box.row();
        spacer.setPreferredSize(new Vector3f(width, rows * ROW_HEIGHT, 0));
        return spacer;
    }
}
