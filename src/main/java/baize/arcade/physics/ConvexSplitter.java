package baize.arcade.physics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Cuts a polygon with holes into convex cells: triangles first, merged again by Hertel and Mehlhorn's method. */
final class ConvexSplitter {
    /** Testing two cells costs the product of their sizes. */
    private static final int MAX_CELL_CORNERS = 24;

    /** Beyond this, triangulating takes too long. */
    private static final int MAX_CORNERS = 20_000;

    /** Twice the area, in square pixels, below which three points count as lying on a line. */
    private static final double STRAIGHT = 1e-6;

    private record Edge(Vec from, Vec to) {}

    private final Map<Edge, List<BorderCorner>> cellLeftOf = new LinkedHashMap<>();

    private ConvexSplitter() {}

    /**
     * Splits the polygon whose first ring is its anticlockwise outside and whose others are clockwise holes. Empty if
     * the rings cross or are too many to split.
     */
    static Optional<List<List<BorderCorner>>> split(List<List<Vec>> rings) {
        List<List<Vec>> clean =
                rings.stream().map(ConvexSplitter::withoutStraightCorners).toList();
        for (int i = 0; i < clean.size(); i++) {
            if (clean.get(i).size() < 3 || Polygons.area(clean.get(i)) > 0 != (i == 0)) {
                return Optional.empty();
            }
        }
        List<BorderCorner> corners = clean.stream()
                .flatMap(ring -> BorderCorner.around(ring).stream())
                .toList();
        if (corners.size() <= MAX_CELL_CORNERS && corners.stream().allMatch(BorderCorner::isConvex)) {
            return Optional.of(List.of(corners));
        }
        Map<Vec, BorderCorner> cornerAt = new HashMap<>();
        corners.forEach(corner -> cornerAt.put(key(corner.at().x(), corner.at().y()), corner));
        Polygon polygon = polygon(clean);
        if (corners.size() > MAX_CORNERS || cornerAt.size() < corners.size() || !polygon.isValid()) {
            return Optional.empty();
        }
        try {
            return Optional.of(new ConvexSplitter().merge(triangles(polygon, cornerAt)));
        } catch (IllegalStateException noEarToClip) {
            return Optional.empty();
        }
    }

    /** Thins out rings that do not cross, and keeps them from crossing. */
    static List<List<Vec>> simplify(List<List<Vec>> rings, double tolerance) {
        Polygon simple = (Polygon) TopologyPreservingSimplifier.simplify(polygon(rings), tolerance);
        List<List<Vec>> result = new ArrayList<>(List.of(points(simple.getExteriorRing())));
        for (int i = 0; i < simple.getNumInteriorRing(); i++) {
            result.add(points(simple.getInteriorRingN(i)));
        }
        return result;
    }

    private static List<Vec> withoutStraightCorners(List<Vec> ring) {
        List<Vec> kept = new ArrayList<>(ring);
        int sinceRemoval = 0;
        int i = 0;
        while (kept.size() >= 3 && sinceRemoval < kept.size()) {
            int count = kept.size();
            i %= count;
            Vec before = kept.get((i + count - 1) % count);
            if (Math.abs(Polygons.turn(before, kept.get(i), kept.get((i + 1) % count))) < STRAIGHT) {
                kept.remove(i);
                sinceRemoval = 0;
            } else {
                sinceRemoval++;
                i++;
            }
        }
        return kept;
    }

    /** Adding zero turns -0.0, which a record tells from 0.0, into 0.0. */
    private static Vec key(double x, double y) {
        return new Vec(x + 0.0, y + 0.0);
    }

    private static Polygon polygon(List<List<Vec>> rings) {
        GeometryFactory factory = new GeometryFactory();
        List<LinearRing> closed = new ArrayList<>();
        for (List<Vec> ring : rings) {
            Coordinate[] coordinates = new Coordinate[ring.size() + 1];
            for (int i = 0; i < coordinates.length; i++) {
                Vec point = ring.get(i % ring.size());
                coordinates[i] = new Coordinate(point.x(), point.y());
            }
            closed.add(factory.createLinearRing(coordinates));
        }
        return factory.createPolygon(closed.get(0), closed.stream().skip(1).toArray(LinearRing[]::new));
    }

    private static List<Vec> points(Geometry ring) {
        return List.of(ring.getCoordinates()).stream()
                .skip(1)
                .map(point -> new Vec(point.x, point.y))
                .toList();
    }

    private static List<List<BorderCorner>> triangles(Polygon polygon, Map<Vec, BorderCorner> cornerAt) {
        List<List<BorderCorner>> triangles = new ArrayList<>();
        for (Tri tri : new ConstrainedDelaunayTriangulator(polygon).getTriangles()) {
            List<BorderCorner> cell = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                Coordinate point = tri.getCoordinate(i);
                cell.add(Objects.requireNonNull(cornerAt.get(key(point.x, point.y))));
            }
            double turn = Polygons.turn(
                    cell.get(0).at(), cell.get(1).at(), cell.get(2).at());
            if (turn < 0) {
                Collections.reverse(cell);
            }
            if (Math.abs(turn) >= STRAIGHT) {
                triangles.add(cell);
            }
        }
        return triangles;
    }

    private List<List<BorderCorner>> merge(List<List<BorderCorner>> triangles) {
        triangles.forEach(this::register);
        List<Edge> longestFirst = new ArrayList<>(cellLeftOf.keySet());
        longestFirst.sort(
                Comparator.comparingDouble(edge -> -edge.to().minus(edge.from()).length()));
        longestFirst.forEach(this::removeIfNeedless);
        return cellLeftOf.entrySet().stream()
                .filter(entry ->
                        entry.getValue().get(0).at().equals(entry.getKey().from()))
                .map(Map.Entry::getValue)
                .toList();
    }

    private void register(List<BorderCorner> cell) {
        for (int i = 0; i < cell.size(); i++) {
            cellLeftOf.put(
                    new Edge(cell.get(i).at(), cell.get((i + 1) % cell.size()).at()), cell);
        }
    }

    private void removeIfNeedless(Edge cut) {
        Edge reverse = new Edge(cut.to(), cut.from());
        List<BorderCorner> left = cellLeftOf.get(cut);
        List<BorderCorner> right = cellLeftOf.get(reverse);
        if (left == null || right == null || left.size() + right.size() - 2 > MAX_CELL_CORNERS) {
            return;
        }
        List<BorderCorner> merged = new ArrayList<>(allButLastFrom(left, cut.to()));
        merged.addAll(allButLastFrom(right, cut.from()));
        boolean convex = BorderCorner.around(
                        merged.stream().map(BorderCorner::at).toList())
                .stream()
                .allMatch(corner -> Polygons.turn(corner.before(), corner.at(), corner.after()) >= STRAIGHT);
        if (convex) {
            cellLeftOf.remove(cut);
            cellLeftOf.remove(reverse);
            register(merged);
        }
    }

    private static List<BorderCorner> allButLastFrom(List<BorderCorner> cell, Vec first) {
        List<BorderCorner> turned = new ArrayList<>(cell);
        Collections.rotate(turned, -cell.stream().map(BorderCorner::at).toList().indexOf(first));
        return turned.subList(0, cell.size() - 1);
    }
}
