package baize.pool.rules;

import baize.pool.physics.TableSpec;
import java.util.function.DoubleFunction;

/** The tables that a match can be played on. */
public enum Table implements Named {
    /** The nine-foot table of the 2D model, whose pockets and cloth are fixed. */
    CLASSIC("Classic", pocketSize -> TableSpec.classic()),
    TOURNAMENT("Nine-foot", TableSpec::tournament),
    EIGHT_FOOT("Eight-foot", TableSpec::eightFoot),
    SEVEN_FOOT("Seven-foot", TableSpec::sevenFoot),
    CAROM("Carom", pocketSize -> TableSpec.carom());

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // These functions hold no state.
    private final DoubleFunction<TableSpec> spec;

    Table(String title, DoubleFunction<TableSpec> spec) {
        this.title = title;
        this.spec = spec;
    }

    public String title() {
        return title;
    }

    /** Whether the players choose its pocket size and cloth speed. */
    public boolean isAdjustable() {
        return this != CLASSIC && this != CAROM;
    }

    /** {@code pocketSize} is the corner mouths' width in metres, for a table that is adjustable. */
    public TableSpec spec(double pocketSize) {
        return spec.apply(pocketSize);
    }

    @Override
    public String toString() {
        return id();
    }
}
