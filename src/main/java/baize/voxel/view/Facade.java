package baize.voxel.view;

import baize.mesh.Vec3;
import baize.voxel.world.Face;
import baize.voxel.world.Plot;

/** One outer wall of the hall, as seen from outside: across from its middle, up from the floor, and out from it. */
record Facade(Patches patches, Face side) {
    Vec3 at(double across, double up, double out) {
        return right().times(across)
                .plus(side.normal().times(Plot.HALF_WIDTH + out))
                .plus(0, Plot.FLOOR + up, 0);
    }

    Vec3 right() {
        return Vec3.UP.cross(side.normal());
    }

    /** A box against the wall. */
    void board(Coat coat, double left, double right, double bottom, double top, double depth) {
        patches.box(coat, at(left, bottom, 0), at(right, top, depth));
    }

    void picture(Coat coat, double left, double right, double bottom, double top, double out) {
        patches.picture(
                coat, at(left, bottom, out), right().times(right - left), Vec3.UP.times(top - bottom), side.normal());
    }
}
