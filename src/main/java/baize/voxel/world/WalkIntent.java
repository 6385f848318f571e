package baize.voxel.world;

/**
 * What the player asks of the walker.
 *
 * @param forward from -1, backwards, to 1
 * @param right from -1, to the left, to 1
 * @param jump in flight, to rise
 * @param hop whether to jump unasked at a step one block high, for a player with no hand free
 * @param sneak to go slowly and stop at every edge; in flight, to sink
 */
public record WalkIntent(double forward, double right, boolean sprint, boolean jump, boolean hop, boolean sneak) {
    /** Upright. */
    public WalkIntent(double forward, double right, boolean sprint, boolean jump, boolean hop) {
        this(forward, right, sprint, jump, hop, false);
    }
}
