package baize.mesh;

import baize.mesh.MeshBuilder.Vertex;
import baize.mesh.Outline.Station;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/**
 * Meshes made from outlines: swept profiles, lathed shapes, sheets and boards. A plan is seen from above, so that its (x, y) is the world's
 * (x, -z). Texture coordinates are in metres, with u along the grain.
 */
public final class Solids {
    private Solids() {}

    /** Runs a profile of (outward, up) points along a plan, mitred at its corners. A profile that rises faces out. */
    public static MeshData sweep(Outline plan, Outline profile) {
        List<Station> along = plan.stations();
        List<Station> across = profile.stations();
        return new MeshBuilder()
                .grid(along.size() - 1, across.size() - 1, (column, row) -> {
                    Station at = along.get(column);
                    Station on = across.get(row);
                    Vec3 place = at.point().plus(at.mitre().times(on.point().x()));
                    Vec3 normal = at.normal().times(on.normal().x());
                    return new Vertex(
                            inWorld(place, on.point().y()),
                            inWorld(normal, on.normal().y()),
                            at.distance(),
                            on.distance());
                })
                .build();
    }

    /** Turns a profile of (radius, height) points about the y axis. */
    public static MeshData lathe(int segments, Outline profile) {
        List<Station> stations = profile.stations();
        double girth = 2
                * Math.PI
                * profile.points().stream().mapToDouble(Vec3::x).max().orElse(0);
        return new MeshBuilder()
                .grid(segments, stations.size() - 1, (column, row) -> {
                    Station on = stations.get(row);
                    Vec3 outward = Primitives.outward(column, segments);
                    return new Vertex(
                            outward.times(on.point().x()).plus(0, on.point().y(), 0),
                            outward.times(on.normal().x()).plus(0, on.normal().y(), 0),
                            on.distance(),
                            girth * column / segments);
                })
                .build();
    }

    /** A level sheet at {@code height}, facing up, over the polygons among {@code areas}. */
    public static MeshData sheet(List<? extends Geometry> areas, double height) {
        var mesh = new MeshBuilder();
        Map<Coordinate, Integer> vertices = new HashMap<>();
        for (Geometry area : areas) {
            Geometry triangles = PolygonTriangulator.triangulate(area);
            for (int i = 0; i < triangles.getNumGeometries(); i++) {
                int[] corners = new int[3];
                for (int k = 0; k < 3; k++) {
                    corners[k] = vertices.computeIfAbsent(
                            triangles.getGeometryN(i).getCoordinates()[k],
                            c -> mesh.vertex(new Vertex(new Vec3(c.x, height, -c.y), Vec3.UP, c.x, c.y)));
                }
                mesh.triangle(corners[0], corners[1], corners[2]);
            }
        }
        return mesh.build();
    }

    /** A board cut to a closed outline in the x-y plane, centred on z = 0, with its edges eased by {@code bevel}. */
    public static MeshData board(Outline outline, double thickness, double bevel) {
        double half = thickness / 2;
        Outline edge = Outline.open(-bevel, -half, 0, bevel - half, 0, half - bevel, -bevel, half);
        MeshData face = sheet(List.of(outline.grown(-bevel).toPolygon()), half);
        return MeshData.merge(List.of(sweep(outline, edge), face, face.scaled(1, -1, 1)))
                .turned(90, 0, 0);
    }

    /**
     * A box centred on the origin, with edges rounded to {@code radius} in {@code steps} pieces and faces in cells no
     * longer than {@code cell}. The grain runs along its longest side.
     */
    public static MeshData roundedBox(Vec3 size, double radius, int steps, double cell) {
        if (size.y() > size.x() && size.y() >= size.z()) {
            return roundedBox(new Vec3(size.y(), size.x(), size.z()), radius, steps, cell)
                    .turned(0, 0, 90);
        }
        if (size.z() > size.x()) {
            return roundedBox(new Vec3(size.z(), size.y(), size.x()), radius, steps, cell)
                    .turned(0, 90, 0);
        }
        double r = Math.min(radius, 0.48 * Math.min(size.y(), size.z()));
        double width = size.x() - 2 * r;
        double depth = size.z() - 2 * r;
        double top = size.y() / 2;
        // A corner of almost no radius turns the profile through a quarter circle.
        double pivot = 1e-5;
        Outline plan = Outline.rectangle(width, depth).rounded(pivot, steps).divided(cell);
        List<Vec3> edge = Outline.open(-3 * r, -top, r, -top, r, top, -3 * r, top)
                .rounded(r, steps)
                .points();
        Outline profile = new Outline(edge.subList(1, edge.size() - 1), false).divided(cell);
        MeshData lid = new MeshBuilder()
                .rectangle(new Vec3(0, top, 0), new Vec3(width, 0, 0), new Vec3(0, 0, -depth), cell)
                .build()
                .tiled(width, depth);
        var inner = new Vec3(width / 2, top - r, depth / 2);
        return MeshData.merge(List.of(sweep(plan, profile), lid, lid.scaled(1, -1, 1)))
                .withNormals((point, normal) -> point.minus(clamp(point, inner)));
    }

    /** A round bar between two points, without ends. */
    public static MeshData rod(Vec3 from, Vec3 to, double radius, int segments) {
        Vec3 axis = to.minus(from);
        Vec3 across = axis.perpendicular();
        return lathe(segments, Outline.open(radius, 0, radius, axis.length()).divided(0.5))
                .transformed(new Affine(across, axis.unit(), across.cross(axis.unit()), from));
    }

    private static Vec3 clamp(Vec3 point, Vec3 limit) {
        return new Vec3(
                Math.max(-limit.x(), Math.min(limit.x(), point.x())),
                Math.max(-limit.y(), Math.min(limit.y(), point.y())),
                Math.max(-limit.z(), Math.min(limit.z(), point.z())));
    }

    private static Vec3 inWorld(Vec3 plan, double up) {
        return new Vec3(plan.x(), up, -plan.y());
    }
}
