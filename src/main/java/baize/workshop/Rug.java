package baize.workshop;

import static baize.workshop.TilingTextures.colour;
import static baize.workshop.TilingTextures.toEdge;

import baize.mesh.Vec3;

/** The pattern of the rug under the table: a claret field with a lattice of rosettes, inside three borders. */
final class Rug {
    /** Metres. */
    private static final double WIDTH = 3.6;

    private static final double LENGTH = 4.8;
    private static final Vec3 CLARET = colour(0x682024);
    private static final Vec3 NAVY = colour(0x1a2236);
    private static final Vec3 GOLD = colour(0x9c7a44);
    private static final Vec3 RUST = colour(0x843624);
    private static final TilingNoise WEAR = new TilingNoise(7);

    private Rug() {}

    static Vec3 colourAt(double u, double v) {
        double x = (u - 0.5) * WIDTH;
        double y = (v - 0.5) * LENGTH;
        double fromSide = WIDTH / 2 - Math.abs(x);
        double fromEnd = LENGTH / 2 - Math.abs(y);
        double inset = Math.min(fromSide, fromEnd);
        Vec3 wool = inset > 0.48 ? field(x, y) : border(fromSide < fromEnd ? y : x, inset);
        return wool.times(0.76 + 0.22 * WEAR.rough(u, v, 5, 24, 3) + 0.2 * WEAR.smooth(u, v, 380, 500));
    }

    private static Vec3 field(double x, double y) {
        double a = (x + y) / 0.36;
        double b = (x - y) / 0.36;
        double rosette = rosette(a - Math.rint(a), b - Math.rint(b), 4) / 0.26;
        if (rosette < 1) {
            return CLARET.towards(rosette < 0.25 ? GOLD : rosette < 0.75 ? NAVY : RUST, 0.45);
        }
        return Math.max(toEdge(a), toEdge(b)) > 0.48 ? CLARET.towards(GOLD, 0.28) : CLARET;
    }

    private static Vec3 border(double along, double inset) {
        double fromMiddle = Math.abs(inset - 0.25);
        if (fromMiddle > 0.215) {
            return NAVY;
        }
        if (fromMiddle > 0.2 || (fromMiddle > 0.13 && fromMiddle < 0.142)) {
            return GOLD;
        }
        if (fromMiddle > 0.13) {
            return toEdge(along / 0.075) * 0.075 + Math.abs(fromMiddle - 0.171) < 0.022
                    ? GOLD.towards(RUST, 0.3)
                    : CLARET;
        }
        double offset = along - 0.05 - 0.3 * Math.rint((along - 0.05) / 0.3);
        double flower = rosette(offset, inset - 0.25, 8) / 0.095;
        if (flower < 1) {
            return flower < 0.2 || flower > 0.84 ? GOLD : flower < 0.45 ? NAVY : RUST;
        }
        return Math.abs(0.15 - Math.abs(offset) + fromMiddle * 0.45 - 0.035) < 0.007 ? NAVY.towards(GOLD, 0.6) : NAVY;
    }

    /** The distance from a flower's middle, stretched between its petals. */
    private static double rosette(double x, double y, int petals) {
        return Math.hypot(x, y)
                * (1.16 - 0.16 * Math.abs(Math.cos(petals * Math.atan2(y, x) / 2)) * (petals == 4 ? 2 : 1));
    }
}
