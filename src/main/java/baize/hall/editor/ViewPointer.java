package baize.hall.editor;

import baize.hall.Thing;
import baize.hall.view.HallState;
import baize.hall.view.Vectors;
import baize.shell.OrbitCamera;
import baize.shell.PointerListener;
import baize.shell.Shell;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The left button over the view: a click selects; a drag works a handle, slides the selection, or else orbits. */
final class ViewPointer implements PointerListener {
    /** UI units that a hand may slip during a click. */
    private static final float CLICK_SLIP = 4;

    private static final float RADIANS_PER_UNIT = 0.005f;

    private record Grip(
            String thingId,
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

    @Override
    public void pressed(int button, Vector2f pixel) {
        if (button != MouseInput.BUTTON_LEFT) {
            return;
        }
        Vector2f point = units(pixel);
        pressedAt = point;
        dragged = false;
        Handle handle = overlay.handleAt(point).orElse(null);
        if (handle != null) {
            bench.select(handle.thingId());
            grip = new Grip(handle.thingId(), handle.label(), handle.grab().apply(point), handle);
        } else {
            grip = bench.movable().flatMap(thing -> gripBody(thing, pixel)).orElse(null);
        }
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
                    .ifPresent(place -> bench.preview(held.thingId, held.label, thing -> thing.withTransform(place)));
        } else if (dragged) {
            Vector2f turn = shell.profile().settings().turning(units(movement)).multLocal(-RADIANS_PER_UNIT);
            camera.orbit(turn.x, turn.y);
        }
    }

    @Override
    public void released(int button, Vector2f pixel) {
        if (button != MouseInput.BUTTON_LEFT || pressedAt == null) {
            return;
        }
        if (!dragged && (grip == null || grip.handle == null)) {
            Optional<HallState.Pick> pick = view.pick(camera.ray(pixel));
            bench.select(pick.map(HallState.Pick::thingId).orElse(null));
            pick.ifPresent(hit -> bench.selectPart(hit.part()));
        }
        bench.history().commit();
        grip = null;
        pressedAt = null;
    }

    @Override
    public void interrupted() {
        cancelDrag();
    }

    private Optional<Grip> gripBody(Thing thing, Vector2f pixel) {
        return view.pick(camera.ray(pixel))
                .filter(hit -> hit.thingId().equals(thing.id()) && !Placement.isFabric(bench.worldBounds(thing)))
                .map(hit ->
                        Drags.slide(thing.transform(), Vectors.fromEngine(hit.point()), overlay.lens(), units(pixel)))
                .map(slide -> new Grip(thing.id(), "move " + thing.name(), slide, null));
    }

    private Vector2f units(Vector2f pixels) {
        return pixels.divide(shell.screen().scale());
    }
}
