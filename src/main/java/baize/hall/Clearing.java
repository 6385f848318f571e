package baize.hall;

import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Puts aside what is in the way of a table and of the cueing room round it. A piece of furniture, with all that is joined
 * to it, slides to a free place, by a wall if it can. One that finds none, or does not stand on the floor, is left out, but
 * its light stays. The door and the arcade cabinet always get a place, and the floor before them is kept free.
 */
final class Clearing {
    /** Metres beyond the rails that a cue sweeps, and above them. */
    static final double CUEING_ROOM = 1.3;

    private static final double HEADROOM = 0.35;

    /** Metres between the places that are tried, and the least between two pieces. */
    private static final double STEP = 0.1;

    private static final double GAP = 0.04;

    /** The metres that a piece will slide to get one metre nearer to a wall. */
    private static final double WALL_PULL = 1.5;

    /** More pieces than this would only crowd the walls. The largest go first. */
    private static final int MOST_MOVED = 40;

    private final Bounds table;
    private final List<Placed> staying;
    private final Map<String, Optional<Thing>> changes = new HashMap<>();

    /** Things that move as one. */
    private record Piece(List<Placed> members, Bounds box, Bounds claim) {
        static Piece of(List<Placed> members) {
            return new Piece(
                    members,
                    members.stream().map(Placed::box).reduce(Bounds::union).orElseThrow(),
                    members.stream().map(Placed::claim).reduce(Bounds::union).orElseThrow());
        }

        boolean has(Predicate<Placed> kind) {
            return members.stream().anyMatch(kind);
        }
    }

    private Clearing(Hall hall, Bounds table, HallAssets assets) {
        this.table = table;
        staying = new ArrayList<>(hall.things().stream()
                .map(thing -> Placed.of(thing, assets))
                .filter(placed -> !placed.isSetting())
                .toList());
    }

    /** {@code hall} with room made for a table whose body fills {@code table}. */
    static Hall applyTo(Hall hall, Bounds table, HallAssets assets) {
        var clearing = new Clearing(hall, table, assets);
        clearing.clear();
        return new Hall(hall.things().stream()
                .flatMap(thing -> clearing.changes.getOrDefault(thing.id(), Optional.of(thing)).stream())
                .toList());
    }

    private void clear() {
        List<Piece> pieces = takeUp(placed -> isInTheWay(placed.box()) && !isLampOverTable(placed));
        pieces.sort(Comparator.comparing((Piece piece) -> !piece.has(Placed::isWayOut))
                .thenComparingDouble(piece -> -piece.box.size().length()));
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            Optional<Vec3> slide =
                    i < MOST_MOVED && piece.has(Placed::standsOnFloor) ? slideAmong(staying, piece) : Optional.empty();
            if (slide.isPresent()) {
                setDown(piece, slide.get());
            } else if (piece.has(Placed::isWayOut)) {
                squeezeIn(piece);
            } else {
                leaveOut(piece);
            }
        }
    }

    private boolean isInTheWay(Bounds box) {
        return box.min().y() < table.max().y() + HEADROOM && box.levelDistanceTo(table) < CUEING_ROOM;
    }

    /** However low the player has hung it. */
    private boolean isLampOverTable(Placed placed) {
        return LampKind.of(placed.thing()).isPresent()
                && placed.box().min().y() > table.max().y();
    }

    /** Lifts out each solid thing that is chosen, with all that is joined to it. Nothing takes a wall along. */
    private List<Piece> takeUp(Predicate<Placed> chosen) {
        List<Piece> pieces = new ArrayList<>();
        for (Placed first :
                staying.stream().filter(Placed::isSolid).filter(chosen).toList()) {
            if (!staying.remove(first)) {
                continue;
            }
            List<Placed> members = new ArrayList<>(List.of(first));
            for (int i = 0; i < members.size(); i++) {
                Placed member = members.get(i);
                List<Placed> joined = staying.stream()
                        .filter(other -> other.isJoinedTo(member) && !isLampOverTable(other))
                        .filter(other -> !other.isWall())
                        .toList();
                staying.removeAll(joined);
                members.addAll(joined);
            }
            pieces.add(Piece.of(members));
        }
        return pieces;
    }

    /** The best way for a piece to slide that takes it out of the way, inside the room and clear of {@code others}. */
    private Optional<Vec3> slideAmong(List<Placed> others, Piece piece) {
        // A wall runs into the walls at its ends wherever it stands.
        List<Bounds> obstacles = others.stream()
                .filter(other -> other.isSolid() && !(other.isWall() && piece.has(Placed::isWall)))
                .map(other -> other.claim().grown(GAP))
                .toList();
        return slidesWithinRoom(piece.claim)
                .filter(slide -> !isInTheWay(piece.box.moved(slide)))
                .sorted(Comparator.comparingDouble(
                        slide -> slide.length() + WALL_PULL * gapToWall(piece.box.moved(slide))))
                .filter(slide -> obstacles.stream().noneMatch(piece.claim.moved(slide)::meets))
                .findFirst();
    }

    /** Gives a way out the place of other furniture. It stays where it is only if it is too large for any place. */
    private void squeezeIn(Piece piece) {
        Predicate<Placed> unyielding = placed -> placed.isWall() || placed.isWayOut();
        Vec3 slide =
                slideAmong(staying.stream().filter(unyielding).toList(), piece).orElse(Vec3.ZERO);
        takeUp(unyielding.negate().and(placed -> placed.box().meets(piece.claim.moved(slide))))
                .forEach(this::leaveOut);
        setDown(piece, slide);
    }

    private void setDown(Piece piece, Vec3 slide) {
        for (Placed member : piece.members) {
            Placed moved = member.moved(slide);
            staying.add(moved);
            changes.put(moved.thing().id(), Optional.of(moved.thing()));
        }
    }

    private void leaveOut(Piece piece) {
        for (Placed member : piece.members) {
            Thing thing = member.thing();
            if (member.isWayOut()) {
                staying.add(member);
            } else {
                changes.put(thing.id(), thing.light() == null ? Optional.empty() : Optional.of(thing.withShape(null)));
            }
        }
    }

    private static Stream<Vec3> slidesWithinRoom(Bounds box) {
        List<Double> along =
                slidesWithin(Room.LENGTH / 2, box.min().z(), box.max().z());
        return slidesWithin(Room.WIDTH / 2, box.min().x(), box.max().x()).stream()
                .flatMap(x -> along.stream().map(z -> new Vec3(x, 0, z)));
    }

    /** The steps along one axis that keep a span within {@code half} of the middle, and always that of staying put. */
    private static List<Double> slidesWithin(double half, double from, double to) {
        List<Double> slides = new ArrayList<>(List.of(0.0));
        if (to - from < 2 * half) {
            for (long step = (long) Math.ceil((-half - from) / STEP); step * STEP <= half - to; step++) {
                slides.add(step * STEP);
            }
        }
        return slides;
    }

    private static double gapToWall(Bounds box) {
        double across = Room.WIDTH / 2 - Math.max(box.max().x(), -box.min().x());
        double along = Room.LENGTH / 2 - Math.max(box.max().z(), -box.min().z());
        return Math.max(0, Math.min(across, along));
    }
}
