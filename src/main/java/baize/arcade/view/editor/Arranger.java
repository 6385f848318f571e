package baize.arcade.view.editor;

import baize.arcade.game.Level;
import baize.arcade.game.Overlaps;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Scene;
import java.util.List;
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

    /** Shows the first piece at this place, and the others keeping their places beside it. */
    void previewAt(String label, List<BodySpec> pieces, Vec wanted) {
        previewResting(label, shifted(pieces, onGrid(wanted).minus(pieces.get(0).centre())), DRAG_REACH);
    }

    void previewSlingAt(Vec wanted) {
        Vec at = onGrid(new Vec(wanted.x(), Math.max(Level.LOWEST_SLING, wanted.y())));
        draft.preview("move of the sling", now -> now.with(now.scene().withSling(at)));
    }

    /** Shows the one selected piece at this angle. */
    void previewTurned(double degrees) {
        draft.history().rollBack();
        draft.selected().ifPresent(placed -> previewTurn(List.of(placed.spec().turnedTo(degrees))));
    }

    /** The selection turns as one, about the middle of its pieces. */
    void turnBy(double degrees) {
        draft.history().rollBack();
        List<BodySpec> pieces = draft.selectedSpecs();
        Vec pivot = pieces.stream()
                .map(piece -> piece.centre().times(1.0 / pieces.size()))
                .reduce(Vec.ZERO, Vec::plus);
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        previewTurn(pieces.stream()
                .map(piece -> {
                    Vec arm = piece.centre().minus(pivot);
                    return piece.turnedTo(piece.angle() + degrees)
                            .movedTo(pivot.plus(arm.times(cos)).plus(new Vec(-arm.y(), arm.x()).times(sin)));
                })
                .toList());
        draft.history().commit();
    }

    /** What rested on something still does. */
    private void previewTurn(List<BodySpec> turned) {
        previewResting("turn", turned, shiftToRest(draft.selection(), RESTING).isPresent() ? TURN_REACH : 0);
    }

    /** Moves the selection by one step of the grid, and leaves it there even if it rests on nothing. */
    void nudge(Vec direction) {
        draft.editSelected("nudge", piece -> piece.movedTo(piece.centre().plus(direction.times(GRID))));
    }

    /** The copy stands to the right of its original. */
    void duplicate() {
        List<BodySpec> pieces = draft.selectedSpecs();
        if (!pieces.isEmpty()) {
            double width = extent(draft.selection(), new Vec(1, 0)) + extent(draft.selection(), new Vec(-1, 0));
            add("duplicate", pieces, pieces.get(0).centre().plus(new Vec(width + 2 * GRID, 0)));
        }
    }

    /** Adds pieces in one step, with the first at this place, and selects them. */
    void add(String label, List<BodySpec> like, Vec at) {
        List<BodySpec> pieces = draft.asNew(like);
        if (!pieces.isEmpty()) {
            previewAt(label, pieces, at);
            draft.history().commit();
            draft.select(pieces);
        }
    }

    /** Loose pieces rise out of the ground from any depth. A fixed one may be meant to stay half buried. */
    private void previewResting(String label, List<BodySpec> pieces, double reach) {
        draft.previewPieces(label, pieces);
        List<Scene.Placed> shown = draft.pieces(Draft.idsOf(pieces));
        boolean rises = draft.level().isEarthbound() && pieces.stream().noneMatch(BodySpec::isStatic);
        shiftToRest(shown, rises ? Math.max(reach, extent(shown, new Vec(0, -1)) + GRID) : reach)
                .ifPresent(shift -> draft.previewPieces(label, shifted(pieces, shift)));
    }

    private Optional<Vec> shiftToRest(List<Scene.Placed> pieces, double reach) {
        Vec down = draft.level().gravity();
        return snapping && down.length() > 0
                ? Overlaps.shiftToRest(
                        pieces.stream().map(Scene.Placed::body).toList(),
                        down,
                        reach,
                        draft.built().world())
                : Optional.empty();
    }

    /** How far the pieces' boxes reach from the origin along an axis, in metres. */
    private double extent(List<Scene.Placed> pieces, Vec axis) {
        Scene scene = draft.level().scene();
        return pieces.stream()
                .map(Scene.Placed::body)
                .mapToDouble(body -> body.position().dot(axis)
                        + Math.abs(scene.halfSize(body).dot(axis)))
                .max()
                .orElse(0);
    }

    private static List<BodySpec> shifted(List<BodySpec> pieces, Vec shift) {
        return pieces.stream()
                .map(piece -> piece.movedTo(piece.centre().plus(shift)))
                .toList();
    }

    private Vec onGrid(Vec wanted) {
        double slingX = draft.level().sling().x();
        Vec at = new Vec(
                Math.max(slingX - FURTHEST, Math.min(slingX + FURTHEST, wanted.x())),
                Math.max(draft.level().scene().hasGround() ? 0 : -1, Math.min(FURTHEST, wanted.y())));
        return snapping ? new Vec(Math.rint(at.x() / GRID), Math.rint(at.y() / GRID)).times(GRID) : at;
    }
}
