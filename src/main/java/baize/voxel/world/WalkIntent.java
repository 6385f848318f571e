package baize.voxel.world;

/**
 * What the player asks of the walker.
 *
 * @param forward from -1, backwards, to 1
 * @param right from -1, to the left, to 1
 * @param hop whether to jump unasked at a step one block high, for a player with no hand free
 */
public record WalkIntent(double forward, double right, boolean sprint, boolean jump, boolean hop) {}
