package baize.pool.physics;

import java.util.ArrayList;
import java.util.List;

/** The shape of one pocket: a mouth between two jaw tips, a facing behind each tip, and a gate where balls drop. */
public final class PocketSpec {
    /** Keeps the hole of a wide side pocket inside the rail, in metres. */
    private static final double LARGEST_SIDE_HOLE_RADIUS = 0.056;

    /** In metres: the straight part that is left behind even the widest arc. */
    private static final double SHORTEST_FACING = 0.002;

    private final Pocket pocket;
    private final Segment mouth;
    private final double shelf;
    private final double alongX;
    private final double alongY;
    private final List<Segment> facings;
    private final List<Knuckle> knuckles;

    /** How far the opening reaches past each end of the mouth, where the jaws are curved. */
    private final double flare;

    private final Segment gate;
    private final double holeRadius;

    PocketSpec(Pocket pocket, Segment mouth, Jaws jaws, double cushionWidth) {
        this.pocket = pocket;
        this.mouth = mouth;
        shelf = jaws.shelf();
        double lean = jaws.lean();
        alongX = (mouth.to().x() - mouth.from().x()) / mouth.length();
        alongY = (mouth.to().y() - mouth.from().y()) / mouth.length();
        double turn = pocket.isSide() ? Math.PI / 2 : Math.PI / 4;
        flare = Knuckle.setBack(turn, jaws.knuckleRadius());
        double facingLength = Math.max(
                cushionWidth / (pocket.isSide() ? StrictMath.cos(lean) : StrictMath.sin(Math.PI / 4 - lean)),
                flare + SHORTEST_FACING);
        Segment throat = across(facingLength * StrictMath.cos(lean), lean);
        if (flare == 0) {
            knuckles = List.of(Knuckle.sharp(mouth.from()), Knuckle.sharp(mouth.to()));
            gate = across(shelf, lean);
        } else {
            double along = StrictMath.sin(turn);
            double depth = -StrictMath.cos(turn);
            Segment railBefore = new Segment(shifted(mouth.from(), -along, depth), mouth.from());
            Segment railAfter = new Segment(mouth.to(), shifted(mouth.to(), along, depth));
            knuckles = List.of(
                    Knuckle.rounding(railBefore, new Segment(mouth.from(), throat.from()), turn, jaws.knuckleRadius()),
                    Knuckle.rounding(new Segment(throat.to(), mouth.to()), railAfter, turn, jaws.knuckleRadius()));
            gate = new Segment(shifted(mouth.from(), -flare, shelf), shifted(mouth.to(), flare, shelf));
        }
        facings = List.of(
                new Segment(knuckles.get(0).end(), throat.from()),
                new Segment(throat.to(), knuckles.get(1).start()));
        holeRadius = pocket.isSide() ? Math.min(throat.length() / 2, LARGEST_SIDE_HOLE_RADIUS) : mouth.length() / 2;
    }

    /** Which pocket this is. */
    public Pocket pocket() {
        return pocket;
    }

    /** From jaw tip to jaw tip. Curved jaws have their tips rounded away. */
    public Segment mouth() {
        return mouth;
    }

    /** The straight faces of the jaws: the first runs in from {@code mouth().from()}, the second out to its other tip. */
    public List<Segment> facings() {
        return facings;
    }

    /** The edge of each jaw, curves included: the first from its rail to the throat, the second from there to its rail. */
    public List<List<Point>> jawOutlines() {
        List<Point> first = new ArrayList<>(knuckles.get(0).outline());
        first.add(facings.get(0).to());
        List<Point> second = new ArrayList<>(knuckles.get(1).outline());
        second.add(0, facings.get(1).from());
        return List.of(List.copyOf(first), List.copyOf(second));
    }

    List<Knuckle> knuckles() {
        return knuckles;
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
        return depth(x, y) >= 0 && along > -flare && along < mouth.length() + flare;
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
