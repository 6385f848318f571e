package baize.arcade.view.editor;

import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Scene;
import baize.arcade.view.paint.UiRectangle;
import baize.shell.PointerListener;
import baize.shell.Shell;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mouse over the level: it carries a piece from the palette, selects, drags pieces, a knob or the sling, or moves the view. */
final class EditorPointer implements PointerListener {
    // UI units.
    private static final double KNOB_GAP = 24;
    private static final double KNOB_GRIP = 13;
    private static final double NEAR_MISS = 6;
    private static final double CLICK_SLOP = 3;
    /** Metres. */
    private static final double SLING_GRIP = 1;

    private final Shell shell;
    private final Draft draft;
    private final Arranger arranger;
    private final EditorCamera camera;

    private @Nullable BodySpec carried;
    private @Nullable Vec carriedTo;
    /** Takes the pointer's place, in UI units. */
    private @Nullable Consumer<Vec> drag;

    private @Nullable UiRectangle box;
    /** The piece that a click without a drag leaves selected alone. */
    private @Nullable BodySpec clicked;

    private Vec pressedAt = Vec.ZERO;
    private boolean travelled;

    EditorPointer(Shell shell, Draft draft, Arranger arranger, EditorCamera camera) {
        this.shell = shell;
        this.draft = draft;
        this.arranger = arranger;
        this.camera = camera;
    }

    /** Takes a piece from the palette. It follows the pointer until it is put down. */
    void carry(BodySpec like) {
        cancel();
        carried = draft.asNew(List.of(like)).stream().findFirst().orElse(null);
    }

    boolean isCarrying(BodySpec like) {
        return carried != null && Objects.equals(carried.image(), like.image());
    }

    /** Puts the carried piece down, unless the pointer is on a panel. */
    void putDown() {
        Vector2f pixel = shell.controls().pointer();
        if (carried != null && !shell.screen().covers(pixel)) {
            arranger.add("new piece", List.of(carried), camera.toWorld(toUnits(pixel)));
            carried = null;
            carriedTo = null;
        }
    }

    /** Shows the carried piece where it would land. */
    void update() {
        Vector2f pixel = shell.controls().pointer();
        Vec at = carried == null || shell.screen().covers(pixel) ? null : camera.toWorld(toUnits(pixel));
        if (carried != null && at != null && !at.equals(carriedTo)) {
            arranger.previewAt("new piece", List.of(carried), at);
        } else if (at == null && carriedTo != null) {
            draft.history().rollBack();
        }
        carriedTo = at;
    }

    /** Drops what is carried or dragged, and says whether there was any. */
    boolean cancel() {
        boolean busy = carried != null || drag != null;
        carried = null;
        carriedTo = null;
        endDrag();
        draft.history().rollBack();
        return busy;
    }

    /** The carried piece, or else the one under the pointer. */
    Optional<Scene.Placed> hovered() {
        Vector2f pixel = shell.controls().pointer();
        if (carried != null) {
            return draft.piece(carried.id());
        }
        return drag != null || shell.screen().covers(pixel) ? Optional.empty() : pieceAt(toUnits(pixel));
    }

    /** The box that is being dragged round pieces. */
    Optional<UiRectangle> box() {
        return Optional.ofNullable(box);
    }

    /** Where the handle that turns a piece is, in UI units. */
    Vec knob(Scene.Placed placed) {
        Body body = placed.body();
        double reach =
                body.sprite().height() / 2.0 / draft.level().scene().pixelsPerMetre() * camera.scale() + KNOB_GAP;
        return camera.toScreen(body.position())
                .plus(new Vec(-Math.sin(body.angle()), Math.cos(body.angle())).times(reach));
    }

    @Override
    public void pressed(int button, Vector2f pixel) {
        if (button == MouseInput.BUTTON_LEFT && carried != null) {
            putDown();
        } else if (!cancel()) {
            pressedAt = toUnits(pixel);
            travelled = false;
            drag = button != MouseInput.BUTTON_LEFT
                    ? panning()
                    : shell.controls().isShiftDown() ? selecting() : grab();
        }
    }

    private Consumer<Vec> grab() {
        Optional<Scene.Placed> turned =
                draft.selected().filter(placed -> knob(placed).minus(pressedAt).length() < KNOB_GRIP);
        if (turned.isPresent()) {
            return turning(turned.get().spec().centre());
        }
        Optional<Scene.Placed> piece = pieceAt(pressedAt);
        if (piece.isPresent()) {
            return moving(piece.get().spec());
        }
        draft.select(List.of());
        Vec offset = draft.level().sling().minus(camera.toWorld(pressedAt));
        return offset.length() < SLING_GRIP
                ? at -> arranger.previewSlingAt(camera.toWorld(at).plus(offset))
                : panning();
    }

    /** A click adds a piece to the selection or takes it out, and a drag adds those whose centres are in a box. */
    private Consumer<Vec> selecting() {
        List<BodySpec> before = draft.selectedSpecs();
        pieceAt(pressedAt).map(Scene.Placed::spec).ifPresent(piece -> {
            List<BodySpec> toggled = new ArrayList<>(before);
            if (!toggled.remove(piece)) {
                toggled.add(piece);
            }
            draft.select(toggled);
        });
        return at -> {
            Vec middle = at.plus(pressedAt).times(0.5);
            Vec size = at.minus(pressedAt);
            UiRectangle drawn = UiRectangle.around(middle.x(), middle.y(), Math.abs(size.x()), Math.abs(size.y()));
            box = drawn;
            draft.select(draft.level().scene().file().bodies().stream()
                    .filter(piece -> before.contains(piece) || drawn.contains(camera.toScreen(piece.centre())))
                    .toList());
        };
    }

    private Consumer<Vec> moving(BodySpec piece) {
        clicked = piece;
        List<BodySpec> pieces = new ArrayList<>(draft.selectedSpecs());
        if (!pieces.remove(piece)) {
            pieces.clear();
        }
        pieces.add(0, piece);
        draft.select(pieces);
        Vec offset = piece.centre().minus(camera.toWorld(pressedAt));
        return at -> arranger.previewAt("move", pieces, camera.toWorld(at).plus(offset));
    }

    private Consumer<Vec> turning(Vec pivot) {
        return at -> {
            Vec arm = camera.toWorld(at).minus(pivot);
            double step = arranger.isSnapping() ? Arranger.TURN_STEP : 1;
            arranger.previewTurned(step * Math.rint(Math.toDegrees(Math.atan2(-arm.x(), arm.y())) / step));
        };
    }

    private Consumer<Vec> panning() {
        Vec held = camera.toWorld(pressedAt);
        return at -> camera.dragBy(at.minus(camera.toScreen(held)));
    }

    /** A thin piece is found from just beside it too. */
    private Optional<Scene.Placed> pieceAt(Vec units) {
        List<Scene.Placed> pieces = draft.built().bodies();
        return Stream.of(Vec.ZERO, new Vec(0, 1), new Vec(0, -1), new Vec(1, 0), new Vec(-1, 0))
                .map(side -> camera.toWorld(units.plus(side.times(NEAR_MISS))))
                .flatMap(
                        point -> pieces.stream()
                                .filter(placed -> placed.body().contains(point))
                                .reduce((under, over) -> over)
                                .stream())
                .findFirst();
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        travelled |= toUnits(pixel).minus(pressedAt).length() > CLICK_SLOP;
        if (drag != null && travelled) {
            drag.accept(toUnits(pixel));
        }
    }

    @Override
    public void released(int button, Vector2f pixel) {
        if (drag != null) {
            if (clicked != null && !travelled) {
                draft.select(List.of(clicked));
            }
            endDrag();
            draft.history().commit();
        }
    }

    private void endDrag() {
        drag = null;
        box = null;
        clicked = null;
    }

    @Override
    public void wheeled(float notches) {
        camera.zoomBy(notches, toUnits(shell.controls().pointer()));
    }

    @Override
    public void interrupted() {
        if (drag != null) {
            cancel();
        }
    }

    private Vec toUnits(Vector2f pixel) {
        return new Vec(pixel.x, pixel.y).times(1 / shell.screen().scale());
    }
}
