package baize.pool.table;

import baize.hall.TablePart;
import baize.mesh.MeshBuilder;
import baize.mesh.MeshBuilder.Vertex;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.TableSpec;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.linearref.LengthIndexedLine;

/** One pocket: the slate's edge, and then a stitched leather cup, or a net under a leather-bound iron. */
final class PocketModel {
    private static final double SLATE = 0.03;

    /** Metres across the leather that lies on the rail. */
    private static final double COLLAR = 0.02;

    private static final double STITCH_PITCH = 0.008;
    private static final int NET_CORDS = 12;
    private static final int NET_ROWS = 8;
    private static final double CORD_WIDTH = 0.004;

    /** How many times the leather's texture repeats in a metre. */
    private static final double HIDE = 9;

    /** What turns the pale finish of a net into the leather that it hangs from. */
    private static final Vec3 TANNED = new Vec3(0.72, 0.5, 0.32);

    private final TableSpec spec;
    private final TableKind kind;
    private final PocketHole hole;
    private final PocketWell well;
    private final Vec3 middle;
    private final BiConsumer<TablePart, MeshData> parts;
    private final double cloth;

    PocketModel(TableSpec spec, PocketSpec pocket, BiConsumer<TablePart, MeshData> parts) {
        this.spec = spec;
        this.parts = parts;
        kind = TableKind.of(spec);
        hole = PocketHole.of(spec, pocket);
        well = PocketWell.of(spec, pocket);
        middle = new Vec3(well.floor().x(), -well.floor().z(), 0);
        cloth = TableFrame.clothHeight(spec);
    }

    void build() {
        addSlateEdge();
        if (kind.hasNets()) {
            parts.accept(TablePart.POCKETS, collar().tinted((point, normal) -> TANNED));
            addNet();
        } else {
            parts.accept(TablePart.POCKETS, collar());
            parts.accept(TablePart.POCKETS, cup());
        }
        if (kind != TableKind.BLACKBALL) {
            parts.accept(TablePart.POCKETS, stitches(kind.hasNets() ? TANNED.times(1.2) : Vec3.ONE.times(2.3)));
        }
    }

    /** The cloth rolls over the edge and down it. */
    private void addSlateEdge() {
        Outline roll = Outline.open(0, cloth, -0.002, cloth - 0.001, -0.003, cloth - 0.005, -0.001, cloth - SLATE);
        parts.accept(
                TablePart.CLOTH,
                Solids.sweep(new Outline(hole.slateEdge(), false), roll)
                        .tiled(TableTop.WEAVE, TableTop.WEAVE)
                        .tinted((point, normal) -> Vec3.ONE.times(0.95 - 16 * (cloth - point.y()))));
    }

    /** A padded rim round the back of the hole, with a lining down to the cloth. */
    private MeshData collar() {
        double top = spec.height();
        double foot = kind.hasNets() ? cloth - 0.008 : cloth;
        // Each row: metres outward, the height, the normal's outward and upward parts, and a shade.
        double[][] section = {
            {0, foot, -1, 0.25, 0.62},
            {0, top - 0.013, -1, 0.25, 0.9},
            {0, top - 0.012, -1, 0, 0.5},
            {-0.001, top + 0.0012, -1, 0.5, 1},
            {0.004, top + 0.0032, -0.2, 1, 1},
            {COLLAR - 0.004, top + 0.0032, 0.2, 1, 0.95},
            {COLLAR, top - 0.001, 1, 0.5, 0.7},
            {COLLAR, top - 0.016, 1, 0.2, 0.8},
            {0.003, top - 0.024, 1, -0.3, 0.5},
            {0.002, foot, 1, 0.3, 0.85}
        };
        List<Vec3> arc = hole.backArc();
        int last = arc.size() - 1;
        // On a rail, the last three rows would be inside the wood.
        int rows = section.length - (kind.hasNets() ? 0 : 3);
        return new MeshBuilder()
                .grid(last, rows - 1, (column, row) -> {
                    double[] at = section[row];
                    Vec3 outward = arc.get(column).minus(hole.backCentre()).unit();
                    // Its ends lie flat on the rail.
                    double height = column % last == 0 ? Math.min(at[1], top + 0.0014) : at[1];
                    Vec3 plan = offTheCushions(arc.get(column).plus(outward.times(at[0])));
                    Vec3 normal = Plan.raised(outward.times(at[2]), at[3]).unit();
                    return new Vertex(Plan.raised(plan, height), normal, 0.01 * column, at[0] + height, at[4]);
                })
                .build()
                .tiled(HIDE, HIDE);
    }

    /** The nearest point that is not over a cushion. */
    private Vec3 offTheCushions(Vec3 plan) {
        double shortOfSide = spec.width() / 2 + spec.cushionWidth() - Math.abs(plan.x());
        double shortOfEnd = spec.length() / 2 + spec.cushionWidth() - Math.abs(plan.y());
        if (Math.min(shortOfSide, shortOfEnd) <= 0) {
            return plan;
        }
        return shortOfSide < shortOfEnd
                ? plan.plus(Math.copySign(shortOfSide, plan.x()), 0, 0)
                : plan.plus(0, Math.copySign(shortOfEnd, plan.y()), 0);
    }

    /** A row along the top of the collar, and one inside it. {@code shade} makes thread of the finish. */
    private MeshData stitches(Vec3 shade) {
        var seam = new LengthIndexedLine(Plan.polygon(hole.backArc()).getExteriorRing());
        double length = Plan.polygon(hole.backArc()).getLength() - 2 * hole.halfWidth();
        var mesh = new MeshBuilder();
        for (double at = 2.2 * STITCH_PITCH; at < length - 2 * STITCH_PITCH; at += STITCH_PITCH) {
            Vec3 plan = planOf(seam.extractPoint(at));
            Vec3 outward = Plan.raised(plan.minus(hole.backCentre()).unit(), 0);
            Vec3 run = outward.cross(Vec3.UP).times(0.55 * STITCH_PITCH);
            Vec3 rim = Plan.raised(plan, spec.height());
            mesh.rectangle(rim.plus(outward.times(0.6 * COLLAR)).plus(0, 0.0036, 0), run, outward.times(0.0011), 1);
            mesh.rectangle(rim.minus(outward.times(0.001)).plus(0, -0.008, 0), run, Vec3.UP.times(0.0011), 1);
        }
        return mesh.build().tinted((point, normal) -> shade);
    }

    /** From the hole it spreads under the slate, in pleats, and closes in a floor. */
    private MeshData cup() {
        List<Vec3> rim = hole.outline().points();
        double floor = well.floor().y();
        // Each row: how far it has become the well's circle, a share of that radius, the height, the normal's rise, a
        // shade.
        double[][] section = {
            {0, 1, cloth, 0.25, 0.62},
            {0, 1, cloth - SLATE, 0.25, 0.6},
            {1, 1, cloth - SLATE - 0.025, 0, 0.55},
            {1, 1, floor, 1, 0.45},
            {1, 0, floor, 100, 0.7}
        };
        return new MeshBuilder()
                .grid(rim.size(), section.length - 1, (column, row) -> {
                    double[] at = section[row];
                    Vec3 point = rim.get(column % rim.size());
                    Vec3 outward = point.minus(middle).unit();
                    Vec3 plan = point.towards(middle.plus(outward.times(at[1] * well.radius())), at[0]);
                    double pleat = row > 0 && at[1] > 0 && column % 2 == 0 ? 0.6 : 1;
                    Vec3 normal = Plan.raised(outward.times(-1), at[3]).unit();
                    return new Vertex(
                            Plan.raised(plan, at[2]), normal, 0.01 * column, at[2] + at[1] * 0.05, at[4] * pleat);
                })
                .build()
                .tiled(HIDE, HIDE);
    }

    /** Cords that cross in diamonds, from the hole down to a brass ring. */
    private void addNet() {
        var rim = new LengthIndexedLine(hole.outline().toPolygon().getExteriorRing());
        double ring = 0.7 * spec.ballRadius();
        double bottom = well.floor().y() + 0.25 * spec.ballRadius();
        var mesh = new MeshBuilder();
        for (int cord = 0; cord < 2 * NET_CORDS; cord++) {
            int first = cord / 2;
            double twist = cord % 2 == 0 ? 0.5 : -0.5;
            addCord(
                    mesh,
                    IntStream.rangeClosed(0, NET_ROWS)
                            .mapToObj(row -> knot(rim, first + twist * row, row, ring, bottom))
                            .toList());
        }
        // From afar a cord is finer than a pixel, and would sparkle against the floor. So the far half of the net is
        // backed by a bag, which can be seen only from inside.
        mesh.grid(NET_CORDS, NET_ROWS / 2, (cord, row) -> {
            Vec3 point = knot(rim, cord, 2 * row, ring, bottom);
            return new Vertex(
                    point.plus(outwardAt(point).times(CORD_WIDTH)),
                    outwardAt(point).times(-1).plus(0, 0.4, 0),
                    0,
                    0,
                    0.62 - 0.04 * row);
        });
        parts.accept(TablePart.POCKETS, mesh.build());
        Outline wire = Outline.closed(ring, -0.003, ring + 0.004, 0, ring, 0.003, ring - 0.003, 0);
        parts.accept(
                TablePart.TRIM,
                Solids.lathe(12, wire)
                        .moved(well.floor().x(), bottom, well.floor().z()));
    }

    /** The point of the net that is so many cords round and rows down. */
    private Vec3 knot(LengthIndexedLine rim, double cords, int row, double ring, double bottom) {
        Vec3 above = planOf(rim.extractPoint((1 + cords / NET_CORDS) % 1 * rim.getEndIndex()));
        double down = (double) row / NET_ROWS;
        double radius = well.radius() + (ring - well.radius()) * Math.pow(down, 6);
        Vec3 below = middle.plus(above.minus(middle).unit().times(radius));
        return Plan.raised(above.towards(below, down * (2 - down)), cloth - 0.006 + down * (bottom - cloth + 0.006));
    }

    private Vec3 outwardAt(Vec3 point) {
        return new Vec3(
                        point.x() - well.floor().x(),
                        0,
                        point.z() - well.floor().z())
                .unit();
    }

    /** A ribbon with two faces, each shaded as the top of a round cord. */
    private void addCord(MeshBuilder mesh, List<Vec3> knots) {
        for (int face = -1; face <= 1; face += 2) {
            double side = face;
            mesh.grid(NET_ROWS, 1, (knot, edge) -> {
                Vec3 point = knots.get(knot);
                Vec3 outward = outwardAt(point);
                Vec3 run = knots.get(Math.min(NET_ROWS, knot + 1)).minus(knots.get(Math.max(0, knot - 1)));
                Vec3 across = run.cross(outward).unit().times(CORD_WIDTH * (edge - 0.5));
                return new Vertex(point.plus(across), outward.times(side).plus(0, 0.4, 0), 0, 0, 0.78 - 0.025 * knot);
            });
        }
    }

    private static Vec3 planOf(Coordinate point) {
        return new Vec3(point.x, point.y, 0);
    }
}
