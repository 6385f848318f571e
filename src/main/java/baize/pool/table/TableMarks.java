package baize.pool.table;

import baize.hall.Rgb;
import baize.mesh.Vec3;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Markings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What is drawn and worn on a table's cloth: the lines and spots of its games, and the traces of play. */
public final class TableMarks {
    private static final Rgb CHALK = new Rgb(0xf0f0e4);
    private static final Rgb TIP_CHALK = new Rgb(0x8cc0e8);
    private static final Rgb INK = new Rgb(0x101414);

    /** Metres. */
    private static final double LINE_WIDTH = 0.003;

    private static final double SPOT_RADIUS = 0.005;

    /** A line is lit at the ends of pieces no longer than this, in metres. */
    private static final double PIECE = 0.3;

    private static final int D_PIECES = 28;
    private static final int BURNS = 14;
    private static final int SMUDGES = 7;

    private final TableSpec table;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Segment> lines = new ArrayList<>();

    /**
     * An ellipse, or a piece of a line, in the hall's frame.
     *
     * @param along from its centre to one end
     * @param across from its centre to one side
     * @param softness the width of its edge, as a share of {@code across}
     */
    public record Mark(
            Vec3 centre, Vec3 along, Vec3 across, boolean round, double softness, Rgb colour, double opacity) {}

    private TableMarks(TableSpec table) {
        this.table = table;
    }

    /** In the order of drawing. */
    public static List<Mark> of(TableSpec table) {
        var cloth = new TableMarks(table);
        cloth.addWear();
        cloth.addMarkings();
        return List.copyOf(cloth.marks);
    }

    /** The lines alone, on the table's own axes. A spot is a line of no length. */
    public static List<Segment> lines(TableSpec table) {
        var cloth = new TableMarks(table);
        cloth.addMarkings();
        return List.copyOf(cloth.lines);
    }

    private void addMarkings() {
        switch (TableKind.of(table)) {
            case AMERICAN -> {
                lineAcross(table.headString(), 0.2);
                List.of(table.headSpot(), table.footSpot()).forEach(spot -> {
                    spot(spot, 2.4 * SPOT_RADIUS, INK);
                    spot(spot, 0.7 * SPOT_RADIUS, CHALK);
                });
            }
            case SNOOKER -> {
                lineAcross(Markings.D_LINE, 0.7);
                for (int piece = 0; piece < D_PIECES; piece++) {
                    line(new Segment(onTheD(piece), onTheD(piece + 1)), 0.7);
                }
                Markings.colourSpots(table).forEach(spot -> spot(spot, SPOT_RADIUS, CHALK));
            }
            case CAROM -> {
                Markings.cornerLines(table).forEach(corner -> line(corner, 0.14));
                Stream.concat(
                                Stream.of(table.headSpot(), table.centreSpot(), table.footSpot()),
                                Markings.breakSpots(table).stream())
                        .forEach(spot -> spot(spot, SPOT_RADIUS, CHALK));
            }
            case BLACKBALL -> {
                lineAcross(Markings.baulkLine(table), 0.7);
                spot(table.footSpot(), SPOT_RADIUS, CHALK);
            }
        }
    }

    /** The track of the break, the burns where it starts, and some chalk. */
    private void addWear() {
        var random = new Random(table.name().hashCode());
        Point start = new Point(0.62 * table.width(), table.headString());
        streak(new Segment(start, table.footSpot()), 0.012, 0.035);
        for (int burn = 0; burn < BURNS; burn++) {
            Point at = shifted(start, table.width() * random.nextDouble(-0.35, 0.15), random.nextDouble(-0.1, 0.03));
            streak(new Segment(at, shifted(at, 0, random.nextDouble(0.006, 0.014))), 0.002, 0.2);
        }
        for (int smudge = 0; smudge < SMUDGES; smudge++) {
            var at = new Point(
                    table.width() * random.nextDouble(0.1, 0.9), table.length() * random.nextDouble(0.05, 0.95));
            Point end = shifted(at, random.nextDouble(-0.03, 0.03), random.nextDouble(0.02, 0.05));
            add(new Segment(at, end), 0.007, true, 1.2, TIP_CHALK, 0.11);
        }
    }

    private Point onTheD(int step) {
        double angle = Math.PI * step / D_PIECES;
        return shifted(
                Markings.centreOfD(table), Markings.D_RADIUS * Math.cos(angle), -Markings.D_RADIUS * Math.sin(angle));
    }

    private void lineAcross(double y, double opacity) {
        line(new Segment(new Point(0, y), new Point(table.width(), y)), opacity);
    }

    private void line(Segment line, double opacity) {
        lines.add(line);
        int pieces = (int) Math.ceil(line.length() / PIECE);
        double x = (line.to().x() - line.from().x()) / pieces;
        double y = (line.to().y() - line.from().y()) / pieces;
        for (int piece = 0; piece < pieces; piece++) {
            Point from = shifted(line.from(), piece * x, piece * y);
            add(new Segment(from, shifted(from, x, y)), LINE_WIDTH / 2, false, 0.2, CHALK, opacity);
        }
    }

    private void spot(Point at, double radius, Rgb colour) {
        lines.add(new Segment(at, at));
        add(new Segment(shifted(at, 0, -radius), shifted(at, 0, radius)), radius, true, 0.05, colour, 0.8);
    }

    private void streak(Segment length, double halfWidth, double opacity) {
        add(length, halfWidth, true, 1, CHALK, opacity);
    }

    private void add(Segment length, double halfWidth, boolean round, double softness, Rgb colour, double opacity) {
        Vec3 centre =
                TableFrame.toWorld(table, length.middle().x(), length.middle().y(), 0);
        Vec3 along =
                TableFrame.toWorld(table, length.to().x(), length.to().y(), 0).minus(centre);
        marks.add(new Mark(
                centre, along, along.cross(Vec3.UP).unit().times(halfWidth), round, softness, colour, opacity));
    }

    private static Point shifted(Point point, double x, double y) {
        return new Point(point.x() + x, point.y() + y);
    }
}
