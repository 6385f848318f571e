package baize.arcade.view.editor;

import baize.arcade.game.Level;
import baize.arcade.physics.Vec;
import baize.arcade.scene.Cutout;
import baize.arcade.scene.LevelFile;
import baize.arcade.scene.SpriteImage;
import baize.arcade.view.paint.ScreenPainter;
import baize.arcade.view.paint.UiRectangle;
import baize.shell.KeyBinding;
import baize.shell.PointerListener;
import baize.shell.Shell;
import baize.store.BadInputException;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.ScrollPane;
import baize.ui.Text;
import baize.ui.Theme;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The editor on screen: a draft, the panels round it, and its input. */
public final class LevelEditor {
    private static final float BAR_PADDING = 8;
    // UI units that the panels take from the window's edges.
    private static final float TOP = 65;
    private static final float BOTTOM = 140;
    private static final float LEFT = LevelForm.WIDTH + 4 * Theme.MARGIN;
    private static final float SOIL_SHOWN = 34;
    /** In a narrower screen there is no room for the level's name. */
    private static final float ROOMY = 900;

    final Draft draft;
    final EditorCamera camera = new EditorCamera();
    final EditorPointer pointer;
    final Adviser adviser;
    private final Screen screen;
    private final LevelDialogs dialogs;
    private final Consumer<Level> test;
    private final Arranger arranger;
    private final DraftView view;
    private final Palette palette;
    private final LevelForm levelForm;
    private final Box toolbar;
    private final Box forms;
    private final Map<KeyBinding, Runnable> keys;

    private @Nullable UiRectangle framedFor;
    private double clock;

    /** {@code test} plays the level, and {@code leave} goes to the list. */
    public LevelEditor(
            Shell shell,
            ScreenPainter painter,
            Draft draft,
            LevelDialogs dialogs,
            Consumer<Level> test,
            Runnable leave) {
        this.draft = draft;
        this.dialogs = dialogs;
        this.test = test;
        screen = shell.screen();
        arranger = new Arranger(draft);
        pointer = new EditorPointer(shell, draft, arranger, camera);
        adviser = new Adviser(draft);
        view = new DraftView(painter, camera, draft, pointer);
        palette = new Palette(draft, pointer, () -> dialogs.choosePicture(screen, this::addPicture));
        levelForm = new LevelForm(draft);
        Box form = Box.column()
                .addWhen(() -> draft.selection().isEmpty(), levelForm.panel())
                .addWhen(() -> !draft.selection().isEmpty(), PieceForm.of(draft, arranger, this::recut));
        forms = Box.column(new ScrollPane(form, () -> screen.height() - TOP - BOTTOM - 2 * Theme.MARGIN))
                .width(LevelForm.WIDTH)
                .panel();
        toolbar = toolbar(shell, leave);
        keys = Map.of(
                EditorKeys.TEST, this::test,
                EditorKeys.TURN_LEFT, () -> arranger.turnBy(Arranger.TURN_STEP),
                EditorKeys.TURN_RIGHT, () -> arranger.turnBy(-Arranger.TURN_STEP),
                EditorKeys.DUPLICATE, arranger::duplicate,
                EditorKeys.DELETE, draft::deleteSelected,
                EditorKeys.UNDO, this::undo,
                EditorKeys.REDO, this::redo);
    }

    private Box toolbar(Shell shell, Runnable leave) {
        Text name = Text.strong("").following(() -> draft.level().name()).cut(190);
        Text state = Text.note("")
                .following(() -> draft.isUnsaved() ? "Not saved" : draft.hasFile() ? "Saved in your levels" : "")
                .colour(() -> draft.isUnsaved() ? Theme.WARNING : Theme.MUTED);
        return Box.row(
                        Box.group(
                                new PushButton("Levels", leave),
                                new PushButton("Share…", () -> dialogs.share(screen, draft.level(), () -> {}))),
                        Box.group(
                                new PushButton("Undo", this::undo).enabledWhen(draft.history()::canUndo),
                                new PushButton("Redo", this::redo).enabledWhen(draft.history()::canRedo)))
                .addWhen(() -> screen.width() >= ROOMY, name)
                .add(state)
                .addSpring()
                .add(Box.group(
                        new PushButton("See all", () -> framedFor = null),
                        new PushButton("", arranger::toggleSnapping)
                                .following(() -> arranger.isSnapping() ? "Snap: on" : "Snap: off")))
                .add(Box.group(new PushButton("Menu", shell::openMenu), new PushButton("Test", this::test).primary()))
                .gap(Theme.MARGIN)
                .panel(Theme.PANEL, BAR_PADDING, BAR_PADDING);
    }

    public void show() {
        screen.dock(toolbar, Anchor.TOP);
        screen.dock(forms, Anchor.TOP_LEFT, 0, Theme.MARGIN - TOP);
        screen.dock(palette.panel(), Anchor.BOTTOM);
        screen.overlay(adviser.panel(), Anchor.TOP_RIGHT, 0, Theme.MARGIN - TOP);
    }

    public void hide() {
        pointer.cancel();
        List.of(toolbar, forms, palette.panel(), adviser.panel()).forEach(screen::undock);
    }

    public void draw(UiRectangle area, double seconds) {
        clock += seconds;
        if (!area.equals(framedFor)) {
            framedFor = area;
            toolbar.width((float) area.width() - 2 * (Theme.MARGIN + BAR_PADDING));
            camera.frame(
                    draft.level(),
                    area,
                    UiRectangle.between(LEFT, BOTTOM + SOIL_SHOWN, area.right() - Theme.MARGIN, area.top() - TOP));
        }
        pointer.update();
        palette.update();
        levelForm.update();
        adviser.update();
        view.draw(area, clock, arranger.isSnapping(), adviser.advice());
    }

    public PointerListener pointer() {
        return pointer;
    }

    /** Takes one of {@link EditorKeys}. */
    public void press(KeyBinding key) {
        pointer.cancel();
        Objects.requireNonNull(keys.get(key)).run();
    }

    /** Moves the selection one small step. */
    public void nudge(Vec direction) {
        pointer.cancel();
        arranger.nudge(direction);
    }

    /** Esc drops what is carried, and then the selection. Returns whether it did either. */
    public boolean cancel() {
        if (pointer.cancel()) {
            return true;
        }
        boolean selected = !draft.selection().isEmpty();
        draft.select(List.of());
        return selected;
    }

    /** Shows the outline that a picture would get, and then puts it in the player's hand. */
    public void addPicture(Path file) {
        pointer.cancel();
        double pixelsPerMetre = draft.level().scene().pixelsPerMetre();
        try {
            OutlineDialog.show(screen, Cutout.read(file, pixelsPerMetre), pixelsPerMetre, "Add", picture -> {
                String name = LevelFile.freeName(
                        picture.name(), draft.history().value().pictures().keySet());
                if (draft.putPicture(name, picture)) {
                    palette.turnTo(Shelf.YOURS);
                    pointer.carry(Shelf.own(name));
                    screen.status("Click to put it down.");
                }
            });
        } catch (BadInputException e) {
            screen.alert("The picture cannot be opened", String.valueOf(e.getMessage()));
        }
    }

    private void recut(SpriteImage old) {
        OutlineDialog.show(
                screen,
                Cutout.of(old),
                draft.level().scene().pixelsPerMetre(),
                "Apply",
                picture -> draft.putPicture(old.name(), picture));
    }

    private void test() {
        pointer.cancel();
        if (draft.level().hasTarget()) {
            test.accept(draft.level());
        } else {
            palette.turnTo(Shelf.MOTHS);
            screen.status("Add a moth first: a level needs something to knock out.");
        }
    }

    private void undo() {
        pointer.cancel();
        draft.history().undo().ifPresent(label -> screen.status("Undone: " + label));
    }

    private void redo() {
        pointer.cancel();
        draft.history().redo().ifPresent(label -> screen.status("Redone: " + label));
    }
}
