package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Thing;
import baize.hall.saved.SavedHall;
import baize.hall.view.HallState;
import baize.hall.view.TableProps;
import baize.hall.view.Vectors;
import baize.mesh.Bounds;
import baize.obj.ObjModel;
import baize.shell.Controls;
import baize.shell.KeyBinding;
import baize.shell.ModeState;
import baize.shell.OrbitCamera;
import baize.shell.OrbitControls;
import baize.shell.Place;
import baize.shell.ScreenshotView;
import baize.shell.Shell;
import baize.shell.Viewpoint;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.math.FastMath;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One visit to the editor. It wires the panels, the handles and the camera to the hall that is being edited. */
final class EditorState extends ModeState {
    private static final float HINT_WIDTH = 460;
    private static final float SWAY_RADIANS_PER_SECOND = 0.25f;

    private final Shell shell;
    private final Screen screen;
    private final Workbench bench;
    private final Viewpoint start;
    private final Consumer<Viewpoint> keepViewpoint;
    private final @Nullable Path fileToOpen;

    private HallState view;
    private OrbitCamera camera;
    private OrbitControls orbit;
    private Framing framing;
    private FileJobs jobs;
    private EditorActions actions;
    private HandleOverlay overlay;
    private ViewPointer pointer;
    private Toolbar toolbar;
    private Sidebar sidebar;
    private Inspector inspector;
    private float demonstrated;

    EditorState(
            Shell shell,
            Workbench bench,
            Viewpoint start,
            Consumer<Viewpoint> keepViewpoint,
            @Nullable Path fileToOpen) {
        super(shell);
        this.shell = shell;
        this.screen = shell.screen();
        this.bench = bench;
        this.start = start;
        this.keepViewpoint = keepViewpoint;
        this.fileToOpen = fileToOpen;
    }

    @Override
    protected void initialize(Application app) {
        view = Objects.requireNonNull(getState(HallState.class));
        view.setFitsTable(false);
        view.props().ifPresent(TableProps::putOnShow);
        Bounds table = HallAssets.boundsOf(view.table().parts());
        bench.geometry().setTable(view.table());
        camera = new OrbitCamera(app.getCamera(), Vectors.toEngine(table), start);
        orbit = new OrbitControls(shell, keys(), camera, () -> {});
        jobs = new FileJobs(screen);
        overlay = new HandleOverlay(bench, view, screen, app.getCamera());
        framing = new Framing(camera, screen, overlay::lens);
        actions = new EditorActions(shell, bench, view, framing, jobs);
        pointer = new ViewPointer(shell, bench, view, camera, overlay, actions::snap);
        keys().listen(pointer);
        DoubleSupplier sideHeight = () -> screen.height() - Framing.TOP - 2 * Theme.MARGIN;
        toolbar = new Toolbar(shell, bench, actions);
        sidebar = new Sidebar(bench, actions, shell.controls(), sideHeight);
        inspector = new Inspector(bench, actions, sideHeight);
        dockPanels();
        bindKeys();
        if (fileToOpen != null && !actions.accept(fileToOpen)) {
            actions.files().open(new SavedHall(fileToOpen));
        }
    }

    private void dockPanels() {
        screen.dock(toolbar.panel(), Anchor.TOP);
        screen.dock(sidebar.panel(), Anchor.TOP_LEFT, 0, -Framing.TOP);
        screen.dock(inspector.panel(), Anchor.TOP_RIGHT, 0, -Framing.TOP);
        float middle = (Framing.LEFT - Framing.RIGHT) / 2;
        Box hint =
                Box.column(Text.note("").following(this::hint).cut(HINT_WIDTH)).panel(Theme.PANEL, 10, 5);
        ImportCard card = actions.files().importCard();
        screen.overlay(Box.column().addWhen(() -> !jobs.isBusy() && !card.isShown(), hint), Anchor.BOTTOM, middle, 0);
        screen.dock(
                Box.column().addWhen(() -> !jobs.isBusy() && card.isShown(), card.panel()), Anchor.BOTTOM, middle, 0);
        screen.dock(Box.column().addWhen(jobs::isBusy, jobs.panel()), Anchor.BOTTOM, middle, 0);
    }

    private void bindKeys() {
        bind(EditorKeys.PLAY, () -> shell.go(Place.POOL));
        bind(EditorKeys.MOVE, () -> bench.useTool(Tool.MOVE));
        bind(EditorKeys.ROTATE, () -> bench.useTool(Tool.ROTATE));
        bind(EditorKeys.SCALE, () -> bench.useTool(Tool.SCALE));
        bind(EditorKeys.DELETE, actions::delete);
        bind(EditorKeys.DUPLICATE, actions::duplicate);
        Selection selection = bench.selection();
        bind(EditorKeys.SELECT_ALL, () -> selection.set(bench.sweep(ListRow.matching(sidebar.search()))));
        bind(EditorKeys.GROUP, bench.edits()::group);
        bind(EditorKeys.UNGROUP, bench.edits()::ungroup);
        bind(EditorKeys.HIDE, () -> bench.edits().toggleHidden(selection.name(), selection.ids()));
        bind(EditorKeys.LOCK, () -> bench.edits().toggleLocked(selection.name(), selection.ids()));
        bind(EditorKeys.UNDO, actions::undo);
        bind(EditorKeys.REDO, actions::redo);
        bind(EditorKeys.SAVE, actions.files().saving()::save);
        bind(EditorKeys.OPEN, actions::showGallery);
        bind(EditorKeys.IMPORT, actions.files()::chooseModel);
        bind(OrbitControls.FIT, actions::fit);
        keys().onPress(EditorKeys.SNAP, actions::toggleSnap);
    }

    /** A key ends any drag first, which could otherwise go on from a state that no longer exists. */
    private void bind(KeyBinding key, Runnable action) {
        keys().onPress(key, () -> {
            pointer.cancelDrag();
            action.run();
        });
    }

    private String hint() {
        Controls controls = shell.controls();
        Handle lit = pointer.litHandle();
        if (lit != null) {
            return "Drag to " + lit.label();
        }
        Selection selection = bench.selection();
        if (selection.loose().isEmpty()) {
            return "Click to select  ·  Drag to look round  ·  Wheel to zoom";
        }
        if (selection.loose().stream().allMatch(Thing::hidden)) {
            return "Hidden, in play too  ·  " + controls.keyName(EditorKeys.HIDE) + " or the eye shows it";
        }
        if (selection.isLocked()) {
            return "Locked in place  ·  " + controls.keyName(EditorKeys.LOCK) + " or the padlock frees it";
        }
        if (bench.tool() == Tool.MOVE
                && selection.loose().stream().map(bench::worldBounds).anyMatch(Placement::isFabric)) {
            return "Part of the room: only the arrows move it  ·  Drag to look round";
        }
        boolean bareLight =
                selection.single().filter(thing -> thing.shape() == null).isPresent();
        return (bareLight ? "Drag the light, or an arrow" : bench.tool().hint()) + "  ·  Shift+click adds more";
    }

    @Override
    public void update(float tpf) {
        // A result waits for the end of a drag, so that the two are separate steps.
        if (!bench.history().isPreviewing()) {
            jobs.update();
        }
        showHall();
        view.keepInView(bench.selection().ids());
        framing.update();
        orbit.update(tpf);
        overlay.update(pointer.litHandle(), pointer.band());
        toolbar.update();
        sidebar.update();
        inspector.update();
    }

    /** Those on show. */
    List<Handle> handles() {
        return overlay.handles();
    }

    private void showHall() {
        if (!bench.hall().equals(view.hall())) {
            view.show(bench.hall());
        }
    }

    @Override
    public boolean cancel() {
        return pointer.cancelDrag() || jobs.cancel();
    }

    @Override
    public boolean fileDropped(Path file) {
        return actions.accept(file);
    }

    @Override
    public void modelBrought(String name, Supplier<ObjModel> model) {
        actions.files().importMade(name, model, actions::fit);
    }

    @Override
    public void stage(ScreenshotView wanted) {
        bench.select(Hall.LAMP);
    }

    @Override
    public boolean isSettled() {
        return camera.isSettled() && !jobs.isBusy();
    }

    /** Sways the camera, with the same panels open whatever was imported. */
    @Override
    public void demonstrate(float tpf) {
        bench.select(Hall.LAMP);
        demonstrated += tpf;
        camera.orbit(SWAY_RADIANS_PER_SECOND * FastMath.cos(demonstrated) * tpf, 0);
    }

    @Override
    protected void cleanup(Application app) {
        jobs.close();
        view.props().ifPresent(TableProps::endShow);
        pointer.cancelDrag();
        bench.history().commit();
        showHall();
        view.keepInView(Set.of());
        view.setFitsTable(true);
        keepViewpoint.accept(camera.viewpoint());
    }
}
