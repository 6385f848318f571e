package baize.pool.table;

import baize.hall.Part;
import baize.hall.TablePart;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table's mesh, built from the same {@link TableSpec} that the simulator reads. Lengths are in metres. */
final class TableModel {
    /** The radius of the table's corners in plan. */
    static final double CORNER_RADIUS = 0.075;

    /** How much of a rail's top is taken by its rounded outer edge. */
    static final double RAIL_BEVEL = 0.014;

    private static final double RAIL_DEPTH = 0.058;
    private static final double APRON_DEPTH = 0.25;
    private static final double LEG_HALF_WIDTH = 0.095;
    private static final double LEG_INSET = 0.23;

    /** The height of a leg as it is drawn below. A table of another height stretches it. */
    private static final double LEG_HEIGHT = 0.59;

    /** The length of table that one pair of legs carries. */
    private static final double LENGTH_PER_LEG_PAIR = 1.05;

    private static final double CELL = 0.5;

    private final TableSpec spec;
    private List<Part> parts = List.of();
    private final Map<TablePart, List<MeshData>> meshes = new EnumMap<>(TablePart.class);

    TableModel(TableSpec spec) {
        this.spec = spec;
    }

    /** Built at the first call. */
    synchronized List<Part> parts() {
        if (parts.isEmpty()) {
            parts = build();
        }
        return parts;
    }

    private List<Part> build() {
        new TableTop(spec, this::add).build();
        addRailEdge();
        addApron();
        addLegs();
        addSights();
        return meshes.entrySet().stream()
                .map(each -> Part.of(
                        each.getKey().key(),
                        MeshData.merge(each.getValue()),
                        each.getKey().original()))
                .toList();
    }

    static Bounds bodyOf(TableSpec spec) {
        double x = spec.outerWidth() / 2;
        double z = spec.outerLength() / 2;
        return new Bounds(new Vec3(-x, spec.height() - APRON_DEPTH, -z), new Vec3(x, spec.height(), z));
    }

    static List<Bounds> legsOf(TableSpec spec) {
        return feet(spec).stream()
                .map(foot -> new Bounds(
                        foot.plus(-LEG_HALF_WIDTH, 0, -LEG_HALF_WIDTH),
                        foot.plus(LEG_HALF_WIDTH, spec.height() - APRON_DEPTH, LEG_HALF_WIDTH)))
                .toList();
    }

    /** The outside of the rails, in plan. */
    static Outline outlineOf(TableSpec spec) {
        return Outline.rectangle(spec.outerWidth(), spec.outerLength()).rounded(CORNER_RADIUS, 6);
    }

    private void add(TablePart part, MeshData mesh) {
        meshes.computeIfAbsent(part, unseen -> new ArrayList<>()).add(mesh);
    }

    private void addRailEdge() {
        double top = spec.height();
        Outline edge = Outline.open(
                -0.014,
                top - RAIL_DEPTH,
                -0.003,
                top - RAIL_DEPTH + 0.004,
                0,
                top - RAIL_DEPTH + 0.012,
                0,
                top - 0.013,
                -0.0015,
                top - 0.0065,
                -0.0065,
                top - 0.0015,
                -RAIL_BEVEL,
                top);
        add(TablePart.RAILS, Solids.sweep(outlineOf(spec), edge).tiled(1, TableTop.GRAIN));
    }

    private void addApron() {
        Outline plan = outlineOf(spec).divided(CELL);
        double top = spec.height() - RAIL_DEPTH;
        double bottom = spec.height() - APRON_DEPTH;
        Outline moulding = Outline.open(
                -0.06,
                bottom,
                -0.018,
                bottom,
                -0.009,
                bottom + 0.008,
                -0.009,
                bottom + 0.022,
                -0.02,
                bottom + 0.034,
                -0.02,
                top - 0.03,
                -0.014,
                top);
        add(
                TablePart.FRAME,
                Solids.sweep(plan, moulding)
                        .tiled(1, TableTop.GRAIN)
                        .tinted((point, normal) -> Vec3.ONE.times(point.y() > top - 0.01 ? 0.55 : 1)));
        double inlay = bottom + 0.05;
        add(
                TablePart.TRIM,
                Solids.sweep(plan, Outline.open(-0.02, inlay, -0.017, inlay + 0.004, -0.02, inlay + 0.008)));
        add(
                TablePart.FRAME,
                Solids.sheet(List.of(plan.grown(-0.06).toPolygon()), -bottom).scaled(1, -1, 1));
    }

    private void addLegs() {
        double stretch = (spec.height() - APRON_DEPTH) / LEG_HEIGHT;
        Outline turning = Outline.open(
                0.058, 0.035, 0.074, 0.055, 0.072, 0.075, 0.052, 0.1, 0.056, 0.15, 0.085, 0.26, 0.106, 0.33, 0.108,
                0.37, 0.092, 0.41, 0.066, 0.435, 0.088, 0.452, 0.088, 0.468, 0.07, 0.485);
        MeshData block =
                Solids.roundedBox(new Vec3(2 * LEG_HALF_WIDTH, LEG_HEIGHT - 0.48, 2 * LEG_HALF_WIDTH), 0.008, 1, 1);
        MeshData leg = MeshData.merge(List.of(Solids.lathe(12, turning), block.moved(0, (LEG_HEIGHT + 0.48) / 2, 0)))
                .tiled(1, TableTop.GRAIN)
                .tinted((point, normal) -> Vec3.ONE.times(1 - 0.6 * point.y()));
        MeshData shoe = Solids.lathe(12, Outline.open(0.07, 0, 0.07, 0.014, 0.058, 0.036));
        for (Vec3 foot : feet(spec)) {
            add(TablePart.FRAME, leg.scaled(1, stretch, 1).moved(foot.x(), 0, foot.z()));
            add(TablePart.TRIM, shoe.scaled(1, stretch, 1).moved(foot.x(), 0, foot.z()));
        }
    }

    /** Diamonds at the quarters of the width and the eighths of the length, except where a side pocket is. */
    private void addSights() {
        MeshData diamond = Solids.lathe(4, Outline.open(0.0065, 0, 0, 0.0007)).scaled(1.7, 1, 1);
        double back = (spec.cushionWidth() + (spec.outerWidth() - spec.width()) / 2 - RAIL_BEVEL) / 2;
        for (int side = -1; side <= 1; side += 2) {
            double longRail = side * (spec.width() / 2 + back);
            double shortRail = side * (spec.length() / 2 + back);
            for (int eighth = -3; eighth <= 3; eighth++) {
                if (eighth != 0 || spec.pockets().isEmpty()) {
                    add(TablePart.SIGHTS, diamond.moved(longRail, spec.height(), eighth * spec.length() / 8));
                }
            }
            for (int quarter = -1; quarter <= 1; quarter++) {
                add(
                        TablePart.SIGHTS,
                        diamond.turned(0, 90, 0).moved(quarter * spec.width() / 4, spec.height(), shortRail));
            }
        }
    }

    private static List<Vec3> feet(TableSpec spec) {
        double x = spec.outerWidth() / 2 - LEG_INSET;
        double z = spec.outerLength() / 2 - LEG_INSET;
        int pairs = (int) Math.max(2, Math.round(spec.outerLength() / LENGTH_PER_LEG_PAIR));
        return IntStream.range(0, pairs)
                .mapToObj(pair -> z * (2.0 * pair / (pairs - 1) - 1))
                .flatMap(along -> Stream.of(new Vec3(-x, 0, along), new Vec3(x, 0, along)))
                .toList();
    }
}
