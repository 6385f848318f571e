package baize.arcade.physics;

/** Measures the gap between two pieces, and then says where they meet. Keeps the latest measurement in its fields. */
abstract sealed class Collider permits DiscCollider, PolygonCollider {
    /** Pixels by which a contact on the border may be deeper than the shortest way out through a cut. */
    private static final double DETOUR = 0.5;

    /** The pieces are at least this far apart along the axis; negative where they overlap. */
    double gap;

    /** A unit vector from the first piece to the second. */
    double axisX;

    double axisY;

    abstract void measure(ConvexPiece a, Pose poseA, ConvexPiece b, Pose poseB);

    /**
     * Describes the contact between the pieces just measured, which must be passed again. Returns false where they meet
     * only at a cut or graze corner to corner, since a neighbouring piece then makes the real contact.
     */
    abstract boolean describe(ConvexPiece a, Pose poseA, ConvexPiece b, Pose poseB, Manifold out);

    /** Whether a face of the border may stand in for the nearest feature. One on the far side of a wall may not. */
    final boolean isNearEnough(double faceGap) {
        return faceGap >= 2 * Math.min(gap, 0) - DETOUR;
    }
}
