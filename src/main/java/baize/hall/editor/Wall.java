package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Room;
import baize.hall.Thing;
import baize.mesh.Affine;
import baize.mesh.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * The inner face of an upright wall. Its own axes run along it, up, and out into the room. Metres and degrees.
 *
 * @param foot the middle of its lower edge
 */
record Wall(Vec3 foot, double turn, double halfLength) {
    private static final String MODEL = "wall";

    /** Those that show, wherever the player has put them. */
    static List<Wall> of(Hall hall) {
        return hall.things().stream()
                .filter(thing -> thing.showsModel(MODEL) && !thing.hidden())
                .map(Thing::transform)
                .filter(place -> place.rotation().x() == 0 && place.rotation().z() == 0)
                .map(place -> new Wall(
                        place.position(), place.rotation().y(), place.scale().x() * Room.WIDTH / 2))
                .toList();
    }

    Affine axes() {
        return Affine.IDENTITY.turned(0, turn, 0).moved(foot);
    }

    /** A point of the hall in the wall's own axes. */
    Vec3 local(Vec3 point) {
        return axes().inverse().point(point);
    }

    boolean faces(Vec3 point) {
        return local(point).z() > 0;
    }

    /** Where a ray meets the face from the front, at any height. */
    Optional<Vec3> met(Vec3 origin, Vec3 direction) {
        double distance = -local(origin).z() / direction.dot(axes().zAxis());
        return Optional.of(origin.plus(direction.times(distance)))
                .filter(point ->
                        faces(origin) && distance > 0 && Math.abs(local(point).x()) <= halfLength);
    }
}
