package baize.arcade.view.editor;

import baize.arcade.game.Level;
import baize.arcade.game.Overlaps;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Scene;
import java.util.Optional;

/** Places, moves and turns pieces. With snapping they keep to a grid, and come to rest on what is just beneath them. */
final class Arranger {
    static final double TURN_STEP = 15;
    // Metres.
    private static final double GRID = 0.05;
    private static final double DRAG_REACH = 0.4;
    private static final double TURN_REACH = 1.6;
    private static final double RESTING = 0.03;
    private static final double FURTHEST = 70;

    private final Draft draft;
    private boolean snapping = true;

    Arranger(Draft draft) {
        this.draft = draft;
    }

    boolean isSnapping() {
        return snapping;
    }

    void toggleSnapping() {
        snapping = !snapping;
    }

    void previewAt(String label, BodySpec piece, Vec wanted) {
        previewResting(label, piece.movedTo(onGrid(wanted)), DRAG_REACH);
    }

    void previewSlingAt(Vec wanted) {
        Vec at = onGrid(new Vec(wanted.x(), Math.max(Level.LOWEST_SLING, wanted.y())));
        draft.preview("move of the sling", now -> now.with(now.scene().withSling(at)));
    }

    /** A piece that rested on something still does. */
    void previewTurned(double degrees) {
        draft.history().rollBack();
        draft.selected().ifPresent(placed -> {
            boolean rested = restingPlace(placed, RESTING).isPresent();
            previewResting("turn", placed.spec().turnedTo(degrees), rested ? TURN_REACH : 0);
        });
    }

    void turnBy(double degrees) {
        draft.history().rollBack();
        draft.selected().ifPresent(placed -> previewTurned(placed.spec().angle() + degrees));
        draft.history().commit();
    }

    /** The copy stands to the right of its original. */
    void duplicate() {
        draft.selected().ifPresent(placed -> {
            double width = 2 * draft.level().scene().halfSize(placed.body()).x();
            add("duplicate", placed.spec(), placed.spec().centre().plus(new Vec(width + 2 * GRID, 0)));
        });
    }

    /** Adds a piece in one step, and selects it. */
    void add(String label, BodySpec like, Vec at) {
        draft.asNew(like).ifPresent(piece -> {
            previewAt(label, piece, at);
            draft.history().commit();
            draft.select(piece.id());
        });
    }

    private void previewResting(String label, BodySpec piece, double reach) {
        draft.previewPiece(label, piece);
        draft.piece(piece.id())
                .flatMap(placed -> restingPlace(placed, reach))
                .ifPresent(at -> draft.previewPiece(label, piece.movedTo(at)));
    }

    private Optional<Vec> restingPlace(Scene.Placed placed, double reach) {
        Vec down = draft.level().gravity();
        return snapping && down.length() > 0
                ? Overlaps.restingPlace(
                        placed.body(), down, reach, draft.built().world())
                : Optional.empty();
    }

    private Vec onGrid(Vec wanted) {
        double slingX = draft.level().sling().x();
        Vec at = new Vec(
                Math.max(slingX - FURTHEST, Math.min(slingX + FURTHEST, wanted.x())),
                Math.max(draft.level().scene().hasGround() ? 0 : -1, Math.min(FURTHEST, wanted.y())));
        return snapping ? new Vec(Math.rint(at.x() / GRID), Math.rint(at.y() / GRID)).times(GRID) : at;
    }
}
