package baize.arcade.physics;

/** A point, velocity or acceleration in the plane. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    /** Refuses NaN and infinity with an {@link IllegalArgumentException}. */
    public Vec {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("a vector must be finite, not (" + x + ", " + y + ")");
        }
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }
}
