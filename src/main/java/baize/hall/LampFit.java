package baize.hall;

import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.List;

/**
 * Suits the lights over the table to another table than {@link Room#TABLE}. The hall's one lamp becomes the table's kind
 * of lamp, and keeps its light, its finishes and how far it was raised. A lamp that the player has moved, turned, scaled
 * or copied stays what it is, and grows with the table. Any other spot light that shines down on the table stays where
 * it is. Each beam covers the cloth as before.
 */
final class LampFit {
    /** Metres: the length of rod that is assumed for a lamp that has been pushed up to the ceiling. */
    private static final double SHORTEST_DROP = 0.5;

    /** Metres off the table's middle, and cosine of the tilt, within which a lamp hangs as it came. */
    private static final double CENTRED = 0.1;

    private static final double SQUARE = 0.999;

    /** The cosine of the greatest tilt of a light that shines down. */
    private static final double DOWNWARD = 0.7;

    private LampFit() {}

    /** {@code hall} as it is shown round a table whose body fills {@code table}. */
    static Hall applyTo(Hall hall, Bounds table, LampKind kind) {
        List<Thing> lamps = hall.things().stream().filter(LampFit::isTableLamp).toList();
        boolean exchanges = kind != LampKind.SHADES
                && lamps.size() == 1
                && hangsAsItCame(lamps.get(0).transform());
        double wider = table.size().z() / Room.TABLE.size().z();
        return new Hall(hall.things().stream()
                .map(thing -> {
                    if (isTableLamp(thing)) {
                        return exchanges ? exchanged(thing, kind) : grown(thing, table, wider);
                    }
                    return shinesDownOnTable(thing) ? withBeamFitted(thing, wider, 1) : thing;
                })
                .toList());
    }

    private static boolean isTableLamp(Thing thing) {
        return thing.showsModel(Room.LAMP_MODEL)
                && isOverTable(thing.transform().position());
    }

    private static boolean shinesDownOnTable(Thing thing) {
        Light light = thing.light();
        return light != null
                && light.kind() == Light.Kind.SPOT
                && isOverTable(thing.transform().position())
                && thing.transform().direction().dot(Vec3.DOWN) > DOWNWARD;
    }

    private static boolean isOverTable(Vec3 at) {
        Vec3 corner = Room.TABLE.max();
        return Math.abs(at.x()) <= corner.x()
                && Math.abs(at.z()) <= corner.z()
                && at.y() > corner.y()
                && at.y() < Room.HEIGHT;
    }

    private static boolean hangsAsItCame(Transform place) {
        return place.scale().equals(Vec3.ONE)
                && Math.hypot(place.position().x(), place.position().z()) < CENTRED
                && place.direction().dot(Vec3.DOWN) > SQUARE
                && Math.abs(place.toAffine().direction(new Vec3(0, 0, 1)).z()) > SQUARE;
    }

    private static Thing exchanged(Thing lamp, LampKind kind) {
        double height = kind.height() + lamp.transform().position().y() - LampKind.SHADES.height();
        Transform place = Transform.at(0, height, 0).withScale(new Vec3(1, stretch(kind.height(), height), 1));
        return lamp.withShape(new Shape.Model(kind.model())).withTransform(place);
    }

    private static Thing grown(Thing lamp, Bounds table, double wider) {
        // Hung in full proportion, a small table's lamp would be in the players' way.
        double higher = Math.sqrt(wider);
        Vec3 at = lamp.transform().position();
        double height = table.max().y() + higher * (at.y() - Room.TABLE.max().y());
        double taller = stretch(at.y(), height);
        Transform transform = lamp.transform()
                .withPosition(new Vec3(wider * at.x(), height, wider * at.z()))
                .scaled(new Vec3(wider, taller, wider));
        return withBeamFitted(lamp.withTransform(transform), wider, higher);
    }

    /** How much taller a lamp must be to reach the ceiling still, when it goes from one height to another. */
    private static double stretch(double from, double to) {
        return 1 + Math.max(0, from - to) / Math.max(SHORTEST_DROP, Room.HEIGHT - from);
    }

    private static Thing withBeamFitted(Thing thing, double wider, double higher) {
        Light light = thing.light();
        if (light == null) {
            return thing;
        }
        double spread = Math.tan(Math.toRadians(light.cone())) * wider / higher;
        return thing.withLight(
                light.withCone(clamped(Math.toDegrees(Math.atan(spread)), Light.MIN_CONE, Light.MAX_CONE))
                        .withRange(clamped(light.range() * wider, Light.MIN_RANGE, Light.MAX_RANGE)));
    }

    private static double clamped(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
