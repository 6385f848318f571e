package baize.workshop;

/** Smooth noise from 0 to 1 that repeats over the unit square, so that textures made from it have no seam. */
record TilingNoise(int seed) {
    /** One random value for each pair of whole numbers. */
    double cell(int x, int y) {
        long mixed = x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL + seed * 0x165667B19E3779F9L;
        mixed = (mixed ^ mixed >>> 31) * 0xD6E8FEB86659FD93L;
        mixed = (mixed ^ mixed >>> 29) * 0xD6E8FEB86659FD93L;
        return (mixed >>> 11) * 0x1p-53;
    }

    /** With {@code across} by {@code up} bumps to the square. */
    double smooth(double u, double v, int across, int up) {
        int x = (int) Math.floor(u * across);
        int y = (int) Math.floor(v * up);
        double s = ease(u * across - x);
        double t = ease(v * up - y);
        int left = Math.floorMod(x, across);
        int right = (left + 1) % across;
        int low = Math.floorMod(y, up);
        int high = (low + 1) % up;
        return (1 - t) * ((1 - s) * cell(left, low) + s * cell(right, low))
                + t * ((1 - s) * cell(left, high) + s * cell(right, high));
    }

    /** Several layers, each twice as fine and rather fainter than the last. */
    double rough(double u, double v, int across, int up, int layers) {
        double sum = 0;
        double weights = 0;
        double weight = 1;
        for (int layer = 0; layer < layers; layer++) {
            sum += weight * new TilingNoise(seed + 101 * layer).smooth(u, v, across << layer, up << layer);
            weights += weight;
            weight *= 0.6;
        }
        return sum / weights;
    }

    /** The distance to the nearest crack between {@code count} by {@code count} pebbles, in pebbles. */
    double pebbles(double u, double v, int count) {
        double nearest = 9;
        double second = 9;
        for (int i = 0; i < 9; i++) {
            int x = (int) Math.floor(u * count) + i % 3 - 1;
            int y = (int) Math.floor(v * count) + i / 3 - 1;
            double distance = Math.hypot(
                    x + cell(Math.floorMod(x, count), Math.floorMod(y, count)) - u * count,
                    y + cell(Math.floorMod(x, count), Math.floorMod(y, count) + count) - v * count);
            second = Math.min(second, Math.max(nearest, distance));
            nearest = Math.min(nearest, distance);
        }
        return second - nearest;
    }

    /** 0 at or below 0, 1 at or above 1, and a smooth step between. */
    static double ease(double t) {
        double clamped = Math.max(0, Math.min(1, t));
        return clamped * clamped * (3 - 2 * clamped);
    }
}
