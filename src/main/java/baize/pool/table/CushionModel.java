package baize.pool.table;

import baize.mesh.MeshBuilder;
import baize.mesh.MeshBuilder.Vertex;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One cushion with its two jaws: an undercut face, a rolled nose where the simulator has it, and a top back to the wood. */
final class CushionModel {
    /** Metres by which the foot of the face lies behind the nose, along the rail and by a jaw. */
    private static final double UNDERCUT = 0.018;

    private static final double JAW_UNDERCUT = 0.008;

    /** Metres from the end of the straight nose within which its section becomes that of the jaw. */
    private static final double BY_JAW = 0.05;

    /** The nose's roll, in metres back and up. */
    private static final double ROLL_BACK = 0.004;

    private static final double ROLL_UP = 0.0014;

    /** Metres. A sharp tip is shaded as a curve within this. */
    private static final double TIP = 0.009;

    private static final int ROWS = 7;

    private final TableSpec spec;
    private final Vec3 from;
    private final Vec3 along;
    private final Vec3 back;
    private final double length;

    /** From throat to throat, in plan. */
    private final List<Vec3> nose = new ArrayList<>();

    CushionModel(TableSpec spec, Segment rail) {
        this.spec = spec;
        from = Plan.of(spec, rail.from());
        length = rail.length();
        along = Plan.of(spec, rail.to()).minus(from).unit();
        back = Plan.rightOf(along);
        List<Vec3> before = jaw(rail.from(), 1);
        List<Vec3> after = jaw(rail.to(), 0);
        nose.addAll(before);
        int cells = (int) Math.ceil(length / TableTop.CLOTH_CELL);
        DoubleStream even =
                IntStream.rangeClosed(0, cells).mapToDouble(i -> BY_JAW + (length - 2 * BY_JAW) * i / cells);
        DoubleStream.concat(even, before.size() == 3 ? DoubleStream.of(TIP, length - TIP) : DoubleStream.empty())
                .sorted()
                .forEach(distance -> nose.add(from.plus(along.times(distance))));
        nose.addAll(after);
    }

    List<Vec3> nose() {
        return nose;
    }

    /** The unit direction from the nose to the wood, in plan. */
    Vec3 back() {
        return back;
    }

    /** The point straight behind, or before, one of the nose that is {@code depth} behind the straight part. */
    Vec3 atDepth(Vec3 point, double depth) {
        return point.plus(back.times(depth - depthOf(point)));
    }

    MeshData mesh() {
        List<List<Vertex>> sections =
                IntStream.range(0, nose.size()).mapToObj(this::section).toList();
        return new MeshBuilder()
                .grid(
                        nose.size() - 1,
                        ROWS - 1,
                        (column, row) -> sections.get(column).get(row))
                .build();
    }

    /** The jaw that meets the straight nose at {@code end}; only that point, on a table without pockets. */
    private List<Vec3> jaw(Point end, int side) {
        List<Vec3> jaw = new ArrayList<>(Plan.of(
                spec,
                spec.pockets().stream()
                        .map(pocket -> pocket.jawOutlines().get(side))
                        .filter(outline -> outline.contains(end))
                        .findFirst()
                        .orElse(List.of(end))));
        if (jaw.size() == 2) {
            Vec3 tip = jaw.get(side);
            jaw.add(1, tip.plus(jaw.get(1 - side).minus(tip).unit().times(TIP)));
        }
        return jaw;
    }

    /** From the foot of the face, over the nose, to the wood. The shades are what keeps it apart from the bed. */
    private List<Vertex> section(int column) {
        Vec3 point = nose.get(column);
        Vec3 inward = mitre(column);
        Vec3 outward = inward.unit().times(-1);
        double distance = point.minus(from).dot(along);
        double open = Math.max(0, 1 - depthOf(point) / spec.cushionWidth());
        boolean straight = spec.pockets().isEmpty() || Math.min(distance, length - distance) > BY_JAW / 2;
        double crest = spec.railHeight() + open * (spec.noseHeight() + ROLL_UP - spec.railHeight());
        double lit = 0.62 + 0.38 * open;
        Vec3 roll = point.plus(inward.times(open * ROLL_BACK));
        Vec3 wood = spec.pockets().isEmpty()
                ? point.plus(inward.times(spec.cushionWidth()))
                : atDepth(roll, Math.max(depthOf(roll), spec.cushionWidth()));
        double rise = spec.railHeight() - crest;
        Vec3 foot = point.plus(inward.times(open * (straight ? UNDERCUT : JAW_UNDERCUT)));
        return List.of(
                vertex(foot, 0, outward, -0.3, 0.42),
                vertex(point, crest - ROLL_UP - TableKind.of(spec).noseFace(), outward, 0, 0.8 * lit),
                vertex(point, crest - ROLL_UP, outward, 1.1, 1.2 * lit),
                vertex(roll, crest, outward, 8, 1.2 * lit),
                vertex(roll.towards(wood, 0.16), crest + 0.3 * rise, outward, 12, 0.8),
                vertex(roll.towards(wood, 0.88), spec.railHeight(), outward, 30, 0.7),
                // The cloth darkens as it tucks in behind the wood, which also hides the steps of that edge.
                vertex(wood, spec.railHeight(), outward, 30, 0.4));
    }

    /** {@code upward} is the normal's rise for each unit outward. */
    private Vertex vertex(Vec3 plan, double height, Vec3 outward, double upward, double shade) {
        Vec3 position = Plan.raised(plan, TableFrame.clothHeight(spec) + height);
        return new Vertex(position, Plan.raised(outward, upward).unit(), plan.x() + height, plan.y() + height, shade);
    }

    /** How a point of the nose moves when all of it moves into the rubber by 1. */
    private Vec3 mitre(int column) {
        int last = nose.size() - 1;
        if (spec.pockets().isEmpty()) {
            return back.plus(along.times(column == 0 ? -1 : column == last ? 1 : 0));
        }
        Vec3 before = rightOfPiece(Math.max(0, column - 1));
        Vec3 after = rightOfPiece(Math.min(last - 1, column));
        return before.plus(after).times(1 / (1 + before.dot(after)));
    }

    private Vec3 rightOfPiece(int piece) {
        return Plan.rightOf(nose.get(piece + 1).minus(nose.get(piece)));
    }

    private double depthOf(Vec3 point) {
        return point.minus(from).dot(back);
    }
}
