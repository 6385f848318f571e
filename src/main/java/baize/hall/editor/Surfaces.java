package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Placed;
import baize.hall.Thing;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What there is to stand on in a hall, and what stands on what. Metres. */
final class Surfaces {
    /** How far something may be above or in a surface, and still rest on it. */
    private static final double TOUCH = 0.02;

    /** A surface is level where it is within this of the same height, this far to either side. */
    private static final double LEVEL = 0.008;

    /** Anything larger is furniture, which goes on the player's own shapes and models but not on the hall's. */
    private static final double SMALL = 0.55;

    private final ThingGeometry geometry;
    private final List<Placed> solids;

    /** Those of {@code things} that show. The floor is at y = 0 with or without them. */
    Surfaces(Stream<Thing> things, ThingGeometry geometry) {
        this.geometry = geometry;
        solids = things.filter(thing -> thing.shape() != null && !thing.hidden())
                .map(geometry::placed)
                .filter(solid -> !Placement.isFabric(solid.box()))
                .toList();
    }

    /** The pieces that stand on {@code carried}, and those that stand on them, from the lowest up. */
    static List<Grasp> ridersOf(List<Thing> carried, Hall hall, ThingGeometry geometry) {
        return ridersOf(
                carried,
                Selection.pieces(hall.things()).stream()
                        .map(piece -> Grasp.of(piece, geometry))
                        .toList(),
                geometry);
    }

    static List<Grasp> ridersOf(List<Thing> carried, List<Grasp> pieces, ThingGeometry geometry) {
        Set<String> ids = Set.copyOf(Selection.idsOf(carried));
        List<Grasp> waiting = pieces.stream()
                .filter(piece -> piece.box().min().y() > Placed.FLAT)
                .filter(piece -> piece.things().stream().noneMatch(thing -> thing.locked() || ids.contains(thing.id())))
                .toList();
        List<Grasp> riders = new ArrayList<>();
        for (List<Thing> bearers = carried; !bearers.isEmpty(); ) {
            Surfaces layer = new Surfaces(bearers.stream(), geometry);
            Map<Boolean, List<Grasp>> borne = waiting.stream()
                    .collect(Collectors.partitioningBy(
                            piece -> layer.bear(piece.box().base())));
            List<Grasp> found = borne.getOrDefault(true, List.of());
            waiting = borne.getOrDefault(false, List.of());
            riders.addAll(found);
            bearers = found.stream().flatMap(Grasp::all).toList();
        }
        return riders;
    }

    /** Whether something with its base at {@code foot} rests on one of these, or on the floor. */
    boolean bear(Vec3 foot) {
        return foot.y() - heightUnder(foot) < TOUCH;
    }

    /** Whether it rests on one of these, off the floor. */
    boolean holds(Vec3 foot) {
        return foot.y() > Placed.FLAT && bear(foot);
    }

    /** The height of the first surface from {@code point} down. */
    double heightUnder(Vec3 point) {
        Vec3 from = point.plus(0, TOUCH, 0);
        Bounds plumb = new Bounds(new Vec3(from.x(), 0, from.z()), from);
        return solids.stream()
                .filter(solid -> solid.box().meets(plumb))
                .mapToDouble(solid -> from.y() - geometry.distance(solid.thing(), from, Vec3.DOWN))
                .reduce(0, Math::max);
    }

    /** The height of the floor, or of a rug on it. */
    double floorAt(Vec3 point) {
        Vec3 from = new Vec3(point.x(), Placed.FLAT, point.z());
        return solids.stream()
                .filter(solid -> solid.box().max().y() < Placed.FLAT)
                .mapToDouble(rug -> from.y() - geometry.distance(rug.thing(), from, Vec3.DOWN))
                .reduce(0, Math::max);
    }

    /** The things above the floor that could hold something of this size. */
    List<Thing> holdersOf(Vec3 size) {
        boolean small = Math.max(size.y(), Math.max(size.x(), size.z())) <= SMALL;
        return solids.stream()
                .filter(solid -> solid.box().max().y() >= Placed.FLAT)
                .filter(solid -> solid.box().size().x() + TOUCH >= size.x()
                        && solid.box().size().z() + TOUCH >= size.z())
                .map(Placed::thing)
                .filter(thing -> small || !(thing.isTable() || thing.isBundledModel()))
                .toList();
    }

    /** Where a ray with a unit direction first meets a thing, if that is on a level surface. */
    Optional<Vec3> levelSpot(Thing holder, Vec3 origin, Vec3 direction) {
        double distance = geometry.distance(holder, origin, direction);
        if (!Double.isFinite(distance)) {
            return Optional.empty();
        }
        Vec3 spot = origin.plus(direction.times(distance));
        Vec3 aside = new Vec3(direction.x(), 0, direction.z()).unit().times(LEVEL);
        boolean level = Stream.of(spot.plus(aside), spot.minus(aside))
                .allMatch(near ->
                        Math.abs(geometry.distance(holder, near.plus(0, TOUCH, 0), Vec3.DOWN) - TOUCH) < LEVEL);
        return level ? Optional.of(spot) : Optional.empty();
    }
}
