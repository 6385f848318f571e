package baize.pool.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * A table with its balls and cue: the one description behind both the cushions that the simulator hits and the mesh
 * that the player sees. Lengths are in metres, and heights are above the cloth unless stated.
 */
public final class TableSpec {
    /** The corner mouth of {@link #tournament()}, tip to tip. */
    public static final double STANDARD_POCKET_SIZE = 0.1143;

    /** The tightest corner mouth that {@link #tournament(double)} takes. */
    public static final double MIN_POCKET_SIZE = 0.1;

    /** The widest corner mouth that {@link #tournament(double)} takes. */
    public static final double MAX_POCKET_SIZE = 0.14;

    /** How far a ball may reach into a cushion or another ball and still count as touching it. */
    static final double OVERLAP_TOLERANCE = 1e-9;

    /** The height of the cushion's nose, in ball radii. */
    static final double NOSE_HEIGHT_RADII = 1.28;

    private static final double RAIL_HEIGHT_RADII = 1.4;
    private static final double WIDTH = 1.27;
    private static final double LENGTH = 2.54;
    private static final double OUTER_WIDTH = 1.53;
    private static final double OUTER_LENGTH = 2.81;
    private static final double HEIGHT = 0.84;
    private static final double CUSHION_WIDTH = 0.0508;
    private static final double CUE_LENGTH = 1.45;
    private static final double CUE_TIP_RADIUS = 0.0065;
    private static final double CUE_BUTT_RADIUS = 0.0145;
    private static final double SIDE_SHELF = 0.005;
    private static final double SIDE_MOUTH_EXTRA = 0.0127;

    private static final TableSpec CLASSIC =
            new TableSpec("classic", 0.02625, 0.17, cut(new Jaws(0.085, 0.025, 0), new Jaws(0.085, SIDE_SHELF, 0)));
    private static final TableSpec TOURNAMENT = tournament(STANDARD_POCKET_SIZE);

    private final String name;
    private final double ballRadius;
    private final double ballMass;
    private final List<PocketSpec> pockets;
    private final List<Segment> rails;
    private final List<Segment> cushions;

    /** A mouth's width, its shelf's depth, and the degrees by which its facings lean in. */
    private record Jaws(double mouth, double shelf, double leanDegrees) {
        PocketSpec at(Pocket pocket, double fromX, double fromY, double toX, double toY) {
            Segment tips = new Segment(new Point(fromX, fromY), new Point(toX, toY));
            return new PocketSpec(pocket, tips, shelf, Math.toRadians(leanDegrees), CUSHION_WIDTH);
        }
    }

    private TableSpec(String name, double ballRadius, double ballMass, List<PocketSpec> anticlockwise) {
        this.name = name;
        this.ballRadius = ballRadius;
        this.ballMass = ballMass;
        pockets = anticlockwise.stream()
                .sorted(Comparator.comparing(PocketSpec::pocket))
                .toList();
        rails = anticlockwise.isEmpty() ? unbrokenRails() : railsBetween(anticlockwise);
        List<Segment> all = new ArrayList<>(rails);
        pockets.forEach(pocket -> all.addAll(pocket.facings()));
        cushions = List.copyOf(all);
    }

    /** Nine feet, with 52.5 mm balls and 85 mm pockets whose facings are parallel. */
    public static TableSpec classic() {
        return CLASSIC;
    }

    /** Nine feet, to the WPA's equipment specification: 57.15 mm balls, and jaws that narrow and can rattle. */
    public static TableSpec tournament() {
        return TOURNAMENT;
    }

    /** The tournament table with corner mouths of {@code pocketSize}. The side mouths are 12.7 mm wider. */
    public static TableSpec tournament(double pocketSize) {
        Arguments.within("pocket size", pocketSize, MIN_POCKET_SIZE, MAX_POCKET_SIZE);
        Jaws corner = new Jaws(pocketSize, 0.04, 7);
        Jaws side = new Jaws(pocketSize + SIDE_MOUTH_EXTRA, SIDE_SHELF, 14);
        return new TableSpec("tournament", 0.028575, 0.170097, cut(corner, side));
    }

    /** This table with four unbroken cushions. */
    public TableSpec withoutPockets() {
        return new TableSpec(name, ballRadius, ballMass, List.of());
    }

    /** {@code classic} or {@code tournament}. */
    public String name() {
        return name;
    }

    /** The cloth between the cushion noses, along x. */
    public double width() {
        return WIDTH;
    }

    /** The cloth between the cushion noses, along y. */
    public double length() {
        return LENGTH;
    }

    /** The outside of the rails, along x. */
    public double outerWidth() {
        return OUTER_WIDTH;
    }

    /** The outside of the rails, along y. */
    public double outerLength() {
        return OUTER_LENGTH;
    }

    /** From the floor to the top of the rails. The cloth lies {@link #railHeight()} lower. */
    public double height() {
        return HEIGHT;
    }

    /** The top of the cushions and rails, which the cue has to clear. */
    public double railHeight() {
        return RAIL_HEIGHT_RADII * ballRadius;
    }

    /** Where a cushion touches a ball. */
    public double noseHeight() {
        return NOSE_HEIGHT_RADII * ballRadius;
    }

    /** From a cushion's nose back to the wood. */
    public double cushionWidth() {
        return CUSHION_WIDTH;
    }

    /** The radius of every ball. */
    public double ballRadius() {
        return ballRadius;
    }

    /** The mass of every ball, in kilograms. */
    public double ballMass() {
        return ballMass;
    }

    /** The cue, from tip to butt. */
    public double cueLength() {
        return CUE_LENGTH;
    }

    /** The cue's radius at the tip. It tapers evenly to {@link #cueButtRadius()}. */
    public double cueTipRadius() {
        return CUE_TIP_RADIUS;
    }

    /** The cue's radius at the butt. */
    public double cueButtRadius() {
        return CUE_BUTT_RADIUS;
    }

    /** The y of the head string. The kitchen is every smaller y. */
    public double headString() {
        return LENGTH / 4;
    }

    /** The middle of the head string. */
    public Point headSpot() {
        return new Point(WIDTH / 2, headString());
    }

    /** The middle of the table. */
    public Point centreSpot() {
        return new Point(WIDTH / 2, LENGTH / 2);
    }

    /** Where the apex of a rack stands. */
    public Point footSpot() {
        return new Point(WIDTH / 2, LENGTH * 3 / 4);
    }

    /** The straight cushion noses, anticlockwise from the head rail: six, or four without pockets. */
    public List<Segment> rails() {
        return rails;
    }

    /** Everything that a ball bounces from: the {@link #rails()}, then the facings of each pocket. */
    public List<Segment> cushions() {
        return cushions;
    }

    /** The pockets in the order of {@link Pocket}; empty on a table without them. */
    public List<PocketSpec> pockets() {
        return pockets;
    }

    /** The shape of one pocket, which this table must have. */
    public PocketSpec pocket(Pocket pocket) {
        for (PocketSpec spec : pockets) {
            if (spec.pocket() == pocket) {
                return spec;
            }
        }
        throw new IllegalArgumentException("this table has no pocket " + pocket.label());
    }

    /** Whether a lone ball can rest with its centre at (x, y): clear of the cushions and short of every gate. */
    public boolean canRest(double x, double y) {
        if (x >= ballRadius && x <= WIDTH - ballRadius && y >= ballRadius && y <= LENGTH - ballRadius) {
            return true;
        }
        boolean supported = x >= 0 && x <= WIDTH && y >= 0 && y <= LENGTH;
        for (PocketSpec pocket : pockets) {
            if (pocket.isBehindMouth(x, y)) {
                supported = pocket.pastGate(x, y) <= OVERLAP_TOLERANCE;
            }
        }
        return supported
                && cushions.stream().allMatch(cushion -> cushion.distanceTo(x, y) >= ballRadius - OVERLAP_TOLERANCE);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TableSpec table && name.equals(table.name) && cushions.equals(table.cushions);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, cushions);
    }

    @Override
    public String toString() {
        return name + (pockets.isEmpty() ? " table without pockets" : " table");
    }

    private static List<PocketSpec> cut(Jaws corner, Jaws side) {
        double tip = corner.mouth() / Math.sqrt(2);
        double sideLow = (LENGTH - side.mouth()) / 2;
        double sideHigh = (LENGTH + side.mouth()) / 2;
        return List.of(
                corner.at(Pocket.HEAD_LEFT, 0, tip, tip, 0),
                corner.at(Pocket.HEAD_RIGHT, WIDTH - tip, 0, WIDTH, tip),
                side.at(Pocket.SIDE_RIGHT, WIDTH, sideLow, WIDTH, sideHigh),
                corner.at(Pocket.FOOT_RIGHT, WIDTH, LENGTH - tip, WIDTH - tip, LENGTH),
                corner.at(Pocket.FOOT_LEFT, tip, LENGTH, 0, LENGTH - tip),
                side.at(Pocket.SIDE_LEFT, 0, sideHigh, 0, sideLow));
    }

    private static List<Segment> railsBetween(List<PocketSpec> anticlockwise) {
        List<Segment> between = new ArrayList<>();
        for (int i = 0; i < anticlockwise.size(); i++) {
            PocketSpec next = anticlockwise.get((i + 1) % anticlockwise.size());
            between.add(
                    new Segment(anticlockwise.get(i).mouth().to(), next.mouth().from()));
        }
        return List.copyOf(between);
    }

    private static List<Segment> unbrokenRails() {
        Point headLeft = new Point(0, 0);
        Point headRight = new Point(WIDTH, 0);
        Point footRight = new Point(WIDTH, LENGTH);
        Point footLeft = new Point(0, LENGTH);
        return List.of(
                new Segment(headLeft, headRight),
                new Segment(headRight, footRight),
                new Segment(footRight, footLeft),
                new Segment(footLeft, headLeft));
    }
}
