package baize.pool.physics;

import java.util.Objects;

/** How the cushions are cut at a pocket. Lengths are in metres. */
public final class Jaws {
    private static final double MOST_LEAN = Math.PI / 8;

    private final double mouth;
    private final double shelf;
    private final double lean;
    private final double knuckleRadius;

    private Jaws(double mouth, double shelf, double lean, double knuckleRadius) {
        this.knuckleRadius = knuckleRadius;
        this.mouth = Arguments.within("a pocket's mouth", mouth, 0.04, 0.2);
        this.shelf = Arguments.within("a pocket's shelf", shelf, 0, 0.1) + 0.0;
        this.lean = Arguments.within("the lean of a facing", lean, 0, MOST_LEAN) + 0.0;
    }

    /**
     * Flat facings that meet the rails in sharp tips.
     *
     * @param mouth from tip to tip
     * @param shelf from the line of the tips to where a ball's centre drops
     * @param lean the radians by which each facing turns in from the pocket's axis
     */
    public static Jaws straight(double mouth, double shelf, double lean) {
        return new Jaws(mouth, shelf, lean, 0);
    }

    /**
     * Parallel facings that run into the rails along arcs, as on a snooker table.
     *
     * @param mouth between the facings
     * @param shelf to where a ball's centre drops, from where the lines of the facings and the rails cross
     * @param radius of the arcs
     */
    public static Jaws curved(double mouth, double shelf, double radius) {
        return new Jaws(mouth, shelf, 0, Arguments.within("the radius of a jaw", radius, 0.001, 0.1));
    }

    /** A ball must pass through the mouth, and must not drop while it is still clear of both rails. */
    void checkFits(BallSpec ball, boolean corner) {
        if (mouth <= 2 * ball.radius()) {
            throw new IllegalArgumentException("a mouth of " + mouth + " m is too narrow for the balls");
        }
        if (corner && mouth / 2 - shelf > Math.sqrt(2) * ball.radius()) {
            throw new IllegalArgumentException("a shelf of " + shelf + " m is too short for so wide a corner");
        }
    }

    double mouth() {
        return mouth;
    }

    double shelf() {
        return shelf;
    }

    double knuckleRadius() {
        return knuckleRadius;
    }

    double lean() {
        return lean;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Jaws jaws
                && mouth == jaws.mouth
                && shelf == jaws.shelf
                && lean == jaws.lean
                && knuckleRadius == jaws.knuckleRadius;
    }

    @Override
    public int hashCode() {
        return Objects.hash(mouth, shelf, lean, knuckleRadius);
    }
}
