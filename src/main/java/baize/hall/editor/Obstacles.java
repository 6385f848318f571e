package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Placed;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What something that is carried must not be set down in. Things are taken as the boxes round them. Metres. */
final class Obstacles {
    /** How far two boxes may reach into each other and only touch. */
    private static final double TOUCH = 0.005;
    /** How far something is pushed aside at most, and the number of places that are tried along each direction. */
    private static final double FURTHEST = 1.5;

    private static final int MOST_TRIED = 12;
    /** More things than this are taken as one box. */
    private static final int MOST_APART = 8;

    private final Grasp grasp;
    private final ThingGeometry geometry;
    private final List<Placed> others;

    /** Leaves out what {@code grasp} overlaps where it is, so that nothing jumps when it is picked up. */
    Obstacles(Grasp grasp, Hall hall, ThingGeometry geometry) {
        this.grasp = grasp;
        this.geometry = geometry;
        List<Bounds> own = boxesAt(grasp.frame());
        others = solidsBeside(grasp, hall, geometry)
                .filter(other -> !overlaps(own, other.box()))
                .toList();
    }

    /** Something that {@code grasp} is stuck in where it is. */
    static Optional<Thing> overlapping(Grasp grasp, Hall hall, ThingGeometry geometry) {
        List<Bounds> own = boxesOf(grasp.things(), geometry);
        return solidsBeside(grasp, hall, geometry)
                .filter(other -> overlaps(own, other.box())
                        && !new Surfaces(Stream.of(other.thing()), geometry)
                                .holds(grasp.box().base()))
                .map(Placed::thing)
                .findFirst();
    }

    /**
     * {@code wanted} if that is clear, or else the nearest place beside whatever is in the way.
     *
     * @param first with {@code second}, the unit directions in which it can give way
     * @param settle where it comes to rest after such a slide, if it can
     * @param inTheWay false for what it is being set down on
     */
    Optional<Transform> nearestClear(
            Transform wanted,
            Vec3 first,
            Vec3 second,
            Function<Vec3, Optional<Transform>> settle,
            Predicate<Thing> inTheWay) {
        List<Bounds> own = boxesAt(wanted);
        List<Bounds> near = others.stream()
                .filter(other -> inTheWay.test(other.thing()))
                .map(Placed::box)
                .filter(box -> overlaps(own, box.grown(FURTHEST)))
                .toList();
        Predicate<Transform> clear = place -> {
            Vec3 slide = wanted.position().minus(place.position());
            return near.stream().noneMatch(box -> overlaps(own, box.moved(slide)));
        };
        if (clear.test(wanted)) {
            return Optional.of(wanted);
        }
        List<Vec3> sideways = slidesAlong(second, own, near);
        return slidesAlong(first, own, near).stream()
                .flatMap(slide -> sideways.stream().map(slide::plus))
                .sorted(Comparator.comparingDouble(Vec3::length))
                .flatMap(slide -> settle.apply(slide).stream())
                .filter(clear)
                .findFirst();
    }

    /** No slide, and the shortest of those that leave one of {@code own} flush with one of {@code near}. */
    private static List<Vec3> slidesAlong(Vec3 way, List<Bounds> own, List<Bounds> near) {
        Stream<Double> flush = own.stream()
                .flatMap(box -> near.stream().flatMap(other -> {
                    double apart = other.centre().minus(box.centre()).dot(way);
                    double touching = box.size().plus(other.size()).dot(way.each(Math::abs)) / 2;
                    return Stream.of(apart - touching, apart + touching);
                }));
        return Stream.concat(Stream.of(0.0), flush)
                .filter(metres -> Math.abs(metres) <= FURTHEST)
                .distinct()
                .sorted(Comparator.comparingDouble(Math::abs))
                .limit(MOST_TRIED)
                .map(way::times)
                .toList();
    }

    private List<Bounds> boxesAt(Transform place) {
        return boxesOf(grasp.carrying(List.of()).placed(place), geometry);
    }

    /** A rug has none, since it slides under everything. */
    private static List<Bounds> boxesOf(List<Thing> things, ThingGeometry geometry) {
        List<Bounds> boxes = solids(things.stream(), geometry).map(Placed::box).toList();
        return (boxes.size() > MOST_APART ? boxes.stream().reduce(Bounds::union).stream() : boxes.stream()).toList();
    }

    private static Stream<Placed> solidsBeside(Grasp grasp, Hall hall, ThingGeometry geometry) {
        Set<String> carried = grasp.all().map(Thing::id).collect(Collectors.toSet());
        return solids(hall.things().stream().filter(thing -> !carried.contains(thing.id())), geometry);
    }

    private static Stream<Placed> solids(Stream<Thing> things, ThingGeometry geometry) {
        return things.filter(thing -> thing.shape() != null && !thing.hidden())
                .map(geometry::placed)
                .filter(solid ->
                        !Placement.isFabric(solid.box()) && solid.box().max().y() > Placed.FLAT);
    }

    private static boolean overlaps(List<Bounds> own, Bounds other) {
        return own.stream().anyMatch(other.grown(-TOUCH)::meets);
    }
}
