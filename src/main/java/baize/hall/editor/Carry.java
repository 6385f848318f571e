package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.LampKind;
import baize.hall.Room;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import com.jme3.math.Vector2f;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A drag by the body, with snapping. The base of what is carried keeps its place beside the pointer, and is set down on
 * whatever is seen there: a level surface, a wall if it can hang, or else the floor. It gives way to what is
 * there already. Metres.
 */
final class Carry implements Drags.Drag {
    /** How near the ceiling something must reach to hang from it. */
    private static final double CEILING = 0.15;

    /** How far the panelling stands out from a wall, and how high up it a picture is lifted off the floor. */
    private static final double PANELLING = 0.07;

    private static final double LIFTED = 0.3;

    private static final Vec3 ACROSS = new Vec3(1, 0, 0);
    private static final Vec3 ALONG = new Vec3(0, 0, 1);

    private final Grasp grasp;
    private final ThingGeometry geometry;
    private final Surfaces surfaces;
    private final Obstacles obstacles;
    private final List<Wall> walls;
    private final Optional<Hanging> hanging;
    private final List<Thing> holders;
    private final Vector2f offset;

    /** What hid the base when the drag began. It does not jump onto those until it has come out from behind them. */
    private final List<Thing> inFront;

    private Carry(Grasp grasp, Hall hall, ThingGeometry geometry, ScreenProjection seen, Vector2f from) {
        this.grasp = grasp;
        this.geometry = geometry;
        Set<String> carried = grasp.all().map(Thing::id).collect(Collectors.toSet());
        surfaces = new Surfaces(hall.things().stream().filter(thing -> !carried.contains(thing.id())), geometry);
        obstacles = new Obstacles(grasp, hall, geometry);
        walls = Wall.of(hall);
        hanging = Hanging.of(grasp, walls, geometry);
        holders = surfaces.holdersOf(grasp.box().size());
        Vec3 base = hanging.filter(Hanging::hangs)
                .map(Hanging::anchor)
                .orElse(grasp.box().base());
        offset = seen.toScreen(base).orElse(from).subtract(from);
        Vec3 sight = base.minus(seen.eye());
        inFront = new ArrayList<>(holders.stream()
                .filter(holder -> geometry.distance(holder, seen.eye(), sight.unit()) < sight.length() - PANELLING)
                .toList());
    }

    /** Empty for what has no place on a surface or a wall: a bare light, a ceiling lamp, several things in the air. */
    static Optional<Drags.Drag> of(
            Grasp grasp, Hall hall, ThingGeometry geometry, ScreenProjection seen, Vector2f from) {
        Carry carry = new Carry(grasp, hall, geometry, seen, from);
        boolean falls =
                grasp.single().filter(thing -> LampKind.of(thing).isEmpty()).isPresent()
                        && grasp.box().max().y() < Room.HEIGHT - CEILING;
        boolean solid = grasp.things().stream().anyMatch(thing -> thing.shape() != null);
        boolean settles = Hanging.isMadeForWalls(grasp)
                ? carry.hanging.isPresent() && !carry.walls.isEmpty()
                : falls
                        || carry.hanging.isPresent()
                        || carry.surfaces.bear(grasp.box().base());
        return solid && settles ? Optional.of(carry) : Optional.empty();
    }

    @Override
    public Optional<Transform> to(Vector2f pointer, ScreenProjection lens, Snap snap) {
        Vector2f base = pointer.add(offset);
        Vec3 ray = lens.ray(base);
        if (Hanging.isMadeForWalls(grasp)) {
            return onWall(lens.eye(), ray, snap, Double.NEGATIVE_INFINITY);
        }
        return onSurface(lens.eye(), ray)
                .or(() -> onWall(lens.eye(), ray, snap, LIFTED))
                .or(() -> lens.onPlane(base, Vec3.ZERO, Vec3.UP).flatMap(spot -> onFreeFloor(spot, snap)));
    }

    private Optional<Transform> onSurface(Vec3 eye, Vec3 ray) {
        inFront.removeIf(holder -> !Double.isFinite(geometry.distance(holder, eye, ray)));
        return holders.stream()
                .filter(holder -> !inFront.contains(holder))
                .flatMap(holder -> surfaces.levelSpot(holder, eye, ray).map(spot -> Map.entry(holder, spot)).stream())
                .filter(met -> met.getValue().y() + grasp.box().size().y() < Room.HEIGHT)
                .min(Comparator.comparingDouble(met -> met.getValue().minus(eye).length()))
                .flatMap(met -> on(met.getKey(), met.getValue()));
    }

    private Optional<Transform> on(Thing holder, Vec3 spot) {
        Vec3 move = spot.minus(grasp.box().base());
        return obstacles.nearestClear(
                grasp.frameMoved(move),
                ACROSS,
                ALONG,
                slide -> Optional.of(grasp.frameMoved(move.plus(slide)))
                        .filter(place -> surfaces.bear(spot.plus(slide))),
                other -> !other.id().equals(holder.id()));
    }

    private Optional<Transform> onWall(Vec3 eye, Vec3 ray, Snap snap, double lowest) {
        return hanging.flatMap(picture -> walls.stream()
                .flatMap(wall -> wall.met(eye, ray).map(spot -> Map.entry(wall, spot)).stream())
                .min(Comparator.comparingDouble(met -> met.getValue().minus(eye).length()))
                .filter(met -> met.getValue().y() > lowest)
                .flatMap(met -> onFreeWall(picture, met.getKey(), met.getValue(), snap)));
    }

    private Optional<Transform> onFreeWall(Hanging picture, Wall wall, Vec3 spot, Snap snap) {
        Transform wanted = picture.on(wall, wall.local(spot), snap);
        Vec3 anchor = picture.anchorAt(wall, wanted);
        return obstacles.nearestClear(
                wanted,
                wall.axes().direction(ACROSS).unit(),
                Vec3.UP,
                slide -> Optional.of(picture.on(wall, wall.local(anchor.plus(slide)), Snap.OFF)),
                other -> true);
    }

    private Optional<Transform> onFreeFloor(Vec3 spot, Snap snap) {
        Transform wanted = onFloor(spot, snap);
        Vec3 base =
                grasp.box().base().plus(wanted.position().minus(grasp.frame().position()));
        return obstacles.nearestClear(
                wanted, ACROSS, ALONG, slide -> Optional.of(onFloor(base.plus(slide), Snap.OFF)), other -> true);
    }

    private Transform onFloor(Vec3 spot, Snap snap) {
        Bounds box = grasp.box();
        Vec3 at = grasp.frame().position();
        Vec3 wanted = at.plus(spot.minus(box.base()));
        double across = indoors(
                snap.length(wanted.x()) - at.x(), box.min().x(), box.max().x(), Room.WIDTH);
        double along = indoors(
                snap.length(wanted.z()) - at.z(), box.min().z(), box.max().z(), Room.LENGTH);
        double floor = surfaces.floorAt(box.base().plus(across, 0, along));
        return grasp.frameMoved(new Vec3(across, floor - box.min().y(), along));
    }

    /** As much of a slide as takes a span no further into the walls than it is. */
    private static double indoors(double slide, double from, double to, double room) {
        double half = room / 2 - PANELLING;
        return Placement.within(slide, Math.min(0, -half - from), Math.max(0, half - to));
    }
}
