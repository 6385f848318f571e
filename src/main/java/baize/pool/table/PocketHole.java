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
    /** Metres from the gate to the back of the pocket. A deeper one would leave no rail behind a side pocket. */
    private static final double DEPTH = 0.096;

    private static final int SEGMENTS = 32;

    public static PocketHole of(TableSpec table, PocketSpec pocket) {
        Vec3 gate = inPlan(table, pocket.gate().middle());
        Vec3 axis = inPlan(table, pocket.holeCentre()).minus(gate).unit();
        return new PocketHole(gate.plus(axis.times(DEPTH / 2)), axis, DEPTH / 2, pocket.holeRadius());
    }

    static Vec3 inPlan(TableSpec table, Point point) {
        return new Vec3(point.x() - table.width() / 2, point.y() - table.length() / 2, 0);
    }

    /** The unit direction across the pocket, in plan. */
    public Vec3 across() {
        return new Vec3(-axis.y(), axis.x(), 0);
    }

    /** The point farthest from the gate, in plan. */
    Vec3 back() {
        return centre.plus(axis.times(halfDepth));
    }

    Outline outline() {
        return Outline.ellipse(halfDepth, halfWidth, SEGMENTS)
                .transformed(new Affine(axis, across(), new Vec3(0, 0, 1), centre));
    }
}
