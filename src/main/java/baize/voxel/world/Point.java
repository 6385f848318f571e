package baize.voxel.world;

/** A place or a direction, in blocks. Doubles, because a float is good to only a sixteenth of a block at a million. */
public record Point(double x, double y, double z) {}
