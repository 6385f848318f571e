package baize.hall;

import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.BoxCut;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a body can go in a hall: a disc that slides round the walls, and round the triangles of whatever stands between
 * its shins and its eyes. Furniture that bars every way from outside to the table or a cabinet gives way, at the place
 * where there is least of it. Points are in the hall's frame.
 */
public final class FloorPlan {
    /** The body's, in metres. */
    public static final double RADIUS = 0.24;

    private static final double CELL = 0.05;

    /** The plan runs this far from the middle, which leaves a path round the house. */
    private static final double REACH = Room.OUTER_WALL + 0.75;

    private static final int SIDE = (int) Math.round(2 * REACH / CELL);

    /** What is lower is stepped over, and what is higher is passed under. */
    private static final Bounds IN_THE_WAY = new Bounds(
            new Vec3(-Room.OUTER_WALL, 0.25, -Room.OUTER_WALL), new Vec3(Room.OUTER_WALL, 1.75, Room.OUTER_WALL));

    /** A way counts only if it has this much room either side of its middle. One that is made has more. */
    private static final double CLEARANCE = RADIUS + CELL;

    private static final double MADE_CLEARANCE = RADIUS + 3 * CELL;

    /** A way ends this near to what it leads to. */
    private static final double ARM = 0.6;

    private static final int PUSHES = 4;
    private static final double SQUEEZE = 0.01;
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final List<Opening> doorways;
    private final BitSet walls = new BitSet();
    private final BitSet furniture = new BitSet();

    /** For each cell, the fewest cramped cells on a way to it from outside, and the cell before it on that way. */
    private final int[] cramped = new int[SIDE * SIDE];

    private final int[] previous = new int[SIDE * SIDE];

    public FloorPlan(OpenHall open) {
        doorways = open.doorways();
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            Vec3 point = middleOf(cell);
            walls.set(cell, isInWall(point) && doorwayAt(point).isEmpty());
        }
        for (Thing thing : open.hall().things()) {
            Affine place = thing.transform().toAffine();
            for (Part part : open.partsOf(thing)) {
                if (part.mesh().bounds().transformed(place).meets(IN_THE_WAY)) {
                    trace(BoxCut.inside(part.mesh().transformed(place), IN_THE_WAY));
                }
            }
        }
        findWays();
        makeWayTo(open.table().body());
        open.cabinets().forEach(this::makeWayTo);
    }

    /** Whether a point is within the outer faces of the walls. */
    public static boolean isInHouse(Vec3 point) {
        return fromMiddle(point) < Room.OUTER_WALL;
    }

    /** Along the floor; 0 within the box. */
    public static double distance(Vec3 point, Bounds box) {
        return box.levelDistanceTo(Bounds.at(point));
    }

    /** The height of the lintel over a point, or infinity outside the doorways. */
    public double headroom(Vec3 point) {
        return doorwayAt(point).map(Opening::top).orElse(Double.POSITIVE_INFINITY);
    }

    /** Where a body that sets out from a free place ends up. Its height is that of {@code to}. */
    public Vec3 slide(Vec3 from, Vec3 to) {
        var move = new Vec3(to.x() - from.x(), 0, to.z() - from.z());
        int steps = 1 + (int) (move.length() / CELL);
        var place = new Vec3(from.x(), to.y(), from.z());
        for (int step = 0; step < steps; step++) {
            Vec3 next = place.plus(move.times(1.0 / steps));
            for (int push = 0; push < PUSHES; push++) {
                next = next.plus(overlap(next));
            }
            place = overlap(next).length() > Math.max(SQUEEZE, overlap(place).length()) ? place : next;
        }
        return place;
    }

    /** The nearest place in the room that has a way out, or else the nearest outside. */
    public Vec3 freePlaceNear(Vec3 point) {
        return IntStream.range(0, SIDE * SIDE)
                .filter(cell -> cramped[cell] == 0)
                .mapToObj(FloorPlan::middleOf)
                .min(Comparator.comparing((Vec3 place) -> fromMiddle(place) > Room.WIDTH / 2)
                        .thenComparingDouble(place -> distance(place, Bounds.at(point))))
                .orElseThrow();
    }

    /** The move that takes a body clear of the nearest thing that it overlaps. */
    private Vec3 overlap(Vec3 place) {
        Vec3 nearest = null;
        for (int cell : cellsWithin(RADIUS, place)) {
            if (walls.get(cell) || furniture.get(cell)) {
                Vec3 away = place.minus(middleOf(cell)).plus(0, -place.y(), 0);
                nearest = nearest == null || away.length() < nearest.length() ? away : nearest;
            }
        }
        return nearest == null ? Vec3.ZERO : nearest.unit().times(RADIUS - nearest.length());
    }

    /** The edges are enough, since a body cannot cross one to stand inside. */
    private void trace(MeshData mesh) {
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                Vec3 from = mesh.corner(triangle, corner);
                Vec3 to = mesh.corner(triangle, (corner + 1) % 3);
                int steps = 1 + (int) (Math.max(Math.abs(to.x() - from.x()), Math.abs(to.z() - from.z())) / CELL);
                for (int step = 0; step < steps; step++) {
                    Vec3 point = from.towards(to, (double) step / steps);
                    furniture.set(row(point.x()) * SIDE + row(point.z()));
                }
            }
        }
    }

    /** A search from a corner outside, in which only cramped cells cost anything. */
    private void findWays() {
        BitSet barred = widened(walls);
        BitSet tight = widened(furniture);
        Arrays.fill(cramped, UNREACHED);
        cramped[0] = 0;
        Deque<Integer> frontier = new ArrayDeque<>(List.of(0));
        while (!frontier.isEmpty()) {
            int cell = frontier.removeFirst();
            // A step off one side of the plan comes in at the other, which is outside as well.
            for (int next : new int[] {cell - 1, cell + 1, cell - SIDE, cell + SIDE}) {
                if (next < 0 || next >= SIDE * SIDE || barred.get(next) || cramped[next] != UNREACHED) {
                    continue;
                }
                previous[next] = cell;
                if (tight.get(next)) {
                    cramped[next] = cramped[cell] + 1;
                    frontier.addLast(next);
                } else {
                    cramped[next] = cramped[cell];
                    frontier.addFirst(next);
                }
            }
        }
    }

    private void makeWayTo(Bounds goal) {
        int end = IntStream.range(0, SIDE * SIDE)
                .filter(cell -> cramped[cell] != UNREACHED && isInHouse(middleOf(cell)))
                .filter(cell -> distance(middleOf(cell), goal) < ARM)
                .boxed()
                .min(Comparator.comparingInt(cell -> cramped[cell]))
                .orElse(0);
        if (cramped[end] == 0) {
            return;
        }
        for (int cell = end; cramped[cell] > 0; cell = previous[cell]) {
            if (cramped[cell] > cramped[previous[cell]]) {
                IntStream.of(cellsWithin(MADE_CLEARANCE, middleOf(cell))).forEach(furniture::clear);
            }
        }
        findWays();
    }

    private Optional<Opening> doorwayAt(Vec3 point) {
        return doorways.stream()
                .filter(door -> distance(point, door.hole()) == 0)
                .findFirst();
    }

    private static BitSet widened(BitSet cells) {
        int middle = SIDE / 2 * SIDE + SIDE / 2;
        int[] disc = cellsWithin(CLEARANCE, middleOf(middle));
        var wide = new BitSet();
        cells.stream().forEach(cell -> {
            for (int near : disc) {
                wide.set(cell + near - middle);
            }
        });
        return wide;
    }

    private static int[] cellsWithin(double radius, Vec3 point) {
        IntStream.Builder cells = IntStream.builder();
        for (int i = row(point.x() - radius); i <= row(point.x() + radius); i++) {
            for (int k = row(point.z() - radius); k <= row(point.z() + radius); k++) {
                double dx = coordinate(i) - point.x();
                double dz = coordinate(k) - point.z();
                if (dx * dx + dz * dz < radius * radius) {
                    cells.add(i * SIDE + k);
                }
            }
        }
        return cells.build().toArray();
    }

    private static boolean isInWall(Vec3 point) {
        return isInHouse(point) && fromMiddle(point) > Room.WIDTH / 2;
    }

    private static double fromMiddle(Vec3 point) {
        return Math.max(Math.abs(point.x()), Math.abs(point.z()));
    }

    private static int row(double coordinate) {
        return (int) Math.max(0, Math.min(SIDE - 1, (coordinate + REACH) / CELL));
    }

    private static double coordinate(int row) {
        return (row + 0.5) * CELL - REACH;
    }

    private static Vec3 middleOf(int cell) {
        return new Vec3(coordinate(cell / SIDE), 0, coordinate(cell % SIDE));
    }
}
