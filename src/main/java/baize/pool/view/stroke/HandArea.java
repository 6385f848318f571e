package baize.pool.view.stroke;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.InHand;
import baize.pool.rules.Markings;
import java.util.List;
import java.util.stream.IntStream;

/** The shape of the area in which a ball in hand may be put. */
final class HandArea {
    /** Keeps a ball that is pushed against a limit just inside it, in metres. */
    private static final double SLACK = 1e-4;

    private static final int ARC_POINTS = 32;

    private HandArea() {}

    /** The place in the area that is nearest to {@code wanted}. Other balls are not looked at. */
    static Point nearest(TableSpec table, InHand area, int ball, Point wanted) {
        if (area.covers(table, wanted) && table.canRest(ball, wanted)) {
            return wanted;
        }
        double margin = table.ball(ball).radius() + SLACK;
        double y = Math.min(wanted.y(), Math.min(area.line(table) - SLACK, table.length() - margin));
        if (area == InHand.D) {
            Point centre = Markings.centreOfD(table);
            double shrink = Math.min(1, (Markings.D_RADIUS - SLACK) / centre.distanceTo(new Point(wanted.x(), y)));
            return new Point(centre.x() + shrink * (wanted.x() - centre.x()), centre.y() + shrink * (y - centre.y()));
        }
        return new Point(Math.max(margin, Math.min(table.width() - margin, wanted.x())), Math.max(margin, y));
    }

    /** Its corners in order; none if it is the whole table, or nothing. */
    static List<Point> outline(TableSpec table, InHand area) {
        double line = area.line(table);
        return switch (area) {
            case NONE, ANYWHERE -> List.of();
            case KITCHEN, BAULK ->
                List.of(
                        new Point(0, line),
                        new Point(0, 0),
                        new Point(table.width(), 0),
                        new Point(table.width(), line));
            case D ->
                IntStream.rangeClosed(0, ARC_POINTS)
                        .mapToDouble(step -> Math.PI * step / ARC_POINTS)
                        .mapToObj(angle -> new Point(
                                table.width() / 2 - Markings.D_RADIUS * Math.cos(angle),
                                line - Markings.D_RADIUS * Math.sin(angle)))
                        .toList();
        };
    }
}
