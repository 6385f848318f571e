package baize.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;

/** A line of points in the x-y plane. Its outside is on the right: a closed one runs anticlockwise. */
public record Outline(List<Vec3> points, boolean closed) {
    /** The cosine of the sharpest turn that is still shaded as a curve: 50 degrees, so that a chamfer looks round. */
    private static final double CREASE = 0.64;

    /**
     * A place along an outline. A sharp corner has two, one for each side.
     *
     * @param mitre how the point moves when the whole outline moves outward by 1
     */
    record Station(Vec3 point, Vec3 normal, Vec3 mitre, double distance) {}

    public static Outline open(double... xy) {
        return new Outline(pairs(xy), false);
    }

    public static Outline closed(double... xy) {
        return new Outline(pairs(xy), true);
    }

    public static Outline ellipse(double radiusX, double radiusY, int segments) {
        return new Outline(
                IntStream.range(0, segments)
                        .mapToObj(i -> onCircle(2 * Math.PI * i / segments))
                        .map(p -> new Vec3(p.x() * radiusX, p.y() * radiusY, 0))
                        .toList(),
                true);
    }

    public static Outline rectangle(double width, double height) {
        return closed(-width / 2, -height / 2, width / 2, -height / 2, width / 2, height / 2, -width / 2, height / 2);
    }

    /** With each corner cut into an arc of {@code steps} pieces, starting {@code reach} from the corner. */
    public Outline rounded(double reach, int steps) {
        List<Vec3> result = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            Vec3 corner = point(i);
            if (!closed && (i == 0 || i == points.size() - 1)) {
                result.add(corner);
                continue;
            }
            Vec3 from = stepTowards(corner, point(i - 1), reach);
            Vec3 to = stepTowards(corner, point(i + 1), reach);
            for (int step = 0; step <= steps; step++) {
                Vec3 turn = onCircle(Math.PI / 2 * step / steps);
                result.add(
                        corner.towards(from, 1 - turn.y()).plus(to.minus(corner).times(1 - turn.x())));
            }
        }
        return new Outline(result, closed);
    }

    /** With points added until no piece is longer than {@code cell}. */
    public Outline divided(double cell) {
        List<Vec3> result = new ArrayList<>();
        for (int i = 0; i < segmentCount(); i++) {
            int parts = Math.max(1, (int) Math.ceil(segment(i).length() / cell - 1e-9));
            for (int part = 0; part < parts; part++) {
                result.add(point(i).towards(point(i + 1), (double) part / parts));
            }
        }
        if (!closed) {
            result.add(point(-1));
        }
        return new Outline(result, closed);
    }

    /** Inside out. */
    public Outline reversed() {
        List<Vec3> result = new ArrayList<>(points);
        Collections.reverse(result);
        return new Outline(result, closed);
    }

    public Outline transformed(Affine affine) {
        return new Outline(points.stream().map(affine::point).toList(), closed);
    }

    /** Moved outward by {@code distance}. */
    public Outline grown(double distance) {
        return new Outline(
                IntStream.range(0, points.size())
                        .mapToObj(i -> point(i).plus(mitre(i).times(distance)))
                        .toList(),
                closed);
    }

    public Polygon toPolygon() {
        return new GeometryFactory()
                .createPolygon(IntStream.rangeClosed(0, points.size())
                        .mapToObj(i -> new Coordinate(point(i).x(), point(i).y()))
                        .toArray(Coordinate[]::new));
    }

    /** The outline through these coordinates, which is closed if they end where they begin. */
    public static Outline through(Coordinate[] coordinates) {
        boolean ring = coordinates[0].equals2D(coordinates[coordinates.length - 1]);
        return new Outline(
                Arrays.stream(coordinates, 0, coordinates.length - (ring ? 1 : 0))
                        .map(c -> new Vec3(c.x, c.y, 0))
                        .toList(),
                ring);
    }

    List<Station> stations() {
        List<Station> stations = new ArrayList<>();
        double distance = 0;
        for (int i = 0; i <= segmentCount(); i++) {
            Vec3 before = rightOf(before(i));
            Vec3 after = rightOf(after(i));
            if (before.unit().dot(after.unit()) >= CREASE) {
                // Weighted by length, so that a long flat piece stays flat beside a short bevel.
                stations.add(new Station(point(i), before.plus(after).unit(), mitre(i), distance));
            } else {
                stations.add(new Station(point(i), before.unit(), mitre(i), distance));
                stations.add(new Station(point(i), after.unit(), mitre(i), distance));
            }
            distance += after(i).length();
        }
        return stations;
    }

    private Vec3 mitre(int i) {
        Vec3 before = rightOf(before(i)).unit();
        Vec3 after = rightOf(after(i)).unit();
        return before.plus(after).times(1 / (1 + before.dot(after)));
    }

    private Vec3 before(int i) {
        return segment(closed || i > 0 ? i - 1 : 0);
    }

    private Vec3 after(int i) {
        return segment(closed || i < segmentCount() ? i : i - 1);
    }

    private int segmentCount() {
        return closed ? points.size() : points.size() - 1;
    }

    private Vec3 segment(int i) {
        return point(i + 1).minus(point(i));
    }

    private Vec3 point(int i) {
        return points.get(Math.floorMod(i, points.size()));
    }

    private static Vec3 stepTowards(Vec3 from, Vec3 to, double distance) {
        return from.towards(to, Math.min(0.49, distance / to.minus(from).length()));
    }

    private static Vec3 rightOf(Vec3 direction) {
        return new Vec3(direction.y(), -direction.x(), 0);
    }

    private static Vec3 onCircle(double radians) {
        return new Vec3(Math.cos(radians), Math.sin(radians), 0);
    }

    private static List<Vec3> pairs(double[] xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Vec3(xy[2 * i], xy[2 * i + 1], 0))
                .toList();
    }
}
