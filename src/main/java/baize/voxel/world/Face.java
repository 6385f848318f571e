package baize.voxel.world;

import baize.mesh.Vec3;

/** A side of a block. Its plane has two axes, u and v, along which merged faces stretch. */
public enum Face {
    UP(0, 1, 0),
    DOWN(0, -1, 0),
    EAST(1, 0, 0),
    WEST(-1, 0, 0),
    SOUTH(0, 0, 1),
    NORTH(0, 0, -1);

    private final int dx;
    private final int dy;
    private final int dz;

    Face(int dx, int dy, int dz) {
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public int dz() {
        return dz;
    }

    public Vec3 normal() {
        return new Vec3(dx, dy, dz);
    }

    /** The positive direction of the u axis. */
    public Face u() {
        return dz == 0 ? SOUTH : EAST;
    }

    /** The positive direction of the v axis, which is up on a wall. */
    public Face v() {
        return dy == 0 ? UP : EAST;
    }
}
