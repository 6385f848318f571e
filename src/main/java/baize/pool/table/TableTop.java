package baize.pool.table;

import baize.hall.TablePart;
import baize.mesh.MeshBuilder;
import baize.mesh.MeshBuilder.Vertex;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.linemerge.LineMerger;

/** Builds what a player sees from above: the bed, the cushions with their jaws, the rails' tops and the pockets. */
final class TableTop {
    /** How many times the wood's texture repeats in a metre across the grain. */
    static final double GRAIN = 3;

    private static final double WEAVE = 4;
    private static final double CLOTH_CELL = 0.22;
    private static final double POCKET_DEPTH = 0.14;

    /** How far the bed reaches under the rails. */
    private static final double TUCK = 0.02;

    /** How far out from a cushion's nose its shade falls on the bed. */
    private static final double CUSHION_SHADE = 0.028;

    /** From the middle of a pocket to well past its jaws, along the rail. */
    private static final double BY_POCKET = 0.11;

    private final TableSpec spec;
    private final BiConsumer<TablePart, MeshData> parts;
    private final double cloth;

    /** The bed and the cushions, as far as the throat of each pocket. */
    private final Geometry insideRails;

    TableTop(TableSpec spec, BiConsumer<TablePart, MeshData> parts) {
        this.spec = spec;
        this.parts = parts;
        cloth = TableFrame.clothHeight(spec);
        insideRails = convexHull(spec.cushions());
    }

    void build() {
        List<Polygon> holes = new ArrayList<>();
        List<Polygon> openings = new ArrayList<>();
        for (PocketSpec pocket : spec.pockets()) {
            Outline hole = PocketHole.of(spec, pocket).outline();
            Polygon opening = (Polygon)
                    hole.toPolygon().union(convexHull(pocket.facings())).convexHull();
            holes.add(hole.toPolygon());
            openings.add(opening);
            addPocket(hole, opening);
        }
        addBed(holes);
        addRailTops(openings);
        spec.rails().forEach(this::addCushion);
    }

    private void addBed(List<Polygon> holes) {
        List<Geometry> cells = new ArrayList<>();
        for (Polygon cell :
                cells(bedLines(spec.width() / 2, CLOTH_CELL / 2), bedLines(spec.length() / 2, BY_POCKET / 2))) {
            cells.addAll(without(cell, holes));
        }
        parts.accept(
                TablePart.CLOTH, Solids.sheet(cells, cloth).tiled(WEAVE, WEAVE).tinted(this::bedShade));
    }

    /** From the middle outward: even cells, and closer lines by the pockets and where the cushions' shade falls. */
    private double[] bedLines(double half, double first) {
        double open = half - BY_POCKET - first;
        int count = (int) Math.ceil(open / CLOTH_CELL);
        DoubleStream even = IntStream.rangeClosed(0, count).mapToDouble(i -> first + open * i / count);
        return DoubleStream.concat(even, DoubleStream.of(half - CUSHION_SHADE, half, half + spec.cushionWidth() + TUCK))
                .flatMap(line -> DoubleStream.of(-line, line))
                .sorted()
                .toArray();
    }

    private Vec3 bedShade(Vec3 point, Vec3 normal) {
        Point at = TableFrame.toTable(spec, point);
        double behindNose = Math.max(Math.abs(point.x()) - spec.width() / 2, Math.abs(point.z()) - spec.length() / 2);
        boolean underCushion = behindNose > TUCK && distance(at, spec.rails()) < behindNose + 1e-4;
        double open = Math.min(1, distance(at, spec.cushions()) / CUSHION_SHADE);
        return Vec3.ONE.times(underCushion ? 0.5 : 0.7 + (behindNose > 0 ? 0.15 : 0.3) * open);
    }

    private static double distance(Point from, List<Segment> segments) {
        return segments.stream()
                .mapToDouble(each -> each.distanceTo(from.x(), from.y()))
                .min()
                .orElseThrow();
    }

    /** Four mitred boards, each with its grain along its length. */
    private void addRailTops(List<Polygon> openings) {
        Polygon top =
                TableModel.outlineOf(spec).grown(-TableModel.RAIL_BEVEL + 1e-4).toPolygon();
        List<Vec3> inner = Outline.rectangle(spec.width(), spec.length())
                .grown(spec.cushionWidth())
                .points();
        List<Vec3> outer =
                Outline.rectangle(spec.outerWidth(), spec.outerLength()).points();
        for (int side = 0; side < 4; side++) {
            int next = (side + 1) % 4;
            var board = new Outline(List.of(inner.get(side), outer.get(side), outer.get(next), inner.get(next)), true);
            List<Geometry> cells = new ArrayList<>();
            for (Polygon block : railBlocks()) {
                cells.addAll(without(board.toPolygon().intersection(block).intersection(top), openings));
            }
            boolean lengthways = side % 2 == 1;
            parts.accept(
                    TablePart.RAILS,
                    Solids.sheet(cells, spec.height())
                            .mapped((p, n) -> lengthways
                                    ? new Vec3(p.z(), GRAIN * p.x(), 0)
                                    : new Vec3(p.x(), GRAIN * p.z(), 0)));
        }
    }

    /** The rails are cut beside each pocket, or its many corners would fan out into slivers a rail long. */
    private List<Polygon> railBlocks() {
        double x = spec.width() / 2 - BY_POCKET;
        double y = spec.length() / 2 - BY_POCKET;
        return cells(
                new double[] {-spec.width(), -x, x, spec.width()},
                new double[] {-spec.length(), -y, -BY_POCKET, BY_POCKET, y, spec.length()});
    }

    private static List<Polygon> cells(double[] xs, double[] ys) {
        List<Polygon> cells = new ArrayList<>();
        for (int i = 1; i < xs.length; i++) {
            for (int j = 1; j < ys.length; j++) {
                cells.add(Outline.closed(xs[i - 1], ys[j - 1], xs[i], ys[j - 1], xs[i], ys[j], xs[i - 1], ys[j])
                        .toPolygon());
            }
        }
        return cells;
    }

    /** A cushion's cross-section runs along its nose, and is cut off at each end by the pocket's facing. */
    private void addCushion(Segment rail) {
        Vec3 from = inWorld(rail.from());
        Vec3 to = inWorld(rail.to());
        Vec3 back = to.minus(from).unit().cross(Vec3.UP);
        Vec3 fromBack = behind(rail.from());
        Vec3 toBack = behind(rail.to());
        double nose = spec.noseHeight();
        // Each row: the share of the way from nose to wood, the height, the normal's backward and upward parts, a
        // shade.
        double[][] section = {
            {0.42, 0, -0.85, -0.5, 0.5},
            {0, nose - 0.002, -0.95, 0.2, 0.92},
            {0.06, nose + 0.0012, -0.25, 0.95, 1},
            {0.86, spec.railHeight(), -0.06, 1, 0.95},
            // The cloth darkens as it tucks in behind the wood, which also hides the steps of that edge.
            {1, spec.railHeight(), 0, 1, 0.4}
        };
        int count = (int) Math.ceil(rail.length() / CLOTH_CELL);
        var mesh = new MeshBuilder().grid(count, section.length - 1, (column, row) -> {
            double[] at = section[row];
            Vec3 point = from.towards(fromBack, at[0]).towards(to.towards(toBack, at[0]), (double) column / count);
            double along = point.dot(to.minus(from).unit());
            double across = row == 0 ? -nose : at[0] * spec.cushionWidth();
            return new Vertex(point.plus(0, at[1], 0), back.times(at[2]).plus(0, at[3], 0), along, across)
                    .shaded(at[4]);
        });
        addFacing(mesh, from, fromBack, from.minus(to), section);
        addFacing(mesh, to, toBack, to.minus(from), section);
        parts.accept(TablePart.CLOTH, mesh.build().tiled(WEAVE, WEAVE));
    }

    private void addFacing(MeshBuilder mesh, Vec3 tip, Vec3 end, Vec3 outward, double[][] section) {
        Vec3 sideways = end.minus(tip).cross(Vec3.UP).unit();
        Vec3 normal = sideways.times(Math.signum(sideways.dot(outward))).plus(0, 0.2, 0);
        double length = end.minus(tip).length();
        mesh.grid(section.length - 1, 1, (column, row) -> {
            double share = row == 0 ? 1 : section[column][0];
            double height = row == 0 ? 0 : section[column][1];
            return new Vertex(tip.towards(end, share).plus(0, height, 0), normal, share * length, height)
                    .shaded(height > 0 ? 0.92 : 0.6);
        });
    }

    /** Where the cushion that ends at {@code tip} meets the wood: the far end of its facing, or a mitre. */
    private Vec3 behind(Point tip) {
        for (PocketSpec pocket : spec.pockets()) {
            for (Segment facing : pocket.facings()) {
                if (facing.from().equals(tip) || facing.to().equals(tip)) {
                    return inWorld(facing.from().equals(tip) ? facing.to() : facing.from());
                }
            }
        }
        Vec3 corner = inWorld(tip);
        return corner.plus(
                Math.copySign(spec.cushionWidth(), corner.x()), 0, Math.copySign(spec.cushionWidth(), corner.z()));
    }

    private void addPocket(Outline hole, Polygon opening) {
        double top = spec.height();
        Vec3 centre = hole.points().stream()
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / hole.points().size());
        Outline collar = arc(opening.getExteriorRing().difference(insideRails.buffer(1e-5)), centre);
        Outline liner = Outline.open(
                0.0155, top, 0.013, top + 0.0028, 0.003, top + 0.0032, -0.0006, top, -0.0006, cloth - 0.001);
        parts.accept(TablePart.POCKETS, darkenedBelow(Solids.sweep(collar, liner)));
        parts.accept(
                TablePart.TRIM,
                Solids.sweep(collar, Outline.open(0.0215, top, 0.0185, top + 0.0016, 0.015, top + 0.001)));

        Outline lip = arc(hole.toPolygon().getExteriorRing().intersection(insideRails), centre);
        parts.accept(
                TablePart.CLOTH,
                Solids.sweep(lip, Outline.open(0, cloth, -0.002, cloth - 0.003, -0.002, cloth - 0.022))
                        .tiled(WEAVE, WEAVE)
                        .tinted((point, normal) -> Vec3.ONE.times(0.7 - 20 * (cloth - point.y()))));

        double bottom = cloth - POCKET_DEPTH;
        MeshData wall = Solids.sweep(hole, Outline.open(0, cloth, 0, bottom));
        MeshData floor = Solids.sheet(List.of(hole.toPolygon()), bottom);
        parts.accept(TablePart.POCKETS, darkenedBelow(MeshData.merge(List.of(wall, floor))));
    }

    private MeshData darkenedBelow(MeshData mesh) {
        return mesh.tinted((point, normal) ->
                Vec3.ONE.times(Math.max(0.15, 1 - 9 * Math.abs(spec.height() - point.y()))));
    }

    /** The one curve that these pieces make, running anticlockwise about {@code centre}. */
    private static Outline arc(Geometry pieces, Vec3 centre) {
        var merger = new LineMerger();
        merger.add(pieces);
        Geometry longest = null;
        for (Object merged : merger.getMergedLineStrings()) {
            if (longest == null || ((Geometry) merged).getLength() > longest.getLength()) {
                longest = (Geometry) merged;
            }
        }
        Outline arc = Outline.through(Objects.requireNonNull(longest).getCoordinates());
        int middle = arc.points().size() / 2;
        double turn = arc.points()
                .get(middle - 1)
                .minus(centre)
                .cross(arc.points().get(middle).minus(centre))
                .z();
        return turn > 0 ? arc : arc.reversed();
    }

    private static List<Geometry> without(Geometry area, List<Polygon> cuts) {
        Geometry rest = area;
        for (Polygon cut : cuts) {
            if (rest.getEnvelopeInternal().intersects(cut.getEnvelopeInternal())) {
                rest = rest.difference(cut);
            }
        }
        List<Geometry> polygons = new ArrayList<>();
        PolygonExtracter.getPolygons(rest, polygons);
        polygons.removeIf(Geometry::isEmpty);
        return polygons;
    }

    private Geometry convexHull(List<Segment> segments) {
        List<Vec3> ends = segments.stream()
                .flatMap(segment -> Stream.of(segment.from(), segment.to()))
                .map(end -> PocketHole.inPlan(spec, end))
                .toList();
        return new Outline(ends, true).toPolygon().convexHull();
    }

    private Vec3 inWorld(Point point) {
        return TableFrame.toWorld(spec, point.x(), point.y(), 0);
    }
}
