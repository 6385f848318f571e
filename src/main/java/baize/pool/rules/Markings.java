package baize.pool.rules;

import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import java.util.List;

/** The lines and spots that the rules of the British and carom games refer to. Lengths are in metres. */
public final class Markings {
    public static final double D_RADIUS = 0.292;

    /** From the baulk cushion to the straight side of the D. */
    public static final double D_LINE = 0.737;

    private static final double BLACK_FROM_TOP_CUSHION = 0.324;
    private static final double BREAK_SPOT_FROM_HEAD_SPOT = 0.1825;
    private static final double CORNER_ZONE_ALONG = 0.71;
    private static final double CORNER_ZONE_ACROSS = 0.355;

    private Markings() {}

    /** The y of the English pool table's baulk line. */
    public static double baulkLine(TableSpec table) {
        return table.length() / 5;
    }

    /** The middle of the D's straight side. */
    public static Point centreOfD(TableSpec table) {
        return new Point(table.width() / 2, D_LINE);
    }

    /** The spots of yellow, green, brown, blue, pink and black. */
    public static List<Point> colourSpots(TableSpec table) {
        double middle = table.width() / 2;
        return List.of(
                new Point(middle + D_RADIUS, D_LINE),
                new Point(middle - D_RADIUS, D_LINE),
                centreOfD(table),
                table.centreSpot(),
                table.footSpot(),
                new Point(middle, table.length() - BLACK_FROM_TOP_CUSHION));
    }

    /** The carom table's two spots beside the head spot, left and right. */
    public static List<Point> breakSpots(TableSpec table) {
        Point head = table.headSpot();
        return List.of(
                new Point(head.x() - BREAK_SPOT_FROM_HEAD_SPOT, head.y()),
                new Point(head.x() + BREAK_SPOT_FROM_HEAD_SPOT, head.y()));
    }

    /** The lines that cut off the carom table's corners. Each has the rest of the table on its left. */
    public static List<Segment> cornerLines(TableSpec table) {
        double right = table.width();
        double foot = table.length();
        return List.of(
                new Segment(new Point(0, CORNER_ZONE_ALONG), new Point(CORNER_ZONE_ACROSS, 0)),
                new Segment(new Point(right - CORNER_ZONE_ACROSS, 0), new Point(right, CORNER_ZONE_ALONG)),
                new Segment(new Point(right, foot - CORNER_ZONE_ALONG), new Point(right - CORNER_ZONE_ACROSS, foot)),
                new Segment(new Point(CORNER_ZONE_ACROSS, foot), new Point(0, foot - CORNER_ZONE_ALONG)));
    }

    /** Whether {@code place} lies in the corner that {@code line} cuts off, or on the line. */
    public static boolean isInCorner(Segment line, Point place) {
        Point from = line.from();
        Point to = line.to();
        return (to.x() - from.x()) * (place.y() - from.y()) <= (to.y() - from.y()) * (place.x() - from.x());
    }
}
