package baize.voxel.view;

import baize.hall.Opening;
import baize.hall.Room;
import baize.mesh.Vec3;
import baize.voxel.world.ClubHouse;
import baize.voxel.world.Face;
import baize.voxel.world.HallPlot;
import baize.voxel.world.Sun;
import java.util.List;
import java.util.stream.Stream;

/**
 * One outer wall of the hall, as seen from outside: across from its middle, up from the floor, and out from it. Whatever
 * is put on it leaves its holes free.
 *
 * @param distance from the middle of the house
 */
record Facade(PatchMeshBuilder patches, Face side, double distance, List<Opening> openings) {
    private static final double PORCH_SHADE = 0.5;

    private record Rectangle(double left, double right, double bottom, double top) {
        /** The strips to either side of a hole, and under and over it. */
        Stream<Rectangle> round(Opening hole) {
            if (hole.right() <= left || hole.left() >= right || hole.top() <= bottom || hole.bottom() >= top) {
                return Stream.of(this);
            }
            double from = Math.max(left, hole.left());
            double to = Math.min(right, hole.right());
            return Stream.of(
                            new Rectangle(left, from, bottom, top),
                            new Rectangle(to, right, bottom, top),
                            new Rectangle(from, to, bottom, hole.bottom()),
                            new Rectangle(from, to, hole.top(), top))
                    .filter(strip -> strip.right > strip.left && strip.top > strip.bottom);
        }
    }

    /** The wall on one side, with those of the hall's openings that are in it. */
    static Facade of(PatchMeshBuilder patches, Face side, List<Opening> all) {
        return new Facade(
                patches,
                side,
                Room.OUTER_WALL,
                all.stream()
                        .filter(opening -> ClubHouse.turned(opening.outward()).dot(side.normal()) > 0)
                        .toList());
    }

    /** The same side of the attic, which stands out over the wall. */
    static Facade ofAttic(PatchMeshBuilder patches, Face side) {
        return new Facade(patches, side, HallPlot.HALF_WIDTH, List.of());
    }

    Vec3 at(double across, double up, double out) {
        return right().times(across).plus(side.normal().times(distance + out)).plus(0, HallPlot.FLOOR + up, 0);
    }

    Vec3 right() {
        return Vec3.UP.cross(side.normal());
    }

    /** The wall's two faces. The inner one shows only where the player has taken a wall of the room away. */
    void masonry(SurfaceLook coat, double thickness) {
        for (Rectangle piece : piecesOf(-distance, distance, 0, HallPlot.WALL_HEIGHT)) {
            face(inLight(coat, 0), piece.left, piece.right, piece, 0);
            face(coat.shaded(1), piece.right, piece.left, piece, -thickness);
        }
    }

    /** A box against the wall. */
    void board(SurfaceLook coat, double left, double right, double bottom, double top, double depth) {
        for (Rectangle piece : piecesOf(left, right, bottom, top)) {
            box(coat, at(piece.left, piece.bottom, 0), at(piece.right, piece.top, depth));
        }
    }

    void box(SurfaceLook coat, Vec3 from, Vec3 to) {
        patches.box(inLight(coat, from.y() - HallPlot.FLOOR), from, to);
    }

    void picture(SurfaceLook coat, double left, double right, double bottom, double top, double out) {
        patches.picture(
                coat, at(left, bottom, out), right().times(right - left), Vec3.UP.times(top - bottom), side.normal());
    }

    private void face(SurfaceLook coat, double from, double to, Rectangle rows, double out) {
        patches.polygon(
                coat,
                at(from, rows.bottom, out),
                at(to, rows.bottom, out),
                at(to, rows.top, out),
                at(from, rows.top, out));
    }

    /** There is no sun on the north and east, and little under the porch. */
    private SurfaceLook inLight(SurfaceLook coat, double up) {
        boolean underPorch = side == Face.SOUTH && up < HallPlot.WALL_HEIGHT;
        return coat.shaded(side.normal().dot(Sun.DIRECTION) < 0 ? 1 : underPorch ? PORCH_SHADE : 0);
    }

    private List<Rectangle> piecesOf(double left, double right, double bottom, double top) {
        List<Rectangle> pieces = List.of(new Rectangle(left, right, bottom, top));
        for (Opening hole : openings) {
            if (hole.kind() != Opening.Kind.PICTURE) {
                pieces = pieces.stream().flatMap(piece -> piece.round(hole)).toList();
            }
        }
        return pieces;
    }
}
