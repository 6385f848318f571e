package baize.pool.physics;

import java.util.List;

/** The shape of one pocket: a mouth between two jaw tips, a facing behind each tip, and a gate where balls drop. */
public final class PocketSpec {
    /** Keeps the hole of a wide side pocket inside the rail, in metres. */
    private static final double LARGEST_SIDE_HOLE_RADIUS = 0.056;

    private final Pocket pocket;
    private final Segment mouth;
    private final double shelf;
    private final double alongX;
    private final double alongY;
    private final List<Segment> facings;
    private final Segment gate;
    private final double holeRadius;

    PocketSpec(Pocket pocket, Segment mouth, Jaws jaws, double cushionWidth) {
        this.pocket = pocket;
        this.mouth = mouth;
        shelf = jaws.shelf();
        double lean = jaws.lean();
        alongX = (mouth.to().x() - mouth.from().x()) / mouth.length();
        alongY = (mouth.to().y() - mouth.from().y()) / mouth.length();
        double facingLength =
                cushionWidth / (pocket.isSide() ? StrictMath.cos(lean) : StrictMath.sin(Math.PI / 4 - lean));
        Segment throat = across(facingLength * StrictMath.cos(lean), lean);
        facings = List.of(new Segment(mouth.from(), throat.from()), new Segment(throat.to(), mouth.to()));
        gate = across(shelf, lean);
        holeRadius = pocket.isSide() ? Math.min(throat.length() / 2, LARGEST_SIDE_HOLE_RADIUS) : mouth.length() / 2;
    }

    /** Which pocket this is. */
    public Pocket pocket() {
        return pocket;
    }

    /** From jaw tip to jaw tip. */
    public Segment mouth() {
        return mouth;
    }

    /** The two cushion faces of the jaws: the first leaves {@code mouth().from()}, the second ends at its other tip. */
    public List<Segment> facings() {
        return facings;
    }

    /** From facing to facing, at the end of the shelf. A ball drops when its centre crosses it. */
    public Segment gate() {
        return gate;
    }

    /** The centre of the round hole to draw, whose rim touches the middle of the gate. */
    public Point holeCentre() {
        return shifted(gate.middle(), 0, holeRadius);
    }

    /** The radius of the hole to draw. */
    public double holeRadius() {
        return holeRadius;
    }

    /** Whether (x, y) lies straight behind the mouth, at any depth. */
    boolean isBehindMouth(double x, double y) {
        double along = (x - mouth.from().x()) * alongX + (y - mouth.from().y()) * alongY;
        return depth(x, y) >= 0 && along > 0 && along < mouth.length();
    }

    /** How far (x, y) is past the gate; negative on the shelf. */
    double pastGate(double x, double y) {
        return depth(x, y) - shelf;
    }

    private double depth(double x, double y) {
        return (x - mouth.from().x()) * alongY - (y - mouth.from().y()) * alongX;
    }

    private Segment across(double depth, double lean) {
        double inset = depth * StrictMath.tan(lean);
        return new Segment(shifted(mouth.from(), inset, depth), shifted(mouth.to(), -inset, depth));
    }

    private Point shifted(Point start, double along, double depth) {
        return new Point(start.x() + along * alongX + depth * alongY, start.y() + along * alongY - depth * alongX);
    }
}
