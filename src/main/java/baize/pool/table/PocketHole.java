package baize.pool.table;

import baize.mesh.Affine;
import baize.mesh.Outline;
import baize.mesh.Vec3;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;

/**
 * The hole that a pocket makes in the cloth: an ellipse whose near edge is the simulator's gate.
 *
 * @param centre in plan: from the middle of the table, x to the right and y to the foot
 * @param axis the unit direction into the pocket, in plan
 */
public record PocketHole(Vec3 centre, Vec3 axis, double halfDepth, double halfWidth) {
    /** Metres. A deeper side pocket would leave no rail behind it. */
    private static final double DEEPEST_SIDE_HOLE = 0.047;

    private static final int SEGMENTS = 32;

    public static PocketHole of(TableSpec table, PocketSpec pocket) {
        Vec3 gate = inPlan(table, pocket.gate().middle());
        Vec3 axis = inPlan(table, pocket.holeCentre()).minus(gate).unit();
        double radius = pocket.holeRadius();
        double halfDepth = pocket.pocket().isSide() ? Math.min(radius, DEEPEST_SIDE_HOLE) : radius;
        return new PocketHole(gate.plus(axis.times(halfDepth)), axis, halfDepth, radius);
    }

    static Vec3 inPlan(TableSpec table, Point point) {
        return new Vec3(point.x() - table.width() / 2, point.y() - table.length() / 2, 0);
    }

    /** The unit direction across the pocket, in plan. */
    public Vec3 across() {
        return new Vec3(-axis.y(), axis.x(), 0);
    }

    Outline outline() {
        return Outline.ellipse(halfDepth, halfWidth, SEGMENTS)
                .transformed(new Affine(axis, across(), new Vec3(0, 0, 1), centre));
    }
}
