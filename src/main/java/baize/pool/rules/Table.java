package baize.pool.rules;

import baize.pool.physics.TableSpec;
import java.util.function.DoubleFunction;

/** The tables that a match can be played on. */
public enum Table implements Named {
    /** The nine-foot table of the 2D model, whose pockets and cloth are fixed. */
    CLASSIC("Classic", TableSpec.classic()),
    TOURNAMENT("Nine-foot", TableSpec::tournament),
    EIGHT_FOOT("Eight-foot", TableSpec::eightFoot),
    SEVEN_FOOT("Seven-foot", TableSpec::sevenFoot),
    SNOOKER("Twelve-foot snooker", TableSpec.snooker()),
    CAROM("Carom", TableSpec.carom()),
    BLACKBALL("English seven-foot", TableSpec.blackball());

    private final String title;
    private final boolean adjustable;

    @SuppressWarnings("ImmutableEnumChecker") // These functions hold nothing that changes.
    private final DoubleFunction<TableSpec> spec;

    Table(String title, DoubleFunction<TableSpec> byPocketSize) {
        this.title = title;
        adjustable = true;
        spec = byPocketSize;
    }

    Table(String title, TableSpec fixed) {
        this.title = title;
        adjustable = false;
        spec = pocketSize -> fixed;
    }

    public String title() {
        return title;
    }

    /** Whether the players choose its pocket size and cloth speed. */
    public boolean isAdjustable() {
        return adjustable;
    }

    /** Whether it is a table of American pool. Matches on the others are played under the real model alone. */
    public boolean isAmerican() {
        return this == CLASSIC || adjustable;
    }

    /** The table as it stands when nothing is adjusted. */
    public TableSpec spec() {
        return spec(TableSpec.STANDARD_POCKET_SIZE);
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
