package baize.pool.table;

import baize.mesh.Vec3;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;

/** The one place where the simulator's frame (a corner of the cloth, z up) meets the hall's (the floor, y up). */
public final class TableFrame {
    private TableFrame() {}

    /** Metres from the floor to the cloth. */
    public static double clothHeight(TableSpec table) {
        return table.height() - table.railHeight();
    }

    /** The point of the hall that is {@code z} above the cloth at (x, y). */
    public static Vec3 toWorld(TableSpec table, double x, double y, double z) {
        return directionToWorld(x - table.width() / 2, y - table.length() / 2, clothHeight(table) + z);
    }

    /** A velocity, an axis or any other direction, which has no origin. */
    public static Vec3 directionToWorld(double x, double y, double z) {
        return new Vec3(x, z, -y);
    }

    /** The point of the cloth under or over a point of the hall. */
    public static Point toTable(TableSpec table, Vec3 world) {
        return new Point(world.x() + table.width() / 2, table.length() / 2 - world.z());
    }
}
