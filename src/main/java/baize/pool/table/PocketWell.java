package baize.pool.table;

import baize.mesh.Affine;
import baize.mesh.Vec3;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.TableSpec;
import java.util.List;

/**
 * The room inside a pocket: an upright cylinder that is clear from its floor up to the slate. Lengths are in metres.
 *
 * @param floor the middle of its floor, in the hall's frame
 * @param top the height of the cloth above the hall's floor
 */
public record PocketWell(Vec3 floor, double radius, double top) {
    /** From the cloth to the floor, in ball radii: two layers of balls, and shallow enough to be seen into. */
    private static final double DEPTH_RADII = 4.1;

    /** In ball radii. Three balls lie side by side in a circle of 2.155. */
    private static final double CUP_RADII = 2.18;

    private static final double NET_RADII = 1.5;

    public static PocketWell of(TableSpec table, PocketSpec pocket) {
        PocketHole hole = PocketHole.of(table, pocket);
        double radius = table.ballRadius() * (TableKind.of(table).hasNets() ? NET_RADII : CUP_RADII);
        // A cup spreads under the slate, where there is room for it.
        Vec3 plan = hole.at(hole.depth() - radius, 0);
        double top = TableFrame.clothHeight(table);
        return new PocketWell(Plan.raised(plan, top - DEPTH_RADII * table.ballRadius()), radius, top);
    }

    /** Where the centres of potted balls lie, in the order that they fill. All are below the cloth, and none overlap. */
    public List<Vec3> restingPlaces(double ballRadius) {
        Vec3 lowest = floor.plus(0, ballRadius, 0);
        Vec3 outward = new Vec3(floor.x(), 0, floor.z()).unit();
        double abreast = 2 * ballRadius / Math.sqrt(3);
        if (abreast + ballRadius > radius) {
            double aside = radius - ballRadius;
            double rise = Math.sqrt(4 * ballRadius * ballRadius - aside * aside);
            return List.of(lowest, lowest.plus(outward.times(aside)).plus(0, rise, 0));
        }
        Vec3 back = outward.times(abreast);
        return List.of(
                lowest.plus(back),
                lowest.plus(Affine.IDENTITY.turned(0, 120, 0).direction(back)),
                lowest.plus(Affine.IDENTITY.turned(0, 240, 0).direction(back)),
                lowest.plus(0, Math.sqrt(4 * ballRadius * ballRadius - abreast * abreast), 0));
    }
}
