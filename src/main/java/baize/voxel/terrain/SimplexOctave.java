package baize.voxel.terrain;

/**
 * One octave of simplex noise, in about [-1, 1]. The order of every sum and product is part of the contract: an
 * algebraically equal rearrangement changes the last bits, and with them the land.
 */
final class SimplexOctave {
    private static final int PERIOD = 256;

    // Literals, because deriving them from the square root of 3 gives other last bits.
    private static final double SKEW_2D = 0.3660254037844386;
    private static final double UNSKEW_2D = 0.21132486540518713;
    private static final double SKEW_3D = 1.0 / 3.0;
    private static final double UNSKEW_3D = 1.0 / 6.0;

    private static final double REACH_SQUARED_2D = 0.5;
    private static final double REACH_SQUARED_3D = 0.6;
    private static final double SCALE_2D = 70;
    private static final double SCALE_3D = 32;

    /** The twelve gradients point at the midpoints of a cube's edges. */
    private static final double[] GRADIENT_X = {1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0};

    private static final double[] GRADIENT_Y = {1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1};
    private static final double[] GRADIENT_Z = {0, 0, 0, 0, 1, 1, -1, -1, 1, 1, -1, -1};

    /** Independent draws, not a shuffle: values repeat, and the upper half is no copy of the lower. */
    private final int[] table = new int[2 * PERIOD];

    SimplexOctave(long seed) {
        var stream = new LinearCongruentialRandom(seed);
        for (int i = 0; i < table.length; i++) {
            table[i] = stream.nextBelow(PERIOD);
        }
    }

    double at(double x, double y) {
        double skew = (x + y) * SKEW_2D;
        double cellX = Math.floor(x + skew);
        double cellY = Math.floor(y + skew);
        double unskew = (cellX + cellY) * UNSKEW_2D;
        double dx = x - (cellX - unskew);
        double dy = y - (cellY - unskew);
        int a = wrap(cellX);
        int b = wrap(cellY);
        int stepX = dx > dy ? 1 : 0;
        int stepY = 1 - stepX;
        double first = corner(a, b, dx, dy);
        double middle = corner(a + stepX, b + stepY, dx - stepX + UNSKEW_2D, dy - stepY + UNSKEW_2D);
        double last = corner(a + 1, b + 1, dx + 2 * UNSKEW_2D - 1, dy + 2 * UNSKEW_2D - 1);
        return (first + middle + last) * SCALE_2D;
    }

    double at(double x, double y, double z) {
        double skew = (x + y + z) * SKEW_3D;
        double cellX = Math.floor(x + skew);
        double cellY = Math.floor(y + skew);
        double cellZ = Math.floor(z + skew);
        double unskew = (cellX + cellY + cellZ) * UNSKEW_3D;
        double dx = x - (cellX - unskew);
        double dy = y - (cellY - unskew);
        double dz = z - (cellZ - unskew);
        // An axis's rank counts the axes ahead of it: larger offsets first, and x before y before z on a tie.
        int rankX = (dy > dx ? 1 : 0) + (dz > dx ? 1 : 0);
        int rankY = (dx >= dy ? 1 : 0) + (dz > dy ? 1 : 0);
        int rankZ = 3 - rankX - rankY;
        double sum = 0;
        for (int n = 0; n <= 3; n++) {
            int stepX = rankX < n ? 1 : 0;
            int stepY = rankY < n ? 1 : 0;
            int stepZ = rankZ < n ? 1 : 0;
            int hash = table[wrap(cellX) + stepX + table[wrap(cellY) + stepY + table[wrap(cellZ) + stepZ]]];
            double shift = n * UNSKEW_3D;
            sum += corner(hash % GRADIENT_X.length, dx - stepX + shift, dy - stepY + shift, dz - stepZ + shift);
        }
        return sum * SCALE_3D;
    }

    private double corner(int a, int b, double x, double y) {
        double w = REACH_SQUARED_2D - x * x - y * y;
        int gradient = table[a + table[b]] % GRADIENT_X.length;
        return w > 0 ? w * w * w * w * (GRADIENT_X[gradient] * x + GRADIENT_Y[gradient] * y) : 0;
    }

    private static double corner(int gradient, double x, double y, double z) {
        double w = REACH_SQUARED_3D - x * x - y * y - z * z;
        double slope = x * GRADIENT_X[gradient] + y * GRADIENT_Y[gradient] + z * GRADIENT_Z[gradient];
        return w > 0 ? w * w * w * w * slope : 0;
    }

    private static int wrap(double cell) {
        return (int) ((long) cell & (PERIOD - 1));
    }
}
