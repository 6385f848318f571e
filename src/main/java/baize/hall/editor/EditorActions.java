package baize.hall.editor;

import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.saved.HallGallery;
import baize.hall.saved.SavedHall;
import baize.hall.view.HallState;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.shell.Setting;
import baize.shell.Shell;
import baize.store.FileNames;
import baize.ui.Box;
import baize.ui.Screen;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the editor's buttons and keys do. An edit that the hall refuses is explained, and changes nothing. */
final class EditorActions {
    private static final Setting<Boolean> SNAPPING = Setting.flag("editor.snapping", true);

    /** Metres of surroundings that are fitted with the selection. */
    private static final double CONTEXT = 0.35;

    private static final double WALL_CONTEXT = 1.2;

    private final Shell shell;
    private final Screen screen;
    private final Workbench bench;
    private final HallState view;
    private final Framing framing;
    private final FileJobs jobs;
    private final FileActions files;

    EditorActions(Shell shell, Workbench bench, HallState view, Framing framing, FileJobs jobs) {
        this.shell = shell;
        this.screen = shell.screen();
        this.bench = bench;
        this.view = view;
        this.framing = framing;
        this.jobs = jobs;
        this.files = new FileActions(screen, bench, jobs, view::table, this::addShape, framing::fitRoom);
    }

    FileActions files() {
        return files;
    }

    Snap snap() {
        return shell.profile().settings().get(SNAPPING) ? Snap.ON : Snap.OFF;
    }

    void toggleSnap() {
        shell.profile().settings().set(SNAPPING, snap() == Snap.OFF);
    }

    void undo() {
        screen.toast(bench.history().undo().map(label -> "Undone: " + label).orElse("Nothing to undo"));
    }

    void redo() {
        screen.toast(bench.history().redo().map(label -> "Redone: " + label).orElse("Nothing to redo"));
    }

    Box moodButtons() {
        return new MoodButtons(screen, bench.session()).panel();
    }

    void addLight() {
        AddDialogs.light(screen, (name, kind) -> {
            attempt(() -> bench.addLight(name, kind, framing.sight().foreground()));
            revealSelection();
        });
    }

    void addThing() {
        AddDialogs.thing(screen, bench.furniture(), this::addShape, files::chooseModel);
    }

    void duplicate() {
        arrive(bench.edits()::duplicate);
    }

    /** Selects things that may be out of sight. */
    void choose(List<String> ids) {
        bench.selection().set(ids);
        revealSelection();
    }

    void delete() {
        if (bench.selected().filter(Thing::isTable).isPresent()) {
            screen.toast("The table stays");
        }
        attempt(bench.edits()::delete);
    }

    void showGallery() {
        new GalleryDialog(screen, bench, jobs, files, view).show();
    }

    /** Brings the selection into view, or without one the whole room. */
    void fit() {
        fit(bench.selected().filter(thing -> thing.shape() == null).isPresent() ? 3 * CONTEXT : CONTEXT);
    }

    private void fit(double context) {
        selectionBox()
                .map(box -> box.grown(context))
                .ifPresentOrElse(box -> framing.fit(box, frontOfSelection()), framing::fitRoom);
    }

    void chooseTexture() {
        bench.selected().ifPresent(thing -> {
            Consumer<@Nullable String> apply = textureSetter(thing);
            TextureDialog.show(screen, bench.session().assets(), apply, () -> files.chooseImage(apply));
        });
    }

    /** Takes a dropped file, and returns whether it was of a kind that the editor knows. */
    boolean accept(Path file) {
        if (FileNames.hasExtension(file, FileActions.MODELS)) {
            files.importModel(file);
        } else if (FileNames.hasExtension(file, HallGallery.EXTENSIONS)) {
            files.open(new SavedHall(file));
        } else if (FileNames.hasExtension(file, FileActions.IMAGES)) {
            bench.selected()
                    .filter(thing -> thing.shape() != null)
                    .ifPresentOrElse(
                            thing -> files.importImage(file, textureSetter(thing)),
                            () -> screen.toast("Select a thing first, then drop the image to make it its texture."));
        } else {
            return false;
        }
        return true;
    }

    private Consumer<@Nullable String> textureSetter(Thing thing) {
        String part = bench.partOf(thing);
        return key -> bench.edit(
                thing.id(),
                "texture of " + thing.name(),
                now -> TextureDialog.applied(now, part, key, bench.session().assets(), view.table()));
    }

    private void addShape(String name, Shape shape) {
        arrive(() -> bench.addShape(name, shape, framing.sight()));
    }

    private void arrive(Runnable edit) {
        int before = bench.hall().things().size();
        attempt(edit);
        if (bench.hall().things().size() > before) {
            revealArrival();
            bench.movable()
                    .flatMap(grasp -> Obstacles.overlapping(grasp, bench.hall(), bench.geometry()))
                    .ifPresent(other ->
                            screen.toast("There is no free place for it, so it overlaps " + other.name() + "."));
        }
    }

    /** Turns to a wall that is out of view, if that is where there was room. */
    private void revealArrival() {
        Sight sight = framing.sight();
        boolean unseen = bench.movable()
                .flatMap(grasp -> Hanging.of(grasp, Wall.of(bench.hall()), bench.geometry()))
                .flatMap(hanging -> hanging.wall().filter(wall -> !sight.shows(wall, hanging.anchor())))
                .isPresent();
        if (unseen) {
            fit(WALL_CONTEXT);
        } else {
            revealSelection();
        }
    }

    private Optional<Bounds> selectionBox() {
        return Optional.of(bench.selection().things())
                .filter(things -> !things.isEmpty())
                .map(bench.geometry()::worldBounds);
    }

    private Vec3 frontOfSelection() {
        return Front.of(bench.selection().things(), bench.session().assets(), view.table());
    }

    private void revealSelection() {
        selectionBox()
                .filter(bounds -> !Placement.isFabric(bounds))
                .ifPresent(bounds -> framing.reveal(bounds.centre()));
    }

    private void attempt(Runnable edit) {
        try {
            edit.run();
        } catch (IllegalArgumentException refused) {
            screen.warn("That cannot be done: " + refused.getMessage() + ".");
        }
    }
}
