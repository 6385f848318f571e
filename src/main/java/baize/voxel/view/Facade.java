package baize.voxel.view;

import baize.mesh.Vec3;
import baize.voxel.world.Face;
import baize.voxel.world.HallPlot;
import baize.voxel.world.Sun;

/** One outer wall of the hall, as seen from outside: across from its middle, up from the floor, and out from it. */
record Facade(PatchMeshBuilder patches, Face side) {
    private static final double PORCH_SHADE = 0.5;

    Vec3 at(double across, double up, double out) {
        return right().times(across)
                .plus(side.normal().times(HallPlot.HALF_WIDTH + out))
                .plus(0, HallPlot.FLOOR + up, 0);
    }

    Vec3 right() {
        return Vec3.UP.cross(side.normal());
    }

    /** A box against the wall. */
    void board(SurfaceLook coat, double left, double right, double bottom, double top, double depth) {
        box(coat, at(left, bottom, 0), at(right, top, depth));
    }

    /** A box in this wall's light: none on the north and east, and little under the porch. */
    void box(SurfaceLook coat, Vec3 from, Vec3 to) {
        boolean underPorch = side == Face.SOUTH && from.y() < HallPlot.FLOOR + HallPlot.WALL_HEIGHT;
        double shade = side.normal().dot(Sun.DIRECTION) < 0 ? 1 : underPorch ? PORCH_SHADE : 0;
        patches.box(coat.shaded(shade), from, to);
    }

    void picture(SurfaceLook coat, double left, double right, double bottom, double top, double out) {
        patches.picture(
                coat, at(left, bottom, out), right().times(right - left), Vec3.UP.times(top - bottom), side.normal());
    }
}
