package baize.arcade.physics;

import java.util.ArrayList;
import java.util.List;

/** The solver's side of a {@link Body}, in pixels, seconds, radians and kilograms. */
final class SolverBody {
    double vx;
    double vy;
    double spin;

    /** The movement over this step: first as predicted, then as solved. {@link #pose} is where it starts. */
    double dx;

    double dy;
    double turn;

    /** Zero for a static body. */
    double inverseMass;

    double inverseInertia;

    /** Gravity and the body's own acceleration together. */
    double ax;

    double ay;
    double friction;
    double restitution;

    /** The part of its spin that the body loses in a second, as a rate. */
    double spinDamping;

    final Pose pose = new Pose();
    double angle;
    final CollisionShape shape;
    final Body body;

    /** Its place in the world's list of colliding bodies. */
    int index;

    /** A static body is awake only for the step after it has been placed. */
    boolean awake = true;

    /** Whether a contact was pushing on it when the last step ended. Assumed of a body that was just placed. */
    boolean supported;

    /** How long it has stayed near {@link #restingPose}. */
    int stillSteps;

    final Pose restingPose = new Pose();

    /** Holds everywhere the body goes in this step. */
    double minX;

    double maxX;
    double minY;
    double maxY;

    /** The pairs in which this is the smaller body, so that the ground's list stays short. */
    final List<BodyPair> pairs = new ArrayList<>();

    SolverBody(Body body, CollisionShape shape) {
        this.body = body;
        this.shape = shape;
    }

    boolean isDynamic() {
        return inverseMass > 0;
    }

    void wake() {
        awake = true;
        stillSteps = 0;
    }

    /** No point of the surface moves further than this in the step. */
    double furthestTravel() {
        return Math.sqrt(dx * dx + dy * dy) + Math.abs(turn) * shape.travelPerRadian;
    }

    /** Grows or resets the bounds to hold the step's movement and a margin. Returns whether they had to grow. */
    boolean updateBounds(double margin, boolean reset) {
        PieceTree box = shape.tree;
        if (box == null) {
            return false;
        }
        double swing = Math.abs(turn) * shape.travelPerRadian;
        double halfX = Math.abs(pose.cos) * box.halfWidth + Math.abs(pose.sin) * box.halfHeight + swing;
        double halfY = Math.abs(pose.sin) * box.halfWidth + Math.abs(pose.cos) * box.halfHeight + swing;
        double x = pose.worldX(box.centreX, box.centreY);
        double y = pose.worldY(box.centreX, box.centreY);
        double left = Math.max(x - halfX, pose.x - shape.reach) + Math.min(dx, 0) - margin;
        double right = Math.min(x + halfX, pose.x + shape.reach) + Math.max(dx, 0) + margin;
        double bottom = Math.max(y - halfY, pose.y - shape.reach) + Math.min(dy, 0) - margin;
        double top = Math.min(y + halfY, pose.y + shape.reach) + Math.max(dy, 0) + margin;
        boolean grown = reset || left < minX || right > maxX || bottom < minY || top > maxY;
        if (grown) {
            minX = left;
            maxX = right;
            minY = bottom;
            maxY = top;
        }
        return grown;
    }
}
