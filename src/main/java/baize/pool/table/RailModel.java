package baize.pool.table;

import baize.hall.TablePart;
import baize.mesh.Affine;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.linemerge.LineMerger;

/** Builds the wooden rails behind the cushions, with their sights and their metal. */
final class RailModel {
    /** Metres from the top of an unbroken rail to the apron. */
    static final double DEPTH = 0.058;

    /** How much of a rail's top is taken by its rounded outer edge. */
    private static final double BEVEL = 0.014;

    /** The outer edge of an unbroken rail, and of one that stands free between nets, from underneath to the top: metres outward and up. */
    private static final Outline EDGE = Outline.open(
            -0.014, -DEPTH, -0.003, -0.054, 0, -0.046, 0, -0.013, -0.0015, -0.0065, -0.0065, -0.0015, -BEVEL, 0);

    private static final Outline FREE_EDGE = Outline.open(
            -0.01, -0.115, 0, -0.107, 0, -0.095, -0.006, -0.087, -0.006, -0.036, 0, -0.028, 0, -0.007, -0.002, -0.002,
            -0.007, 0);

    /** The slope that a rail seems to have where it meets the cushion. */
    private static final double CROWN = 0.3;

    /** Metres that a casting or a plate stands above the wood. */
    private static final double PROUD = 0.001;

    /** The most metres between the vertices that a rail is lit at. */
    private static final double CELL = 0.3;

    private final TableSpec spec;
    private final TableKind kind;
    private final List<CushionModel> cushions;
    private final BiConsumer<TablePart, MeshData> parts;
    private final List<Polygon> openings;
    private final double top;

    RailModel(TableSpec spec, List<CushionModel> cushions, BiConsumer<TablePart, MeshData> parts) {
        this.spec = spec;
        this.cushions = cushions;
        this.parts = parts;
        kind = TableKind.of(spec);
        top = spec.height();
        openings = spec.pockets().stream()
                .map(pocket -> PocketHole.of(spec, pocket).outline().toPolygon())
                .toList();
    }

    void build() {
        if (kind.hasNets() && !openings.isEmpty()) {
            cushions.forEach(this::addFreeRail);
        } else {
            addBoards();
            parts.accept(
                    TablePart.RAILS,
                    Solids.sweep(BodyModel.outlineOf(spec).divided(CELL), EDGE)
                            .moved(0, top, 0)
                            .tiled(1, BodyModel.GRAIN));
        }
        if (kind == TableKind.BLACKBALL) {
            spec.pockets().forEach(this::addCasting);
        } else if (!kind.hasNets()) {
            addSights();
        }
    }

    /** Four mitred boards. */
    private void addBoards() {
        Polygon flat = BodyModel.outlineOf(spec).grown(-BEVEL + 1e-4).toPolygon();
        List<Vec3> inner = woodLine().points();
        List<Vec3> outer =
                Outline.rectangle(spec.outerWidth(), spec.outerLength()).points();
        for (int side = 0; side < 4; side++) {
            int next = (side + 1) % 4;
            Polygon board = Plan.polygon(List.of(inner.get(side), outer.get(side), outer.get(next), inner.get(next)));
            addTop(board.intersection(flat), side % 2 == 1);
        }
    }

    /** A deep rail that ends square at each pocket, with a brass plate where the pocket's iron is let in. */
    private void addFreeRail(CushionModel cushion) {
        boolean lengthways = Math.abs(cushion.back().x()) > 0.5;
        double width = (lengthways ? spec.outerWidth() - spec.width() : spec.outerLength() - spec.length()) / 2;
        Vec3 first = cushion.nose().get(0);
        Vec3 last = cushion.nose().get(cushion.nose().size() - 1);
        Outline plan = new Outline(
                        List.of(first, cushion.atDepth(first, width), cushion.atDepth(last, width), last), false)
                .rounded(0.05, 4);
        parts.accept(
                TablePart.RAILS,
                Solids.sweep(plan.divided(CELL), FREE_EDGE).moved(0, top, 0).tiled(1, BodyModel.GRAIN));
        Vec3 foot = FREE_EDGE.points().get(0);
        Vec3 brow = FREE_EDGE.points().get(FREE_EDGE.points().size() - 1);
        List<Vec3> corners = new ArrayList<>(plan.grown(1e-4 + brow.x()).points());
        Vec3 run = last.minus(first).unit();
        for (Vec3 end : List.of(first, last)) {
            corners.addAll(List.of(end, cushion.atDepth(end, spec.cushionWidth())));
            Vec3 plate = cushion.atDepth(end, (spec.cushionWidth() + width) / 2 - 0.004)
                    .plus(run.times(end.equals(first) ? 0.042 : -0.042));
            MeshData brass = Solids.roundedBox(new Vec3(0.056, 4 * PROUD, 0.02), PROUD, 1, 1);
            parts.accept(
                    TablePart.TRIM, brass.turned(0, lengthways ? 90 : 0, 0).moved(plate.x(), top - PROUD, -plate.y()));
        }
        Geometry flat = Plan.polygon(corners).convexHull();
        addTop(flat, lengthways);
        parts.accept(
                TablePart.FRAME, Plan.underside(List.of(plan.grown(foot.x()).toPolygon()), top + foot.y()));
    }

    /** With the grain along the rail. It is cut beside each pocket, whose corners would fan out into long slivers. */
    private void addTop(Geometry flat, boolean lengthways) {
        double x = spec.width() / 2 - TableTop.BY_POCKET;
        double y = spec.length() / 2 - TableTop.BY_POCKET;
        List<Geometry> cells = new ArrayList<>();
        for (Polygon block : Plan.cells(cuts(0, x), cuts(TableTop.BY_POCKET, y))) {
            cells.addAll(Plan.without(flat.intersection(block), openings));
        }
        parts.accept(
                TablePart.RAILS,
                Solids.sheet(cells, top)
                        .withNormals((p, n) -> lengthways
                                ? crowned(p.x(), spec.width(), spec.outerWidth(), new Vec3(1, 0, 0))
                                : crowned(p.z(), spec.length(), spec.outerLength(), new Vec3(0, 0, 1)))
                        .mapped((p, n) -> lengthways
                                ? new Vec3(p.z(), BodyModel.GRAIN * p.x(), 0)
                                : new Vec3(p.x(), BodyModel.GRAIN * p.z(), 0)));
    }

    /** On both sides of the middle: even steps over a span, and one line well past the table. */
    private static double[] cuts(double from, double to) {
        int count = (int) Math.ceil((to - from) / CELL);
        DoubleStream even = IntStream.rangeClosed(0, count).mapToDouble(i -> from + (to - from) * i / count);
        return DoubleStream.concat(even, DoubleStream.of(to + 1))
                .flatMap(line -> line == 0 ? DoubleStream.of(0) : DoubleStream.of(-line, line))
                .sorted()
                .toArray();
    }

    /** The normal of a rail that is shaded as if it fell away to the cushion, so that its lacquer has a highlight. */
    private Vec3 crowned(double place, double inner, double outer, Vec3 across) {
        double fromEdge = (outer / 2 - BEVEL - Math.abs(place)) / ((outer - inner) / 2 - spec.cushionWidth() - BEVEL);
        return Vec3.UP.minus(across.times(Math.signum(place) * CROWN * fromEdge));
    }

    /** The metal that caps the rail round a pocket, and wraps its edge. */
    private void addCasting(PocketSpec pocket) {
        Vec3 centre = PocketHole.of(spec, pocket).centre();
        double reach = pocket.pocket().isSide() ? 0.095 : 0.125;
        Outline outer = BodyModel.outlineOf(spec);
        Polygon region = Outline.rectangle(0.25, 2 * reach)
                .transformed(Affine.IDENTITY.moved(centre))
                .toPolygon();
        List<Geometry> cuts = new ArrayList<>(openings);
        cuts.add(woodLine().toPolygon());
        List<Geometry> cap = Plan.without(outer.grown(PROUD - BEVEL).toPolygon().intersection(region), cuts);
        var merger = new LineMerger();
        merger.add(outer.grown(PROUD).toPolygon().getExteriorRing().intersection(region));
        Outline wrap = Outline.through(
                ((Geometry) merger.getMergedLineStrings().iterator().next()).getCoordinates());
        boolean anticlockwise = wrap.points().get(0).cross(wrap.points().get(1)).z() > 0;
        // Polished metal is all streaks of light and dark, which a flat sheet would not show.
        Vec3 hole = Plan.raised(centre, top);
        parts.accept(
                TablePart.TRIM,
                Solids.sheet(cap, top + PROUD)
                        .withNormals((point, normal) ->
                                Vec3.UP.plus(point.minus(hole).times(3)))
                        .tinted((point, normal) ->
                                Vec3.ONE.times(1.3 - 4.5 * point.minus(hole).length())));
        parts.accept(
                TablePart.TRIM,
                Solids.sweep(anticlockwise ? wrap : wrap.reversed(), EDGE).moved(0, top + PROUD, 0));
    }

    /** Diamonds at the quarters of the width and the eighths of the length, except where a pocket is. */
    private void addSights() {
        int ends = openings.isEmpty() ? 1 : 0;
        MeshData diamond = Solids.lathe(4, Outline.open(kind == TableKind.CAROM ? 0.008 : 0.0065, 0, 0, 0.0007))
                .scaled(1.7, 1, 1);
        double back = (spec.cushionWidth() + (spec.outerWidth() - spec.width()) / 2 - BEVEL) / 2;
        for (int side = -1; side <= 1; side += 2) {
            double longRail = side * (spec.width() / 2 + back);
            double shortRail = side * (spec.length() / 2 + back);
            for (int eighth = -3 - ends; eighth <= 3 + ends; eighth++) {
                if (eighth != 0 || openings.isEmpty()) {
                    parts.accept(TablePart.SIGHTS, diamond.moved(longRail, top, eighth * spec.length() / 8));
                }
            }
            for (int quarter = -1 - ends; quarter <= 1 + ends; quarter++) {
                parts.accept(
                        TablePart.SIGHTS, diamond.turned(0, 90, 0).moved(quarter * spec.width() / 4, top, shortRail));
            }
        }
    }

    /** Where the cushions meet the wood. */
    private Outline woodLine() {
        return Outline.rectangle(spec.width(), spec.length()).grown(spec.cushionWidth());
    }
}
