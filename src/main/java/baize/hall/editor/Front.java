package baize.hall.editor;

import baize.hall.HallAssets;
import baize.hall.HallTable;
import baize.hall.Part;
import baize.hall.Room;
import baize.hall.Thing;
import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.List;

/** The side from which things are seen best. */
final class Front {
    /** The sides of a closed surface cancel out. One that keeps this share of its area is open at the back. */
    private static final double OPEN = 0.3;
    /** Metres from a wall within which a thing stands against it. */
    private static final double BY_THE_WALL = 0.6;

    private Front() {}

    /** A unit direction out of their front, or zero if they look well from anywhere. */
    static Vec3 of(List<Thing> things, HallAssets assets, HallTable table) {
        Vec3 sum = things.stream()
                .filter(thing -> !thing.isTable())
                .map(thing -> of(thing, assets.parts(thing.shape(), table)))
                .reduce(Vec3.ZERO, Vec3::plus);
        return sum.length() < 0.5 ? Vec3.ZERO : sum.unit();
    }

    private static Vec3 of(Thing thing, List<Part> parts) {
        Affine place = thing.transform().toAffine();
        Vec3 facing = Vec3.ZERO;
        double area = 0;
        for (Part part : parts) {
            for (int triangle = 0; !part.twoSided() && triangle < part.mesh().triangleCount(); triangle++) {
                Vec3 face = part.mesh().areaOf(triangle);
                facing = facing.plus(face);
                area += face.length();
            }
        }
        if (facing.length() > OPEN * area) {
            return place.forNormals().direction(facing).unit();
        }
        Bounds box = HallAssets.boundsOf(parts).transformed(place);
        return new Vec3(
                inward(box.min().x(), box.max().x(), Room.WIDTH),
                0,
                inward(box.min().z(), box.max().z(), Room.LENGTH));
    }

    /** Along one axis of the room: 1 or -1 away from the wall that a span is by, and 0 by neither or both. */
    private static int inward(double from, double to, double room) {
        return (from < BY_THE_WALL - room / 2 ? 1 : 0) - (to > room / 2 - BY_THE_WALL ? 1 : 0);
    }
}
