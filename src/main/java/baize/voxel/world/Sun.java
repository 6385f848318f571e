package baize.voxel.world;

import baize.mesh.Vec3;
import java.util.LinkedHashSet;
import java.util.Set;

/** The sun, or at night the moon, low in the south-west, and the blocks that it reaches. It never moves, so shadows are baked. */
public final class Sun {
    /** The unit vector towards the sun, 22 degrees above the horizon. */
    public static final Vec3 DIRECTION = new Vec3(-0.70, 0.375, 0.608).unit();

    /** Rays from different points of a cell, whose disagreement softens a shadow's edge. */
    static final int RAYS = 4;

    private static final Vec3[] STARTS = {
        new Vec3(0.2, 0.15, 0.4), new Vec3(0.6, 0.45, 0.2), new Vec3(0.8, 0.3, 0.6), new Vec3(0.4, 0.6, 0.8)
    };

    /** A ray ends inside the grid's margin, even from a column beside the chunk. */
    private static final double RAY_LENGTH = (BlockGrid.MARGIN - 2) / -DIRECTION.x();

    private static final double RAY_STEP = 0.5;

    private static final Cell[][] PATHS = paths();

    private Sun() {}

    /** A bit for each layer of a column from which this ray meets a block. All 64 layers are traced at once. */
    static long blocked(BlockGrid grid, int column, int ray) {
        long blocked = 0;
        for (Cell step : PATHS[ray]) {
            blocked |= grid.shading[column + step.x() * BlockGrid.SIDE + step.z()] >>> step.y();
        }
        return blocked;
    }

    private static Cell[][] paths() {
        Cell[][] paths = new Cell[RAYS][];
        for (int ray = 0; ray < RAYS; ray++) {
            Set<Cell> crossed = new LinkedHashSet<>();
            for (double t = 0; t < RAY_LENGTH; t += RAY_STEP) {
                crossed.add(Cell.containing(STARTS[ray].plus(DIRECTION.times(t))));
            }
            crossed.remove(new Cell(0, 0, 0));
            paths[ray] = crossed.toArray(Cell[]::new);
        }
        return paths;
    }
}
