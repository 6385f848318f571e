package baize.pool.table;

import baize.mesh.Outline;
import baize.mesh.Vec3;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The hole that a pocket makes in the slate. It begins at the simulator's gate, runs between the jaws, and is closed
 * by an arc behind their throat. Points are in {@linkplain Plan plan}.
 *
 * @param gate the middle of the slate's edge
 * @param axis the unit direction into the pocket
 * @param depth metres from the gate to the back
 * @param jaw the edge of the jaw on the right as a ball enters, from its rail to the throat
 */
public record PocketHole(Vec3 gate, Vec3 axis, double depth, List<Vec3> jaw) {
    /** Metres. A deeper hole would leave no rail behind a side pocket. */
    private static final double DEPTH = 0.096;

    private static final double LEAST_BEHIND_THROAT = 0.025;

    /** How far the slate's edge curves back from its middle to the jaws, in metres. */
    private static final double EDGE_CURVE = 0.024;

    private static final int EDGE_STEPS = 10;
    private static final int BACK_STEPS = 12;

    public static PocketHole of(TableSpec table, PocketSpec pocket) {
        Vec3 gate = Plan.of(table, pocket.gate().middle());
        Vec3 axis = Plan.of(table, pocket.holeCentre()).minus(gate).unit();
        List<Vec3> jaw = Plan.of(table, pocket.jawOutlines().get(0));
        double throat = jaw.get(jaw.size() - 1).minus(gate).dot(axis);
        return new PocketHole(gate, axis, Math.max(DEPTH, throat + LEAST_BEHIND_THROAT), jaw);
    }

    public Vec3 centre() {
        return at(depth / 2, 0);
    }

    /** The unit direction across the pocket, to the left. */
    public Vec3 across() {
        return new Vec3(-axis.y(), axis.x(), 0);
    }

    /** Half the width at the throat, where the hole is narrowest. */
    public double halfWidth() {
        return -asideOf(throat());
    }

    Vec3 at(double beyondGate, double aside) {
        return gate.plus(axis.times(beyondGate)).plus(across().times(aside));
    }

    double beyondGate(Vec3 point) {
        return point.minus(gate).dot(axis);
    }

    double backRadius() {
        double rise = depth - beyondGate(throat());
        return (halfWidth() * halfWidth() + rise * rise) / (2 * rise);
    }

    Vec3 backCentre() {
        return at(depth - backRadius(), 0);
    }

    /** From the right of the throat round to its left. */
    List<Vec3> backArc() {
        double radius = backRadius();
        double widest = Math.atan2(halfWidth(), beyondGate(throat()) - (depth - radius));
        return IntStream.rangeClosed(0, BACK_STEPS)
                .mapToDouble(step -> widest * (2.0 * step / BACK_STEPS - 1))
                .mapToObj(angle -> at(depth - radius + radius * Math.cos(angle), radius * Math.sin(angle)))
                .toList();
    }

    /** What is cut from the slate, from the left of the throat round by the gate to its right. */
    List<Vec3> slateEdge() {
        double curve = Math.max(beyondGate(jaw.get(0)) + 1e-3, Math.min(EDGE_CURVE, beyondGate(throat()) / 2));
        List<Vec3> behind =
                jaw.stream().filter(point -> beyondGate(point) > curve).toList();
        Vec3 before = jaw.get(jaw.size() - behind.size() - 1);
        double share = (curve - beyondGate(before)) / (beyondGate(behind.get(0)) - beyondGate(before));
        double reach = asideOf(before.towards(behind.get(0), share));
        List<Vec3> edge = new ArrayList<>(mirrored(behind));
        for (int step = 0; step <= EDGE_STEPS; step++) {
            double side = 2.0 * step / EDGE_STEPS - 1;
            edge.add(at(curve * side * side, reach * side));
        }
        edge.addAll(behind);
        return edge;
    }

    /** The whole hole, anticlockwise. */
    Outline outline() {
        List<Vec3> points = new ArrayList<>(slateEdge());
        points.addAll(backArc().subList(1, BACK_STEPS));
        return new Outline(points, true);
    }

    private Vec3 throat() {
        return jaw.get(jaw.size() - 1);
    }

    private double asideOf(Vec3 point) {
        return point.minus(gate).dot(across());
    }

    /** On the other side of the axis, and in the other order. */
    private List<Vec3> mirrored(List<Vec3> points) {
        return new Outline(points, false)
                .reversed().points().stream()
                        .map(point -> at(beyondGate(point), -asideOf(point)))
                        .toList();
    }
}
