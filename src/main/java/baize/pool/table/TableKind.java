package baize.pool.table;

import baize.hall.BundledTexture;
import baize.hall.Finish;
import baize.hall.Rgb;
import baize.hall.TablePart;
import baize.hall.Thing;
import baize.pool.physics.TableSpec;
import java.util.Arrays;

/** The traditions that tables are built in. Each has its own woodwork, pockets, markings and finishes. */
enum TableKind {
    AMERICAN(0.25, 0.003),
    SNOOKER(0.26, 0.011),
    CAROM(0.22, 0.003),
    BLACKBALL(0.34, 0.01);

    private final double bodyDepth;
    private final double noseFace;

    TableKind(double bodyDepth, double noseFace) {
        this.bodyDepth = bodyDepth;
        this.noseFace = noseFace;
    }

    /** A table that was adjusted from a standard one keeps its name, and so its kind. */
    static TableKind of(TableSpec table) {
        return Arrays.stream(values())
                .filter(kind -> kind.name().equalsIgnoreCase(table.name()))
                .findFirst()
                .orElse(AMERICAN);
    }

    /** Metres from the top of the rails to the underside of the body. */
    double bodyDepth() {
        return bodyDepth;
    }

    /** Metres of upright face under the cushion's nose. British rubber is square there, and the rest comes to an edge. */
    double noseFace() {
        return noseFace;
    }

    /** Whether the rails stop short of each pocket, where a net hangs in the open. */
    boolean hasNets() {
        return this == SNOOKER;
    }

    /** The hall's finish for a part if its owner has changed that, and otherwise this kind's own. */
    Finish finishOf(TablePart part, Thing stored) {
        Finish inHall = part.finishOn(stored);
        return inHall.equals(part.original()) ? ownFinishOf(part) : inHall;
    }

    Finish ownFinishOf(TablePart part) {
        Finish plain = part.original();
        return switch (this) {
            case AMERICAN -> plain;
            case SNOOKER ->
                switch (part) {
                    case CLOTH -> plain.withDiffuse(new Rgb(0x2c9440));
                    case RAILS, FRAME -> plain.withDiffuse(new Rgb(0xf09078));
                    case POCKETS -> plain.withDiffuse(new Rgb(0xfff0d4));
                    default -> plain;
                };
            case CAROM ->
                switch (part) {
                    case CLOTH -> plain.withDiffuse(new Rgb(0x2478c8));
                    case RAILS -> plain.withDiffuse(new Rgb(0xa09ca8));
                    case FRAME -> plain.withDiffuse(new Rgb(0xb8c4e0)).textured(BundledTexture.OAK);
                    case TRIM -> steel();
                    default -> plain;
                };
            case BLACKBALL ->
                switch (part) {
                    case CLOTH -> plain.withDiffuse(new Rgb(0x22884a));
                    case RAILS, FRAME -> plain.withDiffuse(new Rgb(0xc8a890)).textured(BundledTexture.OAK);
                    case POCKETS -> Finish.of(0x242424, 0x303030, 40);
                    case TRIM -> steel();
                    default -> plain;
                };
        };
    }

    private static Finish steel() {
        return Finish.of(0x98a4b4, 0xffffff, 60);
    }
}
