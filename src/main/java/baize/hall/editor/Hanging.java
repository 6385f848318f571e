package baize.hall.editor;

import baize.hall.Placed;
import baize.hall.Room;
import baize.hall.Shape;
import baize.hall.Transform;
import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How something would hang on any wall: with its back to it, between the panelling and the cornice. Metres. */
final class Hanging {
    private static final Set<String> WALL_MODELS = Set.of(
            "clock",
            "cue-rack",
            "dartboard",
            "painting",
            "poster",
            "sconce",
            "scoreboard",
            Room.DOOR_MODEL,
            Room.WINDOW_MODEL);

    private static final double PANELLING_TOP = 1.17;
    private static final double CORNICE = 3.02;
    private static final double CORNER = 0.1;

    /** How far the back of something that hangs may be from the wall, and how far its front. */
    private static final double TOUCH = 0.04;

    private static final double DEEPEST = 0.6;

    /** A picture of the player's own is no deeper than this, nor than a third of its width and height. */
    private static final double THIN = 0.2;

    private final Grasp grasp;
    private final @Nullable Wall own;
    private final double turn;

    /** The box round it, from its frame's position and along the axes of its wall. */
    private final Bounds reach;

    private Hanging(Grasp grasp, @Nullable Wall own, double turn, Bounds reach) {
        this.grasp = grasp;
        this.own = own;
        this.turn = turn;
        this.reach = reach;
    }

    /** Empty unless it is made for a wall, is as thin as a picture, or hangs on a wall already. */
    static Optional<Hanging> of(Grasp grasp, List<Wall> walls, ThingGeometry geometry) {
        boolean raised = grasp.box().min().y() > Placed.FLAT;
        for (Wall wall : walls) {
            Bounds reach = reach(grasp, wall.turn(), geometry);
            Bounds onWall = reach.moved(wall.local(grasp.frame().position()));
            boolean touches = Math.abs(onWall.min().z()) < TOUCH
                    && Math.abs(onWall.centre().x()) < wall.halfLength();
            if (touches && onWall.max().z() < DEEPEST && (raised || isMadeForWalls(grasp))) {
                return Optional.of(new Hanging(grasp, wall, wall.turn(), reach));
            }
        }
        double facing = grasp.frame().rotation().y();
        return Stream.of(facing, facing + 90)
                .map(turn -> new Hanging(grasp, null, turn, reach(grasp, turn, geometry)))
                .filter(loose -> loose.isThin() || (grasp.single().isPresent() && isMadeForWalls(grasp)))
                .findFirst();
    }

    static boolean isMadeForWalls(Grasp grasp) {
        return grasp.things().stream()
                .allMatch(thing -> thing.shape() instanceof Shape.Model model && WALL_MODELS.contains(model.key()));
    }

    /** Whether it is on a wall now. */
    boolean hangs() {
        return own != null;
    }

    Optional<Wall> wall() {
        return Optional.ofNullable(own);
    }

    /** The middle of the lower edge of its back. */
    Vec3 anchor() {
        return anchor(turn, grasp.frame());
    }

    /** Its anchor once it is on {@code wall} with its frame at {@code place}. */
    Vec3 anchorAt(Wall wall, Transform place) {
        return anchor(wall.turn(), place);
    }

    private Vec3 anchor(double facing, Transform place) {
        return Affine.IDENTITY.turned(0, facing, 0).moved(place.position()).point(anchorFromFrame());
    }

    /** Its frame, with the anchor as near as it fits to {@code spot}, which is in the wall's own axes. */
    Transform on(Wall wall, Vec3 spot, Snap snap) {
        Vec3 wanted = spot.minus(anchorFromFrame());
        double end = wall.halfLength() - CORNER;
        double along = Placement.within(
                snap.length(wanted.x()),
                -end - reach.min().x(),
                end - reach.max().x());
        double bottom = grasp.box().min().y();
        boolean fitting = hangs() || isMadeForWalls(grasp);
        double lowest = (fitting ? Math.min(bottom, PANELLING_TOP) : PANELLING_TOP)
                - reach.min().y();
        double height = fitting && bottom < Placed.FLAT
                ? lowest
                : Placement.within(
                        snap.length(wanted.y()), lowest, CORNICE - reach.max().y());
        Transform frame = grasp.frame();
        return frame.withPosition(Placement.tidy(
                        wall.axes().point(new Vec3(along, height, -reach.min().z()))))
                .withRotation(Drags.turnedAlong(frame.rotation(), Vec3.UP.times(turn), Vec3.UP.times(wall.turn())));
    }

    /** The box that it fills with its frame at {@code place}, and {@code clearance} more before it. */
    Bounds claim(Wall wall, Transform place, double clearance) {
        return new Bounds(reach.min(), reach.max().plus(0, 0, clearance))
                .transformed(Affine.IDENTITY.turned(0, wall.turn(), 0).moved(place.position()));
    }

    private Vec3 anchorFromFrame() {
        return new Vec3(reach.centre().x(), reach.min().y(), reach.min().z());
    }

    private boolean isThin() {
        Vec3 size = reach.size();
        return size.z() < Math.min(THIN, Math.min(size.x(), size.y()) / 3) && size.y() < CORNICE - PANELLING_TOP;
    }

    private static Bounds reach(Grasp grasp, double turn, ThingGeometry geometry) {
        Affine toWall =
                Affine.IDENTITY.moved(grasp.frame().position().times(-1)).turned(0, -turn, 0);
        return grasp.things().stream()
                .map(thing -> geometry.localBounds(thing)
                        .transformed(thing.transform().toAffine().then(toWall)))
                .reduce(Bounds::union)
                .orElseThrow();
    }
}
