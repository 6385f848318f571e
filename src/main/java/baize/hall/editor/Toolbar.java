package baize.hall.editor;

import baize.hall.Thing;
import baize.hall.saved.HallSession;
import baize.shell.Place;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.List;

/** The bar across the top: the file, undo, the tools and the way back to the table. */
final class Toolbar {
    private static final float PADDING = 8;

    /** In a narrower screen there is no room for the hall's name. */
    private static final float ROOMY = 900;

    private final Screen screen;
    private final Workbench bench;
    private final EditorActions actions;
    private final Box panel;
    private float width;

    Toolbar(Shell shell, Workbench bench, EditorActions actions) {
        this.screen = shell.screen();
        this.bench = bench;
        this.actions = actions;
        HallSession session = bench.session();
        Text name = Text.strong("").following(() -> session.current().name()).cut(150);
        Text state = Text.note("")
                .following(() -> session.isUnsaved() ? "unsaved" : "")
                .colour(Theme.ACCENT);
        panel = Box.row()
                .add(Box.group(
                        new PushButton("File", this::showFileMenu),
                        new PushButton("Save", actions.files().saving()::save)))
                .add(Box.group(
                        new PushButton("Undo", actions::undo).enabledWhen(bench.history()::canUndo),
                        new PushButton("Redo", actions::redo).enabledWhen(bench.history()::canRedo)))
                .addWhen(() -> screen.width() >= ROOMY, Box.row(name, state))
                .addSpring()
                .add(Choices.of(List.of(Tool.values()), Text::caption, bench::tool, bench::useTool))
                .add(new PushButton("", actions::toggleSnap)
                        .following(() -> actions.snap() == Snap.ON ? "Snap: on" : "Snap: off"))
                .add(Box.row().width(Theme.MARGIN))
                .add(Box.group(
                        new PushButton("Menu", shell::openMenu),
                        new PushButton("Play", () -> shell.go(Place.POOL)).primary()))
                .gap(Theme.MARGIN)
                .panel(Theme.PANEL, PADDING, PADDING);
    }

    Box panel() {
        return panel;
    }

    void update() {
        float wanted = screen.width() - 2 * (Theme.MARGIN + PADDING);
        if (wanted != width) {
            width = wanted;
            panel.width(width);
        }
    }

    private void showFileMenu() {
        FileActions files = actions.files();
        List<Thing> exportable = bench.selection().things().stream()
                .filter(thing -> thing.shape() != null && !thing.hidden())
                .toList();
        Dialog menu = new Dialog(screen, "File", 330);
        menu.add(Text.heading("Halls"))
                .add(menu.closing("Gallery…", actions::showGallery))
                .add(menu.closing("Save as…", files.saving()::saveAs))
                .add(Text.heading("Models"))
                .add(menu.closing("Import a model…", files::chooseModel))
                .add(menu.closing(
                                "Export the selection…",
                                () -> files.exportThings(bench.selection().name(), exportable))
                        .enabledWhen(() -> !exportable.isEmpty()))
                .add(menu.closing("Export the whole hall…", files::exportHall))
                .button("Close", () -> {})
                .show();
    }
}
