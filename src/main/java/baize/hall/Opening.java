package baize.hall;

import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * A door or a window in one of the four walls, in metres. It is measured as it is seen from outside: across from the
 * wall's middle, and up from the floor.
 *
 * @param outward the wall's normal, in the hall's frame
 * @param lip how far from the middle of the room it begins
 */
public record Opening(Kind kind, Vec3 outward, double left, double right, double bottom, double top, double lip) {
    /** What an opening lets through. */
    public enum Kind {
        DOORWAY,
        WINDOW,
        /** A window that shows the player's own picture, and so is no hole. */
        PICTURE
    }

    /** Where the default hall has its door. A hall with no door that can be walked through gets this one. */
    static final Opening PLAIN_DOORWAY = new Opening(
            Kind.DOORWAY,
            new Vec3(0, 0, -1),
            -Room.DOOR_X - Room.DOOR_WIDTH / 2,
            -Room.DOOR_X + Room.DOOR_WIDTH / 2,
            0,
            Room.DOOR_HEIGHT,
            Room.LENGTH / 2 - 0.07);

    /** The cosine of the angle by which a thing may be out of true. */
    private static final double SQUARE = 0.998;

    /** How far before or behind a wall's face a thing still counts as set into it. */
    private static final double SET_IN = 0.15;

    /** What a doorway needs, to be walked through. */
    private static final double LEAST_WIDTH = 0.8;

    private static final double LEAST_HEIGHT = 1.85;
    private static final double HIGHEST_SILL = 0.15;

    /** Panelling and mouldings stand this far out from a wall. */
    private static final double RELIEF = 0.15;

    /** The opening that a rectangle of a thing's own x-y plane makes, if the thing stands square in a wall. */
    static Optional<Opening> of(Kind kind, Thing thing, Bounds rectangle) {
        Affine place = thing.transform().toAffine();
        Vec3 back = place.zAxis().unit().times(-1);
        var outward = new Vec3(Math.rint(back.x()) + 0.0, 0, Math.rint(back.z()) + 0.0);
        double upright = place.yAxis().unit().y();
        boolean level = kind == Kind.DOORWAY
                ? upright > SQUARE
                : Math.max(Math.abs(upright), Math.abs(place.xAxis().unit().y())) > SQUARE;
        if (!level
                || outward.length() != 1
                || back.dot(outward) < SQUARE
                || Math.abs(place.origin().dot(outward) - Room.WIDTH / 2) > SET_IN) {
            return Optional.empty();
        }
        Bounds box = rectangle.transformed(place);
        Vec3 across = Vec3.UP.cross(outward);
        double middle = box.centre().dot(across);
        double half = Math.abs(box.size().dot(across)) / 2;
        var opening = new Opening(
                kind,
                outward,
                Math.max(middle - half, -Room.WIDTH / 2),
                Math.min(middle + half, Room.WIDTH / 2),
                kind == Kind.DOORWAY && box.min().y() < HIGHEST_SILL
                        ? 0
                        : Math.max(0, box.min().y()),
                Math.min(box.max().y(), Room.HEIGHT),
                box.centre().dot(outward));
        return Optional.of(opening).filter(Opening::isOfUse);
    }

    public double middle() {
        return (left + right) / 2;
    }

    /** A point of the hall's frame; {@code out} counts from the middle of the room. */
    public Vec3 at(double across, double up, double out) {
        return Vec3.UP.cross(outward).times(across).plus(outward.times(out)).plus(0, up, 0);
    }

    /** What it takes out of the wall, from the panelling to the open air. */
    Bounds hole() {
        return Bounds.around(List.of(
                at(left, bottom, Math.min(lip, Room.WIDTH / 2) - RELIEF), at(right, top, Room.OUTER_WALL + RELIEF)));
    }

    private boolean isOfUse() {
        return kind == Kind.DOORWAY
                ? bottom == 0 && right - left >= LEAST_WIDTH && top >= LEAST_HEIGHT
                : right > left && top > bottom;
    }
}
