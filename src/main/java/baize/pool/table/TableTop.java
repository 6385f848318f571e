package baize.pool.table;

import baize.hall.TablePart;
import baize.mesh.MeshData;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Builds what is covered in cloth or leather: the bed, the cushions and the pockets. */
final class TableTop {
    /** How many times the cloth's texture repeats in a metre. */
    static final double WEAVE = 4;

    /** Metres between the vertices that the cloth is lit at. */
    static final double CLOTH_CELL = 0.22;

    /** From the middle of a pocket to well past its jaws, along the rail. */
    static final double BY_POCKET = 0.11;

    /** How far out from a cushion's nose its shade falls on the bed. */
    private static final double CUSHION_SHADE = 0.036;

    /** How much the brushing of the nap varies the bed's brightness. */
    private static final double BRUSHING = 0.014;

    private final TableSpec spec;
    private final List<CushionModel> cushions;
    private final BiConsumer<TablePart, MeshData> parts;

    TableTop(TableSpec spec, List<CushionModel> cushions, BiConsumer<TablePart, MeshData> parts) {
        this.spec = spec;
        this.cushions = cushions;
        this.parts = parts;
    }

    void build() {
        // What is in front goes first, so that the bed is not drawn under it.
        cushions.forEach(cushion -> parts.accept(TablePart.CLOTH, cushion.mesh().tiled(WEAVE, WEAVE)));
        spec.pockets().forEach(pocket -> new PocketModel(spec, pocket, parts).build());
        List<Polygon> holes = spec.pockets().stream()
                .map(pocket -> PocketHole.of(spec, pocket))
                .map(TableTop::cutFor)
                .toList();
        List<Geometry> cells = new ArrayList<>();
        for (Polygon cell :
                Plan.cells(bedLines(spec.width() / 2, CLOTH_CELL / 2), bedLines(spec.length() / 2, BY_POCKET / 2))) {
            cells.addAll(Plan.without(cell, holes));
        }
        parts.accept(
                TablePart.CLOTH,
                Solids.sheet(cells, TableFrame.clothHeight(spec))
                        .tiled(WEAVE, WEAVE)
                        .tinted(this::bedShade));
    }

    /** The hole, and all that lies behind it. */
    private static Polygon cutFor(PocketHole hole) {
        List<Vec3> corners = new ArrayList<>(hole.slateEdge());
        corners.add(hole.at(3 * hole.depth(), -3 * hole.depth()));
        corners.add(hole.at(3 * hole.depth(), 3 * hole.depth()));
        return Plan.polygon(corners);
    }

    /** From the middle outward: even cells, and closer lines by the pockets and where the cushions' shade falls. */
    private double[] bedLines(double half, double first) {
        double open = half - BY_POCKET - first;
        int count = (int) Math.ceil(open / CLOTH_CELL);
        DoubleStream even = IntStream.rangeClosed(0, count).mapToDouble(i -> first + open * i / count);
        return DoubleStream.concat(even, DoubleStream.of(half - CUSHION_SHADE, half, half + spec.cushionWidth()))
                .flatMap(line -> DoubleStream.of(-line, line))
                .sorted()
                .toArray();
    }

    private Vec3 bedShade(Vec3 point, Vec3 normal) {
        Point at = TableFrame.toTable(spec, point);
        double behindNose = Math.max(Math.abs(point.x()) - spec.width() / 2, Math.abs(point.z()) - spec.length() / 2);
        double fromRail = spec.rails().stream()
                .mapToDouble(rail -> rail.distanceTo(at.x(), at.y()))
                .min()
                .orElseThrow();
        if (behindNose > CUSHION_SHADE && fromRail < behindNose + 1e-4) {
            return Vec3.ONE.times(0.2);
        }
        double open = Math.min(1, fromRail / CUSHION_SHADE);
        double brushed = 1 - BRUSHING * (1 + Math.sin(91 * point.x() + 2 * Math.sin(5 * point.z())));
        return Vec3.ONE.times(brushed * (0.66 + (behindNose > -1e-4 ? 0.22 : 0.34) * open));
    }
}
