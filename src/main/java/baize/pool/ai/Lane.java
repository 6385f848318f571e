package baize.pool.ai;

/**
 * The directions in which an object ball drops in one pocket.
 *
 * @param x with {@code y}, the unit vector down the middle
 * @param halfAngle how far to either side of it the ball may set out, in radians
 * @param length to the pocket, in metres
 */
record Lane(double x, double y, double halfAngle, double length) {
    /** The part of this lane between two slopes, measured anticlockwise from its middle. */
    Lane between(double low, double high) {
        double slope = (low + high) / 2;
        double scale = 1 / Math.sqrt(1 + slope * slope);
        return new Lane(scale * (x - slope * y), scale * (y + slope * x), (high - low) / 2, length);
    }
}
