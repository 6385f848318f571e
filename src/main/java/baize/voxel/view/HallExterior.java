package baize.voxel.view;

import static baize.voxel.world.HallPlot.DOOR_HEIGHT;
import static baize.voxel.world.HallPlot.DOOR_X;
import static baize.voxel.world.HallPlot.FLOOR;
import static baize.voxel.world.HallPlot.HALF_WIDTH;
import static baize.voxel.world.HallPlot.ROOF_SLOPE;
import static baize.voxel.world.HallPlot.WALL_HEIGHT;

import baize.mesh.Vec3;
import baize.voxel.world.Face;
import baize.voxel.world.HallPlot;
import java.util.List;

/** Dresses the hall's brick walls: roof, gables, windows, door, porch, sign and lamps. Measures are in blocks. */
final class HallExterior {
    private static final SurfaceLook CREAM = SurfaceLook.paint(0xbcbcc4);
    private static final SurfaceLook PLASTER = SurfaceLook.paint(0xb4b0b4);
    private static final SurfaceLook GREEN = SurfaceLook.paint(0x27584a);
    private static final SurfaceLook TIMBER = SurfaceLook.paint(0x5c4030);
    private static final SurfaceLook IRON = SurfaceLook.paint(0x38342f);
    private static final SurfaceLook BRASS = SurfaceLook.glow(0xffd678);

    /** Where the room has its windows, across the front and the west wall. */
    private static final List<Double> FRONT_WINDOWS = List.of(-0.7, 1.9);

    private static final List<Double> WEST_WINDOWS = List.of(-2.6, 2.6);

    private static final double RIDGE = WALL_HEIGHT + HALF_WIDTH * ROOF_SLOPE;
    private static final double EAVES = 0.8;

    private static final String[] NAME = {
        "####...###..###.#####.#####",
        "#...#.#...#..#......#.#....",
        "#...#.#...#..#.....#..#....",
        "####..#####..#....#...####.",
        "#...#.#...#..#...#....#....",
        "#...#.#...#..#..#.....#....",
        "####..#...#.###.#####.#####"
    };

    private final PatchMeshBuilder patches = new PatchMeshBuilder(1);
    private final Facade front = new Facade(patches, Face.SOUTH);

    private HallExterior() {}

    static PatchMeshBuilder build() {
        var house = new HallExterior();
        house.addWalls();
        house.addRoof();
        house.addDoor();
        house.addPorch();
        house.addSign();
        house.addGateLamps();
        return house.patches;
    }

    private void addWalls() {
        for (Face side : List.of(Face.SOUTH, Face.WEST, Face.NORTH, Face.EAST)) {
            var wall = new Facade(patches, side);
            wall.board(CREAM, -HALF_WIDTH - 0.08, -HALF_WIDTH + 0.4, 0, WALL_HEIGHT, 0.08);
            wall.board(CREAM, HALF_WIDTH - 0.4, HALF_WIDTH, 0, WALL_HEIGHT, 0.08);
            wall.board(CREAM, -HALF_WIDTH - 0.14, HALF_WIDTH, WALL_HEIGHT - 0.25, WALL_HEIGHT + 0.02, 0.14);
            double plinthStart = side == Face.SOUTH ? DOOR_X + 1 : -HALF_WIDTH + 0.4;
            wall.board(SurfaceLook.of(Tile.PAVING), plinthStart, HALF_WIDTH - 0.4, 0, 0.5, 0.05);
            if (side.dz() != 0) {
                addGable(wall);
            }
        }
        FRONT_WINDOWS.forEach(across -> addWindow(front, across));
        WEST_WINDOWS.forEach(across -> addWindow(new Facade(patches, Face.WEST), across));
        addIvy(new Facade(patches, Face.EAST), -2.5);
        addIvy(new Facade(patches, Face.EAST), 1.6);
        addIvy(new Facade(patches, Face.NORTH), 1);
    }

    private void addGable(Facade wall) {
        Vec3 peak = wall.at(0, RIDGE, 0.04);
        patches.polygon(
                PLASTER, wall.at(-HALF_WIDTH, WALL_HEIGHT, 0.04), wall.at(HALF_WIDTH, WALL_HEIGHT, 0.04), peak, peak);
        for (double across = -3.9; across < 4; across += 1.3) {
            wall.board(TIMBER, across - 0.08, across + 0.08, WALL_HEIGHT, RIDGE - Math.abs(across) * ROOF_SLOPE, 0.09);
        }
    }

    private static void addWindow(Facade wall, double across) {
        double left = across - 0.55;
        double right = across + 0.55;
        wall.board(CREAM, left - 0.1, right + 0.1, 1.15, 2.9, 0.05);
        wall.picture(SurfaceLook.of(Tile.WINDOW), left, right, 1.25, 2.8, 0.07);
        wall.board(TIMBER, across - 0.025, across + 0.025, 1.25, 2.8, 0.1);
        wall.board(TIMBER, left, right, 1.75, 1.79, 0.09);
        wall.board(TIMBER, left, right, 2.27, 2.31, 0.09);
        wall.board(CREAM, left - 0.18, right + 0.18, 2.9, 3.02, 0.14);
        wall.board(CREAM, left - 0.18, right + 0.18, 1.07, 1.17, 0.2);
        wall.board(GREEN, left - 0.48, left - 0.12, 1.2, 2.85, 0.07);
        wall.board(GREEN, right + 0.12, right + 0.48, 1.2, 2.85, 0.07);
    }

    private static void addIvy(Facade wall, double across) {
        double[] heights = {1.3, 2.4, 3.2, 2.8, 3.5, 1.9, 1};
        for (int i = 0; i < heights.length; i++) {
            double left = across + (i - heights.length / 2.0) * 0.35;
            wall.board(SurfaceLook.of(Tile.LEAVES), left, left + 0.35, 0, heights[i], 0.12 + 0.08 * (i % 2));
        }
    }

    private void addRoof() {
        double reach = HALF_WIDTH + EAVES;
        for (Face side : List.of(Face.WEST, Face.EAST)) {
            var wall = new Facade(patches, side);
            Vec3 eave = wall.at(-reach, WALL_HEIGHT - EAVES * ROOF_SLOPE + 0.05, EAVES);
            Vec3 downSlope = side.normal().times(reach).plus(0, -reach * ROOF_SLOPE, 0);
            Vec3 ridge = eave.minus(downSlope);
            Vec3 length = wall.right().times(2 * reach);
            patches.beam(TIMBER.shaded(1), ridge, length, Vec3.UP.times(0.1), downSlope);
            patches.beam(SurfaceLook.of(Tile.SLATES), ridge.plus(0, 0.1, 0), length, Vec3.UP.times(0.18), downSlope);
            for (Vec3 end : List.of(ridge.minus(wall.right().times(0.1)), ridge.plus(length))) {
                patches.beam(CREAM, end.plus(0, -0.14, 0), wall.right().times(0.1), Vec3.UP.times(0.34), downSlope);
            }
        }
        double top = FLOOR + RIDGE;
        patches.box(GREEN, new Vec3(-0.16, top + 0.2, -reach - 0.12), new Vec3(0.16, top + 0.42, reach + 0.12));
        patches.box(SurfaceLook.of(Tile.BRICK), new Vec3(-3, top - 2.2, -3), new Vec3(-2, top + 0.7, -2));
        patches.box(CREAM, new Vec3(-3.1, top + 0.7, -3.1), new Vec3(-1.9, top + 0.9, -1.9));
        patches.box(SurfaceLook.paint(0x94583c), new Vec3(-2.7, top + 0.9, -2.7), new Vec3(-2.3, top + 1.35, -2.3));
    }

    /** The doorway is a block deep. At its back the door stands open on the lit table. */
    private void addDoor() {
        double left = DOOR_X - 1;
        double right = DOOR_X + 1;
        front.box(CREAM, front.at(left - 0.15, 0, -1), front.at(left + 0.04, DOOR_HEIGHT, 0.1));
        front.box(CREAM, front.at(right - 0.04, 0, -1), front.at(right + 0.15, DOOR_HEIGHT, 0.1));
        front.box(
                CREAM, front.at(left - 0.22, DOOR_HEIGHT - 0.04, -1), front.at(right + 0.22, DOOR_HEIGHT + 0.2, 0.15));
        front.picture(GREEN, left, right, 0, DOOR_HEIGHT, -0.99);
        front.picture(SurfaceLook.of(Tile.WINDOW), DOOR_X - 0.7, DOOR_X + 0.7, 2.38, 2.82, -0.97);
        front.picture(SurfaceLook.glow(0xf0a850), DOOR_X - 0.7, DOOR_X + 0.7, 0, 2.25, -0.98);
        front.picture(SurfaceLook.glow(0x9a5c30), DOOR_X - 0.7, DOOR_X + 0.7, 0, 1.05, -0.97);
        front.picture(SurfaceLook.glow(0x2f6a48), DOOR_X - 0.3, DOOR_X + 0.3, 1.68, 1.82, -0.97);
        front.picture(SurfaceLook.glow(0xfff6d0), DOOR_X - 0.26, DOOR_X + 0.26, 1.63, 1.68, -0.97);
        front.picture(SurfaceLook.glow(0x3fb070), DOOR_X - 0.5, DOOR_X + 0.5, 0.84, 0.98, -0.96);
        front.picture(SurfaceLook.glow(0x4e2c18), DOOR_X - 0.55, DOOR_X + 0.55, 0.68, 0.84, -0.96);
        for (int side = -1; side <= 1; side += 2) {
            double leg = DOOR_X + side * 0.42;
            front.picture(SurfaceLook.glow(0x4e2c18), leg - 0.05, leg + 0.05, 0.36, 0.68, -0.96);
            double hinge = DOOR_X + side * 0.73;
            front.box(GREEN, front.at(hinge - 0.03, 0, -1), front.at(hinge + 0.03, 2.25, -0.3));
            front.box(BRASS, front.at(hinge - 0.08, 1, -0.44), front.at(hinge + 0.08, 1.07, -0.37));
        }
        front.box(SurfaceLook.paint(0x8c3a30), front.at(DOOR_X - 0.7, 0, -1), front.at(DOOR_X + 0.7, 0.03, 0.9));
    }

    private void addPorch() {
        double depth = HallPlot.PORCH_EDGE - HALF_WIDTH;
        double postLine = depth - 0.5;
        Vec3 start = front.at(-HALF_WIDTH - 0.3, WALL_HEIGHT - 0.15, 0);
        Vec3 width = new Vec3(2 * HALF_WIDTH + 0.6, 0, 0);
        Vec3 slope = new Vec3(0, -0.75, depth + 0.1);
        patches.beam(SurfaceLook.of(Tile.PLANKS).shaded(1), start, width, Vec3.UP.times(0.06), slope);
        patches.beam(SurfaceLook.of(Tile.SLATES), start.plus(0, 0.06, 0), width, Vec3.UP.times(0.12), slope);
        patches.beam(CREAM, start.plus(slope).plus(0, -0.08, 0), width, Vec3.UP.times(0.2), new Vec3(0, 0, 0.06));
        patches.box(CREAM, front.at(-HALF_WIDTH, 3.04, postLine - 0.12), front.at(HALF_WIDTH, 3.24, postLine + 0.12));
        for (double x = 0.5 - HALF_WIDTH; x < HALF_WIDTH; x += HallPlot.POST_SPACING) {
            addCap(front.at(x, 1, postLine));
            patches.box(CREAM, front.at(x - 0.1, 1, postLine - 0.1), front.at(x + 0.1, 3.04, postLine + 0.1));
            patches.box(CREAM, front.at(x - 0.17, 2.9, postLine - 0.17), front.at(x + 0.17, 3.04, postLine + 0.17));
            double bay = x + HallPlot.POST_SPACING / 2.0;
            if (bay < HALF_WIDTH) {
                patches.box(IRON, front.at(bay - 0.015, 3.1, 1.085), front.at(bay + 0.015, 3.6, 1.115));
                addLantern(front.at(bay, 2.75, 1.1), 0.3);
            }
        }
    }

    private void addSign() {
        double bottom = WALL_HEIGHT + 0.3;
        double pixel = 0.125;
        double halfText = NAME[0].length() * pixel / 2;
        double top = bottom + (NAME.length + 4) * pixel;
        front.board(SurfaceLook.paint(0xc89a48), -halfText - 0.5, halfText + 0.5, bottom, top, 0.14);
        front.board(SurfaceLook.paint(0x17463a), -halfText - 0.43, halfText + 0.43, bottom + 0.07, top - 0.07, 0.17);
        for (int row = 0; row < NAME.length; row++) {
            for (int column = 0; column < NAME[row].length(); column++) {
                if (NAME[row].charAt(column) == '#') {
                    double left = column * pixel - halfText;
                    double up = top - (row + 3) * pixel;
                    front.picture(BRASS, left, left + pixel, up, up + pixel, 0.2);
                }
            }
        }
        front.picture(SurfaceLook.of(Tile.EIGHT_BALL), -0.55, 0.55, top + 0.12, top + 1.22, 0.14);
    }

    private void addGateLamps() {
        for (double x : new double[] {DOOR_X - 2.5, DOOR_X + 2.5}) {
            var foot = new Vec3(x, FLOOR + 1, HallPlot.GATE_Z + 0.5);
            addCap(foot);
            patches.box(IRON, foot.plus(-0.05, 0, -0.05), foot.plus(0.05, 0.6, 0.05));
            addLantern(foot.plus(0, 0.6, 0), 0.4);
        }
    }

    /** A stone on a brick pier. */
    private void addCap(Vec3 pierTop) {
        patches.box(CREAM, pierTop.plus(-0.55, -0.04, -0.55), pierTop.plus(0.55, 0.08, 0.55));
    }

    private void addLantern(Vec3 base, double size) {
        double half = size / 2;
        for (Face side : List.of(Face.SOUTH, Face.WEST, Face.NORTH, Face.EAST)) {
            Vec3 across = Vec3.UP.cross(side.normal()).times(size);
            Vec3 corner = base.plus(side.normal().times(half)).minus(across.times(0.5));
            patches.picture(SurfaceLook.of(Tile.LANTERN), corner, across, Vec3.UP.times(size * 1.2), side.normal());
        }
        patches.box(IRON, base.plus(-half, -0.03, -half), base.plus(half, 0, half));
        Vec3 lid = base.plus(0, size * 1.2, 0);
        patches.box(IRON, lid.plus(-half - 0.05, 0, -half - 0.05), lid.plus(half + 0.05, 0.06, half + 0.05));
    }
}
