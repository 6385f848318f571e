package baize.hall;

import baize.mesh.Bounds;
import baize.mesh.Vec3;

/**
 * Suits the lamps over the table to its size. A stored hall is laid out for {@link Room#TABLE}. Over another table a
 * lamp is as much wider as the table is longer, hangs a little higher or lower, and its beam covers the cloth as before.
 */
public final class LampFit {
    /** Metres: the length of rod that is assumed for a lamp that has been pushed up to the ceiling. */
    private static final double SHORTEST_DROP = 0.5;

    private LampFit() {}

    /** {@code hall} as it is shown round a table whose body fills {@code table}. */
    public static Hall applyTo(Hall hall, Bounds table) {
        if (table.max().equals(Room.TABLE.max())) {
            return hall;
        }
        return new Hall(hall.things().stream()
                .map(thing -> hangsOverTable(thing) ? fitted(thing, table) : thing)
                .toList());
    }

    private static boolean hangsOverTable(Thing thing) {
        Vec3 at = thing.transform().position();
        Vec3 corner = Room.TABLE.max();
        return thing.showsModel(Room.LAMP_MODEL)
                && Math.abs(at.x()) <= corner.x()
                && Math.abs(at.z()) <= corner.z()
                && at.y() > corner.y()
                && at.y() < Room.HEIGHT;
    }

    private static Thing fitted(Thing lamp, Bounds table) {
        double wider = table.size().z() / Room.TABLE.size().z();
        // Hung in full proportion, a small table's lamp would be in the players' way.
        double higher = Math.sqrt(wider);
        Vec3 at = lamp.transform().position();
        double height = table.max().y() + higher * (at.y() - Room.TABLE.max().y());
        // A lowered lamp is stretched, so that it still reaches the ceiling.
        double taller = 1 + Math.max(0, at.y() - height) / Math.max(SHORTEST_DROP, Room.HEIGHT - at.y());
        Vec3 scale = lamp.transform().scale();
        Transform transform = lamp.transform()
                .withPosition(new Vec3(wider * at.x(), height, wider * at.z()))
                .withScale(new Vec3(scaled(scale.x(), wider), scaled(scale.y(), taller), scaled(scale.z(), wider)));
        Light light = lamp.light();
        return lamp.withTransform(transform).withLight(light == null ? null : fitted(light, wider, higher));
    }

    private static Light fitted(Light light, double wider, double higher) {
        double spread = Math.tan(Math.toRadians(light.cone())) * wider / higher;
        return light.withCone(clamped(Math.toDegrees(Math.atan(spread)), Light.MIN_CONE, Light.MAX_CONE))
                .withRange(clamped(light.range() * wider, Light.MIN_RANGE, Light.MAX_RANGE));
    }

    private static double scaled(double scale, double factor) {
        return clamped(scale * factor, Transform.MIN_SCALE, Transform.MAX_SCALE);
    }

    private static double clamped(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
