package baize.pool.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table's edge as solid blocks, for balls that fly higher than the cushions' noses. Each cushion slopes up from its
 * nose to the flat wood, in which the pockets are square wells. Below the noses the walls are those of the {@link Boundary}.
 */
final class RailBlocks {
    /** Stands in {@link Body#obstacle} for the outside of the rails. */
    static final int OUTER_EDGE = Long.SIZE;

    /** In metres: how far the wood is carried outwards, which is past the outer edge of any table. */
    private static final double WOOD_DEPTH = 0.5;

    private static final Vector UP = new Vector(0, 0, 1);

    private final TableSpec table;
    private final List<RailBlock> blocks = new ArrayList<>();
    private final long[] boxes;

    /** A model without flight needs no blocks, and gets none. */
    RailBlocks(TableSpec table, PhysicsModel model) {
        this.table = table;
        if (model.hasFlight()) {
            addAll();
        }
        boxes = blocks.stream().mapToLong(block -> block.box).toArray();
    }

    private void addAll() {
        for (int rail = 0; rail < table.rails().size(); rail++) {
            List<Point> outline = outlineOfCushion(table.rails().get(rail));
            addCushion(rail, outline);
            addWood(outline.get(0), outline.get(outline.size() - 1), rail, false);
        }
        table.pockets().forEach(this::addWell);
    }

    RailBlock block(int index) {
        return blocks.get(index);
    }

    /** Whether a flying ball could do anything that the {@link Boundary} does not foresee. */
    boolean concern(Body ball) {
        double radius = ball.kind.radius();
        double top = Contacts.highest(ball.z + radius, ball.vz, 0.5 * ball.az(), ball.span);
        return top >= table.noseHeight() || !table.isClearOfRails(ball.x, ball.y, radius - TableSpec.OVERLAP_TOLERANCE);
    }

    /** Finds what ends the ball's flight if no other ball does, and returns the box that it sweeps until then. */
    long plan(Body ball) {
        double radius = ball.kind.radius();
        double leaving = Math.min(
                secondsWithin(ball.x - table.width() / 2, ball.vx, table.outerWidth() / 2),
                secondsWithin(ball.y - table.length() / 2, ball.vy, table.outerLength() / 2));
        ball.obstacle = leaving < ball.span ? OUTER_EDGE : Body.NONE;
        ball.freeSeconds = Math.min(leaving, ball.span);
        Parabola path = new Parabola(ball.x, ball.y, ball.z + radius, ball.vx, ball.vy, ball.vz, 0, 0, 0.5 * ball.az());
        long box = Boxes.swept(ball, ball.freeSeconds, radius);
        for (long near = Boxes.overlapping(box, boxes, 0, boxes.length); near != 0; near &= near - 1) {
            int index = Long.numberOfTrailingZeros(near);
            double time = blocks.get(index).contactTime(path, radius, ball.freeSeconds);
            if (time < ball.freeSeconds) {
                ball.freeSeconds = time;
                ball.obstacle = index;
            }
        }
        return box;
    }

    /** Whether a ball in the air is within the table's outer edge and clear of every block. */
    boolean hasRoomFor(Body ball) {
        Vector centre = centre(ball);
        double least = ball.kind.radius() - TableSpec.OVERLAP_TOLERANCE;
        return Math.abs(ball.x - table.width() / 2) <= table.outerWidth() / 2
                && Math.abs(ball.y - table.length() / 2) <= table.outerLength() / 2
                && blocks.stream()
                        .allMatch(block -> block.nearest(centre).minus(centre).length() >= least);
    }

    /** The pocket whose hole lies under the ball's centre, if any. */
    @Nullable
    Pocket holeUnder(Motion ball) {
        Point place = new Point(ball.x, ball.y);
        return table.pockets().stream()
                .min(Comparator.comparingDouble(pocket -> pocket.holeCentre().distanceTo(place)))
                .filter(pocket -> pocket.pastGate(ball.x, ball.y) > 0)
                .map(PocketSpec::pocket)
                .orElse(null);
    }

    static Vector centre(Body ball) {
        return new Vector(ball.x, ball.y, ball.z + ball.kind.radius());
    }

    private static double secondsWithin(double offset, double velocity, double half) {
        return velocity == 0 ? Contacts.NEVER : Math.max(0, (Math.copySign(half, velocity) - offset) / velocity);
    }

    /** From the back of one jaw, along the nose, to the back of the other. */
    private List<Point> outlineOfCushion(Segment rail) {
        List<Point> outline = new ArrayList<>();
        for (PocketSpec pocket : table.pockets()) {
            List<Point> before = pocket.jawOutlines().get(1);
            List<Point> after = pocket.jawOutlines().get(0);
            if (before.get(before.size() - 1).equals(rail.from())) {
                outline.addAll(0, before);
            } else if (after.get(0).equals(rail.to())) {
                outline.addAll(after);
            }
        }
        if (outline.isEmpty()) {
            double width = table.cushionWidth();
            return List.of(
                    rail.beside(-width, width), rail.from(), rail.to(), rail.beside(rail.length() + width, width));
        }
        return outline;
    }

    private void addCushion(int index, List<Point> outline) {
        Segment rail = table.rails().get(index);
        double deepest = outline.stream().mapToDouble(rail::depthOf).max().orElseThrow();
        double slope = (table.railHeight() - table.noseHeight()) / deepest;
        List<Vector> corners = outline.stream()
                .map(point -> new Vector(point.x(), point.y(), table.noseHeight() + slope * rail.depthOf(point)))
                .toList();
        Point uphill = rail.beside(0, slope);
        Vector up = new Vector(rail.from().x() - uphill.x(), rail.from().y() - uphill.y(), 1).unit();
        blocks.add(new RailBlock(corners, up, index, true, false));
    }

    private void addWell(PocketSpec pocket) {
        Segment facing = pocket.facings().get(0);
        Segment throat = new Segment(facing.to(), pocket.facings().get(1).from());
        double depth = throat.depthOf(pocket.holeCentre()) + pocket.holeRadius();
        double back = Math.max(depth, table.ballRadius());
        int cushion = table.cushions().indexOf(facing);
        addWood(throat.from(), throat.beside(0, back), cushion, true);
        addWood(throat.beside(throat.length(), back), throat.to(), cushion + 1, true);
        addWood(throat.beside(-WOOD_DEPTH, back), throat.beside(throat.length() + WOOD_DEPTH, back), cushion, true);
    }

    /** Adds the wood on the right of a line. Without pockets it runs on round the corner. */
    private void addWood(Point from, Point to, int cushion, boolean linesPocket) {
        Segment edge = new Segment(from, to);
        double end = edge.length() + (table.pockets().isEmpty() ? WOOD_DEPTH : 0);
        List<Vector> corners =
                List.of(from, edge.beside(end, 0), edge.beside(end, WOOD_DEPTH), edge.beside(0, WOOD_DEPTH)).stream()
                        .map(point -> new Vector(point.x(), point.y(), table.railHeight()))
                        .toList();
        blocks.add(new RailBlock(corners, UP, cushion, false, linesPocket));
    }
}
