package baize.hall.editor;

import baize.hall.Thing;
import baize.hall.view.HallState;
import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.shell.OrbitCamera;
import baize.shell.PointerListener;
import baize.shell.Shell;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The left button over the view: a click selects; a drag works a handle, carries the selection, or else orbits. With Shift
 * a click adds to the selection and a drag draws a box.
 */
final class ViewPointer implements PointerListener {
    /** UI units that a hand may slip during a click. */
    private static final float CLICK_SLIP = 4;

    private static final float RADIANS_PER_UNIT = 0.005f;

    private record Grip(
            Grasp grasp,
            String label,
            Drags.Drag drag,
            @Nullable Handle handle) {}

    private final Shell shell;
    private final Workbench bench;
    private final HallState view;
    private final OrbitCamera camera;
    private final HandleOverlay overlay;
    private final Supplier<Snap> snap;
    private @Nullable Vector2f pressedAt;
    private @Nullable Grip grip;
    private boolean dragged;
    private boolean adding;
    private int heldButton;

    ViewPointer(
            Shell shell,
            Workbench bench,
            HallState view,
            OrbitCamera camera,
            HandleOverlay overlay,
            Supplier<Snap> snap) {
        this.shell = shell;
        this.bench = bench;
        this.view = view;
        this.camera = camera;
        this.overlay = overlay;
        this.snap = snap;
    }

    /** The handle that is held, or else the one under the pointer. */
    @Nullable
    Handle litHandle() {
        if (pressedAt != null) {
            return grip == null ? null : grip.handle;
        }
        Vector2f pixel = shell.controls().pointer();
        return shell.screen().covers(pixel)
                ? null
                : overlay.handleAt(units(pixel)).orElse(null);
    }

    /** Puts back what is being dragged. Returns whether there was anything. */
    boolean cancelDrag() {
        boolean holding = grip != null;
        if (holding) {
            bench.history().rollBack();
        }
        grip = null;
        pressedAt = null;
        return holding;
    }

    /** The diagonal of the box that is being drawn. */
    Optional<ScreenProjection.Stroke> band() {
        return pressedAt != null && dragged && adding && heldButton == MouseInput.BUTTON_LEFT
                ? Optional.of(new ScreenProjection.Stroke(
                        pressedAt, units(shell.controls().pointer())))
                : Optional.empty();
    }

    @Override
    public void pressed(int button, Vector2f pixel) {
        // Ctrl turns the left button into the right, which orbits if it is dragged.
        boolean controlClick =
                button == MouseInput.BUTTON_RIGHT && shell.controls().isControlDown();
        if (pressedAt != null || (button != MouseInput.BUTTON_LEFT && !controlClick)) {
            return;
        }
        pressedAt = units(pixel);
        heldButton = button;
        dragged = false;
        adding = controlClick || shell.controls().isShiftDown();
        grip = adding ? null : gripAt(pixel).orElse(null);
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        if (pressedAt == null) {
            return;
        }
        dragged |= units(pixel).distance(pressedAt) > CLICK_SLIP;
        Grip held = grip;
        if (dragged && held != null) {
            held.drag
                    .to(units(pixel), overlay.lens(), snap.get())
                    .ifPresent(place ->
                            bench.history().preview(held.label, bench.hall().with(held.grasp.placed(place))));
        } else if (dragged && !adding) {
            Vector2f turn = shell.profile().settings().turning(units(movement)).multLocal(-RADIANS_PER_UNIT);
            camera.orbit(turn.x, turn.y);
        }
    }

    @Override
    public void released(int button, Vector2f pixel) {
        if (button != heldButton || pressedAt == null) {
            return;
        }
        band().ifPresent(this::selectWithin);
        if (!dragged && (grip == null || grip.handle == null)) {
            click(pixel);
        }
        bench.history().commit();
        grip = null;
        pressedAt = null;
    }

    @Override
    public void interrupted() {
        cancelDrag();
    }

    private void click(Vector2f pixel) {
        Selection selection = bench.selection();
        Optional<HallState.Pick> pick = view.pick(camera.ray(pixel));
        Optional<Thing> clicked = overlay.handleAt(units(pixel))
                .map(Handle::marked)
                .or(() -> pick.flatMap(hit -> bench.hall().find(hit.thingId())))
                .filter(thing -> !thing.locked());
        if (adding) {
            // A click that just misses must not add the floor.
            clicked.filter(thing -> !Placement.isFabric(bench.worldBounds(thing)))
                    .ifPresent(thing -> selection.toggle(
                            selection.group().isPresent()
                                    ? Selection.idsOf(selection.pieceOf(thing))
                                    : selection.meantBy(thing)));
        } else {
            selection.set(clicked.map(selection::meantBy).orElse(List.of()));
            pick.ifPresent(hit -> bench.selectPart(hit.part()));
        }
    }

    /** Adds whatever shows and has its middle in the box. */
    private void selectWithin(ScreenProjection.Stroke diagonal) {
        ScreenProjection lens = overlay.lens();
        Vector2f from = diagonal.from();
        Vector2f to = diagonal.to();
        bench.selection()
                .add(bench.sweep(thing -> !view.isCutAway(thing.id())
                        && lens.toScreen(bench.worldBounds(thing).centre())
                                .filter(at ->
                                        (at.x - from.x) * (at.x - to.x) <= 0 && (at.y - from.y) * (at.y - to.y) <= 0)
                                .isPresent()));
    }

    private Optional<Grip> gripAt(Vector2f pixel) {
        Selection selection = bench.selection();
        Handle handle = overlay.handleAt(units(pixel)).orElse(null);
        if (handle == null) {
            return view.pick(camera.ray(pixel))
                    .filter(hit -> selection.ids().contains(hit.thingId()))
                    .flatMap(hit -> gripBody(Vectors.fromEngine(hit.point()), units(pixel), null));
        }
        Thing light = handle.marked();
        if (light != null) {
            if (!selection.ids().contains(light.id())) {
                selection.set(selection.meantBy(light));
            }
            return gripBody(light.transform().position(), units(pixel), handle);
        }
        Drags.Drag drag = Objects.requireNonNull(handle.grab()).apply(units(pixel));
        return grasp().map(grasp -> new Grip(grasp, handle.label(), drag, handle));
    }

    private Optional<Grip> gripBody(Vec3 grabbed, Vector2f point, @Nullable Handle marker) {
        ScreenProjection lens = overlay.lens();
        return grasp().filter(grasp ->
                        grasp.things().stream().noneMatch(thing -> Placement.isFabric(bench.worldBounds(thing))))
                .map(grasp -> {
                    Optional<Drags.Drag> carry = snap.get() == Snap.ON
                            ? Carry.of(grasp, bench.hall(), bench.geometry(), lens, point)
                            : Optional.empty();
                    Drags.Drag drag = carry.orElseGet(() -> Drags.slide(grasp.frame(), grabbed, lens, point));
                    return new Grip(grasp, "move " + bench.selection().name(), drag, marker);
                });
    }

    /** With snapping, what stands on the selection comes along. */
    private Optional<Grasp> grasp() {
        return bench.movable()
                .map(grasp -> snap.get() == Snap.ON
                        ? grasp.carrying(Surfaces.ridersOf(grasp.things(), bench.hall(), bench.geometry()))
                        : grasp);
    }

    private Vector2f units(Vector2f pixels) {
        return pixels.divide(shell.screen().scale());
    }
}
