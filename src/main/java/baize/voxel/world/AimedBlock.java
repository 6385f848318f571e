package baize.voxel.world;

import baize.mesh.Vec3;
import java.util.Optional;

/** The block that the player looks at, and the face through which the line of sight enters it. */
public record AimedBlock(Cell cell, Face face) {
    /** How far the player can dig and build, in blocks. */
    public static final double REACH = 6;

    /** Within {@link #REACH}. */
    public static Optional<AimedBlock> find(SolidBlocks solids, Vec3 eye, Vec3 gaze) {
        return find(solids, eye, gaze, REACH);
    }

    /** Follows a unit {@code gaze} from cell to cell, across whichever boundary comes first. */
    public static Optional<AimedBlock> find(SolidBlocks solids, Vec3 eye, Vec3 gaze, double reach) {
        Cell cell = Cell.containing(eye);
        while (true) {
            double toX = toBoundary(cell.x() - eye.x(), gaze.x());
            double toY = toBoundary(cell.y() - eye.y(), gaze.y());
            double toZ = toBoundary(cell.z() - eye.z(), gaze.z());
            Face entered;
            if (Math.min(toX, Math.min(toY, toZ)) > reach) {
                return Optional.empty();
            } else if (toX <= toY && toX <= toZ) {
                entered = gaze.x() > 0 ? Face.WEST : Face.EAST;
            } else if (toY <= toZ) {
                entered = gaze.y() > 0 ? Face.DOWN : Face.UP;
            } else {
                entered = gaze.z() > 0 ? Face.NORTH : Face.SOUTH;
            }
            cell = new Cell(cell.x() - entered.dx(), cell.y() - entered.dy(), cell.z() - entered.dz());
            if (solids.isSolid(cell.x(), cell.y(), cell.z())) {
                return Optional.of(new AimedBlock(cell, entered));
            }
        }
    }

    /** Where a new block would go. */
    public Cell inFront() {
        return cell.beside(face);
    }

    private static double toBoundary(double cellStart, double direction) {
        return direction == 0 ? Double.POSITIVE_INFINITY : (direction > 0 ? cellStart + 1 : cellStart) / direction;
    }
}
