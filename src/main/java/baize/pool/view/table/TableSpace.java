package baize.pool.view.table;

import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.table.PocketHole;
import baize.pool.table.TableFrame;
import com.jme3.math.Vector3f;

/** Between the simulator's doubles, measured from the table's corner, and the engine's world. */
public final class TableSpace {
    private TableSpace() {}

    /** {@code z} is the height above the cloth. */
    public static Vector3f toWorld(TableSpec table, double x, double y, double z) {
        return Vectors.toEngine(TableFrame.toWorld(table, x, y, z));
    }

    public static Vector3f toWorld(TableSpec table, Point point, double z) {
        return toWorld(table, point.x(), point.y(), z);
    }

    public static Vector3f direction(double x, double y, double z) {
        return Vectors.toEngine(TableFrame.directionToWorld(x, y, z));
    }

    /** The centre of a ball that rests at this place. */
    public static Vector3f ballCentre(TableSpec table, Point place) {
        return toWorld(table, place, table.ballRadius());
    }

    /** The level unit direction of a heading. */
    public static Vector3f ahead(double heading) {
        return direction(Math.cos(heading), Math.sin(heading), 0);
    }

    /** The unit direction from the cue's tip to its butt. */
    public static Vector3f towardsButt(Strike strike) {
        return ahead(strike.heading())
                .multLocal((float) -Math.cos(strike.elevation()))
                .setY((float) Math.sin(strike.elevation()));
    }

    public static Point toTable(TableSpec table, Vector3f world) {
        return TableFrame.toTable(table, Vectors.fromEngine(world));
    }

    /** The middle of a pocket's hole, as it is drawn. */
    public static Point hole(TableSpec table, Pocket pocket) {
        Vec3 plan = PocketHole.of(table, table.pocket(pocket)).centre();
        return new Point(plan.x() + table.width() / 2, plan.y() + table.length() / 2);
    }
}
