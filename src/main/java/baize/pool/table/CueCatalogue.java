package baize.pool.table;

import static baize.pool.table.CueLook.Stuff.MATT;
import static baize.pool.table.CueLook.Stuff.SMOOTH;
import static baize.pool.table.CueLook.Stuff.WOOD;

import baize.pool.physics.Cue;
import baize.pool.table.CueLook.Band;
import baize.pool.table.CueLook.Splice;
import java.util.List;

/** The cue that goes with each set of balls, and the two for breaking and jumping. */
public final class CueCatalogue {
    private static final int CHALK = 0x4d86b8;
    private static final int GREEN_CHALK = 0x4f9a78;
    private static final int PHENOLIC = 0x7a3a1c;
    private static final int IVORY = 0xf6f1e4;
    private static final int BRASS = 0xd8b25a;
    private static final int STEEL = 0xc4c8cc;
    private static final int BLACK = 0x161618;
    private static final int CARBON = 0x34363a;
    private static final int MAPLE = 0xe8c996;
    private static final int ASH = 0xdcb67c;
    private static final int EBONY = 0x1e1714;
    private static final int ROSEWOOD = 0x5c2415;
    private static final int COBALT = 0x173f8c;
    private static final int SCARLET = 0xc01c1c;
    private static final int AMBER = 0xf0a818;

    /** Black and scarlet, with a hard tip on a long dark ferrule. */
    private static final CueLook BREAK = new CueLook(
            1.45,
            0.0065,
            0.0145,
            List.of(
                    new Band(0.004, PHENOLIC, SMOOTH),
                    new Band(0.022, BLACK, SMOOTH),
                    new Band(0.026, SCARLET, SMOOTH),
                    new Band(0.49, 0xc89a5c, WOOD),
                    new Band(0.505, STEEL, SMOOTH),
                    new Band(0.68, BLACK, SMOOTH),
                    new Band(0.72, SCARLET, SMOOTH),
                    new Band(0.92, BLACK, MATT),
                    new Band(0.992, SCARLET, SMOOTH),
                    new Band(1, BLACK, MATT)),
            new Splice(0.53, 0.68, SCARLET, STEEL, false),
            0.3);

    /** As short as the rules allow, in black and amber. */
    private static final CueLook JUMP = new CueLook(
            1.04,
            0.0065,
            0.0122,
            List.of(
                    new Band(0.005, PHENOLIC, SMOOTH),
                    new Band(0.03, AMBER, SMOOTH),
                    new Band(0.68, BLACK, SMOOTH),
                    new Band(0.7, STEEL, SMOOTH),
                    new Band(0.86, BLACK, SMOOTH),
                    new Band(0.99, AMBER, SMOOTH),
                    new Band(1, BLACK, MATT)),
            new Splice(0.72, 0.86, AMBER, IVORY, false),
            0);

    /** The colours of a playing cue, and the figure of its shaft. */
    private record Woods(int shaft, double figure, int butt, int veneer, int metal) {
        Woods in(CueStyle style) {
            return switch (style) {
                case CLASSIC -> this;
                case COBALT -> new Woods(0xf0dcb4, figure, COBALT, IVORY, STEEL);
                case CARBON -> new Woods(CARBON, 0, BLACK, STEEL, STEEL);
            };
        }
    }

    private CueCatalogue() {}

    public static CueLook of(Cue cue, BallSetLook balls, CueStyle style) {
        return switch (cue) {
            case PLAYING -> playing(balls, style);
            case BREAK -> BREAK;
            case JUMP -> JUMP;
        };
    }

    public static CueLook playing(BallSetLook balls, CueStyle style) {
        return switch (balls.id()) {
            case BallCatalogue.SNOOKER_ID -> english(1.45, 0.0048, new Woods(ASH, 1, EBONY, MAPLE, BRASS).in(style));
            case BallCatalogue.BLACKBALL_ID ->
                english(1.42, 0.0043, new Woods(ASH, 1, ROSEWOOD, BLACK, BRASS).in(style));
            case BallCatalogue.CAROM_ID -> continental(new Woods(MAPLE, 0.25, 0x8c2f16, 0x1d6a48, IVORY).in(style));
            default -> american(new Woods(MAPLE, 0.3, ROSEWOOD, BLACK, BRASS).in(style));
        };
    }

    /** Jointed in the middle, with sharp points and a linen wrap. */
    private static CueLook american(Woods woods) {
        return new CueLook(
                1.45,
                0.0065,
                0.0145,
                List.of(
                        new Band(0.005, CHALK, MATT),
                        new Band(0.018, IVORY, SMOOTH),
                        new Band(0.49, woods.shaft, WOOD),
                        new Band(0.494, BLACK, SMOOTH),
                        new Band(0.508, woods.metal, SMOOTH),
                        new Band(0.68, woods.shaft, WOOD),
                        new Band(0.7, woods.butt, WOOD),
                        new Band(0.705, woods.metal, SMOOTH),
                        new Band(0.9, 0x242223, MATT),
                        new Band(0.905, woods.metal, SMOOTH),
                        new Band(0.975, woods.butt, WOOD),
                        new Band(0.992, IVORY, SMOOTH),
                        new Band(1, BLACK, MATT)),
                new Splice(0.53, 0.68, woods.butt, woods.veneer, false),
                woods.figure);
    }

    /** One long shaft with a small tip on a metal ferrule, and a butt spliced by hand. */
    private static CueLook english(double length, double tipRadius, Woods woods) {
        return new CueLook(
                length,
                tipRadius,
                0.0145,
                List.of(
                        new Band(0.004, GREEN_CHALK, MATT),
                        new Band(0.011, woods.metal, SMOOTH),
                        new Band(0.76, woods.shaft, WOOD),
                        new Band(0.79, woods.butt, WOOD),
                        new Band(0.797, woods.metal, SMOOTH),
                        new Band(0.995, woods.butt, WOOD),
                        new Band(1, BLACK, MATT)),
                new Splice(0.56, 0.76, woods.butt, woods.veneer, true),
                woods.figure);
    }

    /** Short and stiff, with a wooden joint, long rounded points and a rubber sleeve. */
    private static CueLook continental(Woods woods) {
        return new CueLook(
                1.38,
                0.0058,
                0.014,
                List.of(
                        new Band(0.004, CHALK, MATT),
                        new Band(0.011, IVORY, SMOOTH),
                        new Band(0.49, woods.shaft, WOOD),
                        new Band(0.496, woods.metal, SMOOTH),
                        new Band(0.51, BLACK, SMOOTH),
                        new Band(0.72, woods.shaft, WOOD),
                        new Band(0.76, woods.butt, WOOD),
                        new Band(0.93, BLACK, MATT),
                        new Band(0.992, woods.butt, WOOD),
                        new Band(1, BLACK, MATT)),
                new Splice(0.52, 0.72, woods.butt, woods.veneer, true),
                woods.figure);
    }
}
