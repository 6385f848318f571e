package baize.arcade.physics;

import java.util.List;

/**
 * The last defence against tunnelling. Contacts are found from the velocities at the start of a step, so a body that is
 * struck or bounces during it can head for something with which it has none. The guard checks the solved movement, and
 * ends it where the pieces touch. Velocities are kept, and the next step resolves the impact.
 */
final class TunnelGuard implements PieceSweep.Visitor {
    /** Holding one body back can put it in another's way; after this many rounds the step goes ahead. */
    private static final int MAX_ATTEMPTS = 5;

    /** Pixels. At this depth even two one-pixel walls still know which side they are on. */
    private static final double SAFE_DEPTH = 0.4;

    /** Thicker pieces may sink by this part of their radii, which the solver undoes without losing time. */
    private static final double SAFE_PART = 0.25;

    private final PieceSweep sweep = new PieceSweep();
    private double earliest;

    void check(List<SolverBody> bodies, BroadPhase broadPhase) {
        boolean anyFast = false;
        boolean strayed = false;
        for (SolverBody body : bodies) {
            if (body.awake && 2 * body.furthestTravel() > safeDepth(body.shape.thinnest)) {
                anyFast = true;
                strayed |= body.updateBounds(0, false);
            }
        }
        if (strayed) {
            broadPhase.addNewPairs();
        }
        boolean heldBack = anyFast;
        for (int attempt = 0; attempt < MAX_ATTEMPTS && heldBack; attempt++) {
            heldBack = false;
            for (BodyPair pair : broadPhase.pairs) {
                heldBack |= holdBack(pair);
            }
        }
    }

    private static double safeDepth(double radii) {
        return Math.max(SAFE_DEPTH, SAFE_PART * radii);
    }

    /** Against a static body with no contact to push it out, a body stops at the surface however thick it is. */
    private static double allowedDepth(BodyPair pair, double radii) {
        boolean unforeseen = pair.contacts.isEmpty() && !(pair.a.isDynamic() && pair.b.isDynamic());
        return unforeseen ? SAFE_DEPTH : safeDepth(radii);
    }

    private boolean holdBack(BodyPair pair) {
        SolverBody a = pair.a;
        SolverBody b = pair.b;
        double travel = Math.abs(a.dx - b.dx)
                + Math.abs(a.dy - b.dy)
                + Math.abs(a.turn) * a.shape.travelPerRadian
                + Math.abs(b.turn) * b.shape.travelPerRadian;
        if (travel <= allowedDepth(pair, a.shape.thinnest + b.shape.thinnest)) {
            return false;
        }
        earliest = 1;
        sweep.visitNearPieces(pair, 0, this);
        if (earliest == 1) {
            return false;
        }
        shorten(a);
        shorten(b);
        return true;
    }

    private void shorten(SolverBody body) {
        body.dx *= earliest;
        body.dy *= earliest;
        body.turn *= earliest;
    }

    @Override
    public void visit(BodyPair pair, ConvexPiece a, ConvexPiece b) {
        double overlap = Math.min(sweep.measure(pair, a, b, 0), 0);
        double allowed = allowedDepth(pair, a.radius + b.radius);
        // Pieces that began deep in each other are being eased apart, which may lead through one of them.
        if (overlap > -2 * allowed - 1 && sweep.timeOfGap(pair, a, b, overlap - allowed) != PieceSweep.NEVER) {
            sweep.measure(pair, a, b, 0);
            earliest = Math.min(earliest, sweep.timeOfGap(pair, a, b, overlap - ContactFinder.GRAZE));
        }
    }
}
