package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Placed;
import baize.hall.Room;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds room for new things and copies where they belong, so that none arrives hidden inside another. Metres. */
final class Placement {
    private static final double GRID = 0.25;
    private static final double ELBOW_ROOM = 0.1;

    /** Between the places that are tried along a wall; between neighbours there or on a table; clear before a wall. */
    private static final double WALL_STEP = 0.05;

    private static final double GAP = 0.03;
    private static final double BEFORE_WALL = 0.3;

    private static final List<Double> OTHER_HEIGHTS = List.of(0.25, -0.25, 0.5, -0.5, 0.75, -0.75);

    private static final double CEILING_BEAMS = Room.HEIGHT - 0.3;
    private static final double ON_WALL = 0.4;
    private static final double LIGHT_HEIGHT = 2;
    private static final double LIGHT_SPACING = 0.6;

    /** The furniture that faces its own z axis. */
    private static final List<String> WITH_A_FRONT =
            List.of("armchair", "cabinet", "sofa", "stands", Room.ARCADE_MODEL);

    private final ThingGeometry geometry;
    private final List<Wall> walls;
    private final Surfaces surfaces;
    private final List<Placed> present;

    private record WallSpot(Wall wall, Transform place) {}

    Placement(Hall hall, ThingGeometry geometry) {
        this.geometry = geometry;
        walls = Wall.of(hall);
        surfaces = new Surfaces(hall.things().stream(), geometry);
        present = hall.visible().things().stream().map(geometry::placed).toList();
    }

    static Thing moved(Thing thing, Vec3 by) {
        Transform place = thing.transform();
        return thing.withTransform(place.withPosition(tidy(place.position().plus(by))));
    }

    /** Within the hall's reach, and rounded, since float bounds would leave a position such as 0.2499999. */
    static Vec3 tidy(Vec3 position) {
        return position.each(metres -> Snap.to(within(metres, -Transform.MAX_DISTANCE, Transform.MAX_DISTANCE), 1e-6));
    }

    /** {@code least} if the two cross. */
    static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }

    /** Whether something is as long as the room, like a floor or a wall, which a careless drag should not shift. */
    static boolean isFabric(Bounds bounds) {
        return bounds.size().x() >= 0.9 * Room.WIDTH || bounds.size().z() >= 0.9 * Room.LENGTH;
    }

    static boolean isOnWall(Thing thing) {
        Vec3 at = thing.transform().position();
        return Math.min(Room.WIDTH / 2 - Math.abs(at.x()), Room.LENGTH / 2 - Math.abs(at.z())) < ON_WALL;
    }

    Vec3 forLight(Vec3 near) {
        List<Vec3> lights = present.stream()
                .map(Placed::thing)
                .filter(thing -> thing.light() != null)
                .map(thing -> thing.transform().position())
                .toList();
        return nearestFree(
                        new Vec3(near.x(), LIGHT_HEIGHT, near.z()),
                        spot -> lights.stream()
                                .allMatch(light -> light.minus(spot).length() > LIGHT_SPACING))
                .orElse(new Vec3(near.x(), LIGHT_HEIGHT, near.z()));
    }

    /** The frame for something new, which is at the height that it wants. */
    Transform forNew(Grasp thing, Sight sight) {
        return Hanging.of(thing, walls, geometry)
                .filter(hanging -> Hanging.isMadeForWalls(thing))
                .flatMap(hanging -> onFreeWall(hanging, sight::shows, sight.foreground()))
                .orElseGet(() -> thing.single()
                        .filter(Placement::hasFront)
                        .map(piece -> facingTheRoom(piece, sight.foreground()))
                        .orElseGet(() -> clearOfOthers(thing, sight.foreground())));
    }

    private static boolean hasFront(Thing thing) {
        return WITH_A_FRONT.stream().anyMatch(thing::showsModel);
    }

    /** In the nearest free place, by whichever quarter turn has it look at the middle of the room from there. */
    private Transform facingTheRoom(Thing piece, Vec3 near) {
        return Stream.of(0, 90, 180, -90)
                .flatMap(turn -> {
                    Transform turned = piece.transform().withRotation(Vec3.UP.times(turn));
                    Vec3 front = turned.toAffine().zAxis();
                    Predicate<Vec3> inwards = spot ->
                            -spot.dot(front) >= Math.abs(spot.cross(front).y());
                    return clearOfOthers(Grasp.of(List.of(piece.withTransform(turned)), geometry), near, inwards)
                            .stream();
                })
                .min(Comparator.comparingDouble(
                        place -> place.position().minus(near).length()))
                .orElseGet(() -> clearOfOthers(Grasp.of(List.of(piece), geometry), near));
    }

    /** The frame for a copy: beside its original on the wall or the surface, or else in the nearest free place. */
    Transform forCopy(Grasp copy) {
        Vec3 origin = copy.frame().position();
        Vec3 near = origin.plus(GRID, 0, GRID);
        Optional<Transform> hung = Hanging.of(copy, walls, geometry)
                .filter(Hanging::hangs)
                .flatMap(hanging ->
                        onFreeWall(hanging, (wall, spot) -> hanging.wall().equals(Optional.of(wall)), origin));
        double bottom = copy.box().min().y();
        if (hung.isPresent()
                || bottom < Placed.FLAT
                || !surfaces.bear(copy.box().base())) {
            return hung.orElseGet(() -> clearOfOthers(copy, near));
        }
        return onSameSurface(copy).orElseGet(() -> {
            Grasp dropped = Grasp.of(copy.placed(copy.frameMoved(Vec3.DOWN.times(bottom))), geometry);
            return clearOfOthers(dropped, near);
        });
    }

    /** A preferred stretch before a nearer one, its own height before another, and in a full room where it hides least. */
    private Optional<Transform> onFreeWall(Hanging hanging, BiPredicate<Wall, Vec3> preferred, Vec3 near) {
        List<Bounds> taken = present.stream()
                .filter(other -> other.isSolid()
                        && !isFabric(other.box())
                        && other.box().max().y() > Placed.FLAT)
                .map(other -> other.box().grown(GAP))
                .toList();
        List<WallSpot> level = wallSpots(hanging, 0, preferred, near);
        BiFunction<List<WallSpot>, Double, Optional<WallSpot>> firstFree = (spots, clearance) -> spots.stream()
                .filter(spot -> taken.stream().noneMatch(hanging.claim(spot.wall, spot.place, clearance)::meets))
                .findFirst();
        return firstFree
                .apply(level, BEFORE_WALL)
                .or(() -> firstFree.apply(level, 0.0))
                .or(() -> OTHER_HEIGHTS.stream()
                        .flatMap(rise -> firstFree.apply(wallSpots(hanging, rise, preferred, near), 0.0).stream())
                        .findFirst())
                .or(() -> level.stream()
                        .min(Comparator.comparingDouble(
                                spot -> shared(hanging.claim(spot.wall, spot.place, 0), taken))))
                .map(WallSpot::place);
    }

    /** Cubic metres. */
    private static double shared(Bounds box, List<Bounds> others) {
        return others.stream()
                .filter(box::meets)
                .map(other ->
                        box.size().plus(other.size()).minus(box.union(other).size()))
                .mapToDouble(common -> common.x() * common.y() * common.z())
                .sum();
    }

    /** The best first. */
    private List<WallSpot> wallSpots(Hanging hanging, double rise, BiPredicate<Wall, Vec3> preferred, Vec3 near) {
        List<WallSpot> spots = new ArrayList<>();
        for (Wall wall : walls) {
            double half = Math.min(wall.halfLength(), Room.WIDTH);
            for (double along = -half; along <= half; along += WALL_STEP) {
                spots.add(new WallSpot(
                        wall, hanging.on(wall, new Vec3(along, hanging.anchor().y() + rise, 0), Snap.OFF)));
            }
        }
        Map<Boolean, List<WallSpot>> byPreference = spots.stream()
                .sorted(Comparator.comparingDouble(
                        spot -> spot.place.position().minus(near).length()))
                .collect(Collectors.partitioningBy(spot -> preferred.test(spot.wall, spot.place.position())));
        return Stream.of(true, false)
                .flatMap(first -> byPreference.getOrDefault(first, List.of()).stream())
                .toList();
    }

    private Optional<Transform> onSameSurface(Grasp copy) {
        Bounds box = copy.box();
        List<Bounds> beside = present.stream()
                .map(Placed::box)
                .filter(other -> !isFabric(other) && other.min().y() > box.min().y() - GAP)
                .toList();
        return grid(3, 3, box.size().x() + GAP, box.size().z() + GAP)
                .sorted(Comparator.comparingDouble(Vec3::length))
                .filter(slide -> surfaces.bear(box.base().plus(slide)))
                .filter(slide -> beside.stream().noneMatch(box.moved(slide)::meets))
                .findFirst()
                .map(copy::frameMoved);
    }

    /** At its own height, as close to {@code near} as there is room. What is on the floor steps onto a rug. */
    Transform clearOfOthers(Grasp grasp, Vec3 near) {
        Vec3 from = grasp.frame().position();
        return clearOfOthers(grasp, near, spot -> true)
                .orElseGet(() -> grasp.frameMoved(new Vec3(near.x() - from.x(), 0, near.z() - from.z())));
    }

    private Optional<Transform> clearOfOthers(Grasp grasp, Vec3 near, Predicate<Vec3> allowed) {
        Vec3 from = grasp.frame().position();
        Bounds own = grasp.box();
        List<Bounds> obstacles = present.stream()
                .map(Placed::claim)
                .filter(other ->
                        other.max().y() > Math.max(Placed.FLAT, own.min().y() - 1e-3))
                .filter(other -> other.min().y() <= own.max().y())
                // Nothing is kept away by the ceiling that it hangs from.
                .filter(other -> !(isFabric(other) && other.min().y() > CEILING_BEAMS))
                .map(other -> other.grown(ELBOW_ROOM))
                .toList();
        boolean standing = Math.abs(own.min().y()) < Placed.FLAT;
        return nearestFree(
                        new Vec3(near.x(), from.y(), near.z()),
                        allowed.and(spot -> obstacles.stream().noneMatch(own.moved(spot.minus(from))::meets)))
                .map(spot -> spot.minus(from))
                .map(slide -> grasp.frameMoved(slide.plus(
                        0,
                        standing
                                ? surfaces.floorAt(own.base().plus(slide))
                                        - own.min().y()
                                : 0,
                        0)));
    }

    private static Optional<Vec3> nearestFree(Vec3 near, Predicate<Vec3> free) {
        return grid((int) (Room.WIDTH / 2 / GRID) - 1, (int) (Room.LENGTH / 2 / GRID) - 1, GRID, GRID)
                .map(spot -> spot.plus(0, near.y(), 0))
                .sorted(Comparator.comparingDouble(spot -> spot.minus(near).length()))
                .filter(free)
                .findFirst();
    }

    /** Level points round the origin, so many steps to either side. */
    private static Stream<Vec3> grid(int across, int along, double stepAcross, double stepAlong) {
        return IntStream.rangeClosed(-across, across)
                .boxed()
                .flatMap(x ->
                        IntStream.rangeClosed(-along, along).mapToObj(z -> new Vec3(x * stepAcross, 0, z * stepAlong)));
    }
}
