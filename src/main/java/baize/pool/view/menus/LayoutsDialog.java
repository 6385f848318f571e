package baize.pool.view.menus;

import baize.pool.match.Move;
import baize.pool.practice.LayoutStore;
import baize.pool.practice.SavedLayout;
import baize.pool.view.turn.TurnState;
import baize.shell.Shell;
import baize.store.FileErrors;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Saves the practice table under a name, and sets up or deletes one saved before. */
final class LayoutsDialog {
    private static final float WIDTH = 420;

    private final Screen screen;
    private final TurnState turn;

    private final LayoutStore store;
    private final Box list = Box.column().gap(2);
    private List<SavedLayout> saved = List.of();
    private String name = "";

    private interface Change {
        void apply() throws IOException;
    }

    LayoutsDialog(Shell shell, TurnState turn) {
        screen = shell.screen();
        this.turn = turn;

        store = new LayoutStore(
                shell.profile().home().resolve("layouts"), shell.profile().warn());
    }

    void show() {
        InputField field = new InputField(
                        200,
                        () -> name,
                        typed -> name = typed.isBlank() ? "" : named(typed).name())
                .onEnter(this::save);
        new Dialog(screen, "Layouts", WIDTH)
                .add(
                        Text.heading("Save this table as"),
                        Box.row().addGrowing(field).add(new PushButton("Save", this::save)))
                .add(Text.heading("Set up a saved one"), list)
                .focus(field)
                .button("Close", () -> {})
                .show();
        change(() -> {});
    }

    private void save() {
        // Another window may have taken the name since the list was shown.
        change(() -> {});
        SavedLayout layout = named(name.isBlank() ? freeName() : name);
        if (isTaken(layout.name())) {
            confirm("Replace", layout, () -> store.save(layout));
        } else {
            change(() -> store.save(layout));
        }
    }

    private SavedLayout named(String text) {
        return new SavedLayout(
                text, turn.match().setup().table(), turn.position().layout());
    }

    private String freeName() {
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> "Layout " + n)
                .filter(text -> !isTaken(text))
                .findFirst()
                .orElseThrow();
    }

    private boolean isTaken(String text) {
        return saved.stream().anyMatch(layout -> layout.name().equals(text));
    }

    private void confirm(String verb, SavedLayout layout, Change change) {
        new Dialog(screen, verb + " the layout?", 360)
                .paragraph(layout.name())
                .button("Cancel", () -> {})
                .primary(verb, () -> change(change))
                .show();
    }

    private void change(Change change) {
        try {
            change.apply();
            saved = store.list();
        } catch (IOException e) {
            screen.warn("Layouts cannot be kept. " + FileErrors.describe(e) + ".");
        }
        list.clearChildren();
        saved.forEach(layout -> list.add(Box.row()
                .addGrowing(PushButton.listItem(layout.name(), WIDTH - 80, () -> setUp(layout)))
                .add(new PushButton("Delete", () -> confirm("Delete", layout, () -> store.delete(layout.name()))))));
        if (saved.isEmpty()) {
            list.add(Text.note("None yet."));
        }
    }

    private void setUp(SavedLayout layout) {
        screen.closeDialogs();
        turn.play(new Move.Arrange(layout.fittedTo(turn.match().referee().table())));
    }
}
