package baize.mesh;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.function.DoubleUnaryOperator;

/** A point or a direction. In JSON it is {@code [x, y, z]}. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    public static final Vec3 UP = new Vec3(0, 1, 0);
    public static final Vec3 DOWN = new Vec3(0, -1, 0);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Vec3 fromJson(double[] xyz) {
        if (xyz.length != 3) {
            throw new IllegalArgumentException("expected three numbers, not " + xyz.length);
        }
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }

    @JsonValue
    double[] toJson() {
        return new double[] {x, y, z};
    }

    /** The {@code index}th triple of a packed array. */
    public static Vec3 of(float[] triples, int index) {
        return new Vec3(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
    }

    public Vec3 plus(Vec3 other) {
        return plus(other.x, other.y, other.z);
    }

    public Vec3 plus(double dx, double dy, double dz) {
        return new Vec3(x + dx, y + dy, z + dz);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Coordinate by coordinate. */
    public Vec3 times(Vec3 factors) {
        return new Vec3(x * factors.x, y * factors.y, z * factors.z);
    }

    /** With {@code change} applied to each coordinate. */
    public Vec3 each(DoubleUnaryOperator change) {
        return new Vec3(change.applyAsDouble(x), change.applyAsDouble(y), change.applyAsDouble(z));
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    /** This direction at length 1; zero stays zero. */
    public Vec3 unit() {
        double length = length();
        return length == 0 ? this : times(1 / length);
    }

    /** The point {@code share} of the way to {@code other}. */
    public Vec3 towards(Vec3 other, double share) {
        return plus(other.minus(this).times(share));
    }

    /** Some unit vector at right angles to this one. */
    public Vec3 perpendicular() {
        return cross(Math.abs(y) < 0.9 * length() ? UP : new Vec3(1, 0, 0)).unit();
    }

    /** Makes this the {@code index}th triple of a packed array. */
    public void store(float[] triples, int index) {
        triples[3 * index] = (float) x;
        triples[3 * index + 1] = (float) y;
        triples[3 * index + 2] = (float) z;
    }
}
