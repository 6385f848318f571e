package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Room;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Finds room for new things, so that none arrives hidden inside another. Metres. */
final class Placement {
    private static final double GRID = 0.25;
    private static final double ELBOW_ROOM = 0.1;

    /** Anything lower is a floor or a rug, and can be stood on. */
    private static final double FLAT = 0.06;

    private static final double ON_WALL = 0.4;
    private static final double LIGHT_HEIGHT = 2;
    private static final double LIGHT_SPACING = 0.6;

    private final Function<Thing, Bounds> worldBounds;

    Placement(Function<Thing, Bounds> worldBounds) {
        this.worldBounds = worldBounds;
    }

    static Thing moved(Thing thing, Vec3 by) {
        Vec3 to = thing.transform().position().plus(by);
        return thing.withTransform(thing.transform().withPosition(new Vec3(tidy(to.x()), tidy(to.y()), tidy(to.z()))));
    }

    /** Within the hall's reach, and rounded, since float bounds would leave a position such as 0.2499999. */
    private static double tidy(double metres) {
        return Snap.to(Math.max(-Transform.MAX_DISTANCE, Math.min(Transform.MAX_DISTANCE, metres)), 1e-6);
    }

    /** Whether something is as long as the room, like a floor or a wall, which a careless drag should not shift. */
    static boolean isFabric(Bounds bounds) {
        return bounds.size().x() >= 0.9 * Room.WIDTH || bounds.size().z() >= 0.9 * Room.LENGTH;
    }

    static boolean isOnWall(Thing thing) {
        Vec3 at = thing.transform().position();
        return Math.min(Room.WIDTH / 2 - Math.abs(at.x()), Room.LENGTH / 2 - Math.abs(at.z())) < ON_WALL;
    }

    static Vec3 forLight(Hall hall, Vec3 near) {
        List<Vec3> lights = hall.things().stream()
                .filter(thing -> thing.light() != null)
                .map(thing -> thing.transform().position())
                .toList();
        return nearestFree(
                new Vec3(near.x(), LIGHT_HEIGHT, near.z()),
                spot -> lights.stream().allMatch(light -> light.minus(spot).length() > LIGHT_SPACING));
    }

    /** A copy moved to the nearest free place at its own height. */
    Thing beside(Hall hall, Thing copy) {
        Vec3 origin = copy.transform().position();
        return clearOfOthers(hall, copy, origin.plus(GRID, 0, GRID));
    }

    /** {@code thing} at its own height, as close to {@code near} as there is room. */
    Thing clearOfOthers(Hall hall, Thing thing, Vec3 near) {
        Vec3 from = thing.transform().position();
        Bounds own = worldBounds.apply(thing);
        List<Bounds> obstacles = hall.things().stream()
                .map(worldBounds)
                .filter(other -> other.max().y() > Math.max(FLAT, own.min().y() - 1e-3))
                .filter(other -> other.min().y() <= own.max().y())
                .map(other -> other.grown(ELBOW_ROOM))
                .toList();
        Vec3 spot = nearestFree(new Vec3(near.x(), from.y(), near.z()), candidate -> {
            Vec3 min = own.min().plus(candidate.minus(from));
            Vec3 max = own.max().plus(candidate.minus(from));
            return obstacles.stream()
                    .noneMatch(other -> min.x() < other.max().x()
                            && max.x() > other.min().x()
                            && min.z() < other.max().z()
                            && max.z() > other.min().z());
        });
        return moved(thing, spot.minus(from));
    }

    /** {@code near} itself if the room is full. */
    private static Vec3 nearestFree(Vec3 near, Predicate<Vec3> free) {
        List<Vec3> spots = new ArrayList<>();
        int across = (int) (Room.WIDTH / 2 / GRID) - 1;
        int along = (int) (Room.LENGTH / 2 / GRID) - 1;
        for (int x = -across; x <= across; x++) {
            for (int z = -along; z <= along; z++) {
                spots.add(new Vec3(x * GRID, near.y(), z * GRID));
            }
        }
        spots.sort(Comparator.comparingDouble(spot -> spot.minus(near).length()));
        return spots.stream().filter(free).findFirst().orElse(near);
    }
}
