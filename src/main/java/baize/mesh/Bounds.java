package baize.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A box along the axes. */
public record Bounds(Vec3 min, Vec3 max) {
    public static Bounds at(Vec3 point) {
        return new Bounds(point, point);
    }

    /** The least box round one or more points. */
    public static Bounds around(List<Vec3> points) {
        return points.stream().map(Bounds::at).reduce(Bounds::union).orElseThrow();
    }

    /** The least box round packed triples; the origin if there are none. */
    public static Bounds around(float[] positions) {
        if (positions.length == 0) {
            return at(Vec3.ZERO);
        }
        float[] min = Arrays.copyOf(positions, 3);
        float[] max = min.clone();
        for (int i = 0; i < positions.length; i++) {
            min[i % 3] = Math.min(min[i % 3], positions[i]);
            max[i % 3] = Math.max(max[i % 3], positions[i]);
        }
        return new Bounds(Vec3.of(min, 0), Vec3.of(max, 0));
    }

    public Vec3 centre() {
        return min.towards(max, 0.5);
    }

    /** The middle of its underside. */
    public Vec3 base() {
        return new Vec3(centre().x(), min.y(), centre().z());
    }

    /** Along the floor, from its nearest side to that of {@code other}; 0 if one is over the other. */
    public double levelDistanceTo(Bounds other) {
        double across = Math.max(min.x() - other.max.x(), other.min.x() - max.x());
        double along = Math.max(min.z() - other.max.z(), other.min.z() - max.z());
        return Math.hypot(Math.max(0, across), Math.max(0, along));
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public Bounds grown(double margin) {
        return new Bounds(min.plus(-margin, -margin, -margin), max.plus(margin, margin, margin));
    }

    public Bounds moved(Vec3 offset) {
        return new Bounds(min.plus(offset), max.plus(offset));
    }

    /** Whether the two share a point. */
    public boolean meets(Bounds other) {
        return min.x() <= other.max.x()
                && other.min.x() <= max.x()
                && min.y() <= other.max.y()
                && other.min.y() <= max.y()
                && min.z() <= other.max.z()
                && other.min.z() <= max.z();
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                new Vec3(
                        Math.min(min.x(), other.min.x()),
                        Math.min(min.y(), other.min.y()),
                        Math.min(min.z(), other.min.z())),
                new Vec3(
                        Math.max(max.x(), other.max.x()),
                        Math.max(max.y(), other.max.y()),
                        Math.max(max.z(), other.max.z())));
    }

    public List<Vec3> corners() {
        return IntStream.range(0, 8)
                .mapToObj(i -> new Vec3(
                        (i & 1) == 0 ? min.x() : max.x(), (i & 2) == 0 ? min.y() : max.y(), i < 4 ? min.z() : max.z()))
                .toList();
    }

    /** The box round this one's transformed corners. */
    public Bounds transformed(Affine affine) {
        return around(corners().stream().map(affine::point).toList());
    }
}
