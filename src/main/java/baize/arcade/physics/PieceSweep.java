package baize.arcade.physics;

/** Follows two pieces through the step's movement. Time runs from 0 at its start to 1 at its end. */
final class PieceSweep {
    static final double NEVER = Double.POSITIVE_INFINITY;

    /** Pixels within which {@link #timeOfGap} counts the gap as reached. */
    private static final double ACCURACY = 0.05;

    private static final int MAX_ADVANCES = 64;

    /** Is told of two pieces that may meet. */
    @FunctionalInterface
    interface Visitor {
        void visit(BodyPair pair, ConvexPiece a, ConvexPiece b);
    }

    final Pose poseA = new Pose();
    final Pose poseB = new Pose();
    private final DiscCollider discs = new DiscCollider();
    private final PolygonCollider polygons = new PolygonCollider();
    private Collider latest = discs;

    // The second body's frame and movement, seen from the first's, while visiting.
    private double cos;
    private double sin;
    private double offsetX;
    private double offsetY;
    private double slackX;
    private double slackY;

    /** Visits the pieces of a pair that may come within {@code margin} pixels of each other in the step. */
    void visitNearPieces(BodyPair pair, double margin, Visitor visitor) {
        SolverBody a = pair.a;
        SolverBody b = pair.b;
        PieceTree treeA = a.shape.tree;
        PieceTree treeB = b.shape.tree;
        if (treeA == null || treeB == null) {
            return;
        }
        if (treeA.piece != null && treeB.piece != null) {
            visitor.visit(pair, treeA.piece, treeB.piece);
            return;
        }
        double moveX = (a.pose.cos * (b.dx - a.dx) + a.pose.sin * (b.dy - a.dy)) / 2;
        double moveY = (a.pose.cos * (b.dy - a.dy) - a.pose.sin * (b.dx - a.dx)) / 2;
        double slack = margin + Math.abs(a.turn) * a.shape.travelPerRadian + Math.abs(b.turn) * b.shape.travelPerRadian;
        cos = a.pose.cos * b.pose.cos + a.pose.sin * b.pose.sin;
        sin = a.pose.cos * b.pose.sin - a.pose.sin * b.pose.cos;
        offsetX = a.pose.localX(b.pose.x, b.pose.y) + moveX;
        offsetY = a.pose.localY(b.pose.x, b.pose.y) + moveY;
        slackX = slack + Math.abs(moveX);
        slackY = slack + Math.abs(moveY);
        descend(pair, treeA, treeB, visitor);
    }

    private void descend(BodyPair pair, PieceTree a, PieceTree b, Visitor visitor) {
        double apartX = offsetX + cos * b.centreX - sin * b.centreY - a.centreX;
        double apartY = offsetY + sin * b.centreX + cos * b.centreY - a.centreY;
        double reachX = a.halfWidth + Math.abs(cos) * b.halfWidth + Math.abs(sin) * b.halfHeight + slackX;
        double reachY = a.halfHeight + Math.abs(sin) * b.halfWidth + Math.abs(cos) * b.halfHeight + slackY;
        if (Math.abs(apartX) > reachX || Math.abs(apartY) > reachY) {
            return;
        }
        if (a.piece != null && b.piece != null) {
            if (answersFor(a.piece, pair.a.pose, b.piece, pair.b.pose)
                    && answersFor(b.piece, pair.b.pose, a.piece, pair.a.pose)) {
                visitor.visit(pair, a.piece, b.piece);
            }
        } else if (b.piece != null || (a.piece == null && a.halfWidth + a.halfHeight > b.halfWidth + b.halfHeight)) {
            descend(pair, a.children.get(0), b, visitor);
            descend(pair, a.children.get(1), b, visitor);
        } else {
            descend(pair, a, b.children.get(0), visitor);
            descend(pair, a, b.children.get(1), visitor);
        }
    }

    /** A ring meets what is outside it as a true circle, so that it rolls, and what is inside it as polygons. */
    private static boolean answersFor(ConvexPiece piece, Pose pose, ConvexPiece other, Pose otherPose) {
        ConvexPiece rim = piece.rim ? piece : piece.enclosingRim;
        if (rim == null) {
            return true;
        }
        double dx = otherPose.worldX(other.centreX, other.centreY) - pose.worldX(rim.centreX, rim.centreY);
        double dy = otherPose.worldY(other.centreX, other.centreY) - pose.worldY(rim.centreX, rim.centreY);
        boolean inside = dx * dx + dy * dy < rim.radius * rim.radius && other.radius <= rim.radius;
        return inside != piece.rim;
    }

    /** The gap between two pieces at a time. */
    double measure(BodyPair pair, ConvexPiece a, ConvexPiece b, double time) {
        place(poseA, pair.a, time);
        place(poseB, pair.b, time);
        if (a.count == 0 || b.count == 0) {
            discs.measure(a, poseA, b, poseB);
            latest = discs;
        } else {
            polygons.measure(a, poseA, b, poseB);
            latest = polygons;
        }
        return latest.gap;
    }

    private static void place(Pose pose, SolverBody body, double time) {
        if (time == 0) {
            pose.set(body.pose);
        } else {
            pose.setMoved(body.pose, body.dx * time, body.dy * time, body.turn * time);
        }
    }

    /** See {@link Collider#describe}. */
    boolean describe(ConvexPiece a, ConvexPiece b, Manifold out) {
        return latest.describe(a, poseA, b, poseB, out);
    }

    /**
     * When the gap first shrinks to {@code target}, or {@link #NEVER}. Starts from a measurement at time 0 and advances
     * only as far as is certainly safe, so it errs on the early side.
     */
    double timeOfGap(BodyPair pair, ConvexPiece a, ConvexPiece b, double target) {
        double swing = Math.abs(pair.a.turn) * a.travelPerRadian + Math.abs(pair.b.turn) * b.travelPerRadian;
        double time = 0;
        for (int i = 0; i < MAX_ADVANCES && latest.gap > target + ACCURACY; i++) {
            double closing = (pair.a.dx - pair.b.dx) * latest.axisX + (pair.a.dy - pair.b.dy) * latest.axisY + swing;
            if (closing * (1 - time) <= latest.gap - target) {
                return NEVER;
            }
            time += (latest.gap - target) / closing;
            measure(pair, a, b, time);
        }
        return time;
    }
}
