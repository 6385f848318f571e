package baize.pool.physics;

import java.util.Objects;

/** How the cushions are cut at a pocket. Lengths are in metres. */
public final class Jaws {
    private static final double MOST_LEAN = Math.PI / 8;

    private final double mouth;
    private final double shelf;
    private final double lean;

    private Jaws(double mouth, double shelf, double lean) {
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
        return new Jaws(mouth, shelf, lean);
    }

    double mouth() {
        return mouth;
    }

    double shelf() {
        return shelf;
    }

    double lean() {
        return lean;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Jaws jaws && mouth == jaws.mouth && shelf == jaws.shelf && lean == jaws.lean;
    }

    @Override
    public int hashCode() {
        return Objects.hash(mouth, shelf, lean);
    }
}
