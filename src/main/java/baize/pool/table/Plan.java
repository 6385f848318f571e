package baize.pool.table;

import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.PolygonExtracter;

/** The table seen from above, as the mesh is laid out: metres from its middle, x to the right and y to the foot. */
final class Plan {
    private Plan() {}

    static Vec3 of(TableSpec table, Point point) {
        return new Vec3(point.x() - table.width() / 2, point.y() - table.length() / 2, 0);
    }

    static List<Vec3> of(TableSpec table, List<Point> points) {
        return points.stream().map(point -> of(table, point)).toList();
    }

    /** The point, or the direction, in the hall's frame. */
    static Vec3 raised(Vec3 plan, double height) {
        return new Vec3(plan.x(), height, -plan.y());
    }

    static Vec3 rightOf(Vec3 direction) {
        return new Vec3(direction.y(), -direction.x(), 0).unit();
    }

    static Polygon polygon(List<Vec3> corners) {
        return new Outline(corners, true).toPolygon();
    }

    /** The rectangles between these lines. */
    static List<Polygon> cells(double[] xs, double[] ys) {
        List<Polygon> cells = new ArrayList<>();
        for (int i = 1; i < xs.length; i++) {
            for (int j = 1; j < ys.length; j++) {
                cells.add(Outline.closed(xs[i - 1], ys[j - 1], xs[i], ys[j - 1], xs[i], ys[j], xs[i - 1], ys[j])
                        .toPolygon());
            }
        }
        return cells;
    }

    /** The polygons that are left of an area. */
    static List<Geometry> without(Geometry area, List<? extends Geometry> cuts) {
        Geometry rest = area;
        for (Geometry cut : cuts) {
            if (rest.getEnvelopeInternal().intersects(cut.getEnvelopeInternal())) {
                rest = rest.difference(cut);
            }
        }
        List<Geometry> polygons = new ArrayList<>();
        PolygonExtracter.getPolygons(rest, polygons);
        polygons.removeIf(Geometry::isEmpty);
        return polygons;
    }

    /** A sheet that faces the floor. */
    static MeshData underside(List<? extends Geometry> areas, double height) {
        return Solids.sheet(areas, -height).scaled(1, -1, 1);
    }
}
