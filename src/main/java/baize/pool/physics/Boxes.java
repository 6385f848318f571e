package baize.pool.physics;

import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Bounding boxes packed into one long, so that one subtraction compares all four sides. From the top, the 16-bit
 * fields are min x, min y, and max x and max y counted down from the far end. Boxes are rounded outwards.
 */
final class Boxes {
    private static final double CELLS_PER_METRE = 4096;

    /** In metres: the grid starts this far before the cloth and is 8 m wide. */
    private static final double MARGIN = 1;

    private static final int LAST_CELL = 0x7FFF;
    private static final long FIELDS = 0x7FFF_7FFF_7FFF_7FFFL;
    private static final long BORROW_GUARDS = ~FIELDS;

    private Boxes() {}

    static long of(double minX, double minY, double maxX, double maxY) {
        return cell(minX) << 48 | cell(minY) << 32 | (LAST_CELL - cell(maxX)) << 16 | (LAST_CELL - cell(maxY));
    }

    static long around(List<Point> points) {
        DoubleSummaryStatistics x = points.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics y = points.stream().mapToDouble(Point::y).summaryStatistics();
        return of(x.getMin(), y.getMin(), x.getMax(), y.getMax());
    }

    static long around(double x, double y, double reach) {
        return of(x - reach, y - reach, x + reach, y + reach);
    }

    /** Everything that a ball of this radius touches in its next {@code seconds}. */
    static long swept(Motion ball, double seconds, double radius) {
        double bendX = 0.5 * ball.ax;
        double bendY = 0.5 * ball.ay;
        double reach = radius + TableSpec.OVERLAP_TOLERANCE;
        return of(
                Contacts.lowest(ball.x, ball.vx, bendX, seconds) - reach,
                Contacts.lowest(ball.y, ball.vy, bendY, seconds) - reach,
                Contacts.highest(ball.x, ball.vx, bendX, seconds) + reach,
                Contacts.highest(ball.y, ball.vy, bendY, seconds) + reach);
    }

    /** A bit for each of {@code boxes}, from index {@code from} up to {@code to}, that overlaps {@code box}. */
    static long overlapping(long box, long[] boxes, int from, int to) {
        // Each field of the probe is the most that the same field of an overlapping box can hold.
        long probe = ~Long.rotateLeft(box, 32) | BORROW_GUARDS;
        long found = 0;
        for (int i = to - 1; i >= from; i--) {
            long borrowed = ~(probe - boxes[i]) & BORROW_GUARDS;
            found = found << 1 | ((borrowed >>> 1) - 1) >>> 63;
        }
        return found << from;
    }

    private static long cell(double metres) {
        return Math.max(0, Math.min(LAST_CELL, (int) ((metres + MARGIN) * CELLS_PER_METRE)));
    }
}
