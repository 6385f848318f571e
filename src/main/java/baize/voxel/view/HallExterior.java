package baize.voxel.view;

import static baize.voxel.world.HallPlot.DOOR_X;
import static baize.voxel.world.HallPlot.FLOOR;
import static baize.voxel.world.HallPlot.HALF_WIDTH;
import static baize.voxel.world.HallPlot.ROOF_SLOPE;
import static baize.voxel.world.HallPlot.WALL_HEIGHT;

import baize.hall.Opening;
import baize.mesh.Vec3;
import baize.voxel.world.Cell;
import baize.voxel.world.ClubHouse;
import baize.voxel.world.Face;
import baize.voxel.world.HallPlot;
import baize.voxel.world.LightMap;
import java.util.List;
import java.util.stream.Stream;

/** The outside of the hall: brick walls round the room's own doors and windows, roof, porch, sign and lamps. Measures are in blocks. */
final class HallExterior {
    private static final SurfaceLook CREAM = SurfaceLook.paint(0xbcbcc4);
    private static final SurfaceLook PLASTER = SurfaceLook.paint(0xb4b0b4);
    private static final SurfaceLook GREEN = SurfaceLook.paint(0x27584a);
    private static final SurfaceLook TIMBER = SurfaceLook.paint(0x5c4030);
    private static final SurfaceLook LAMPLIT = SurfaceLook.paint(0x8c7458);
    private static final SurfaceLook IRON = SurfaceLook.paint(0x38342f);
    private static final SurfaceLook BRASS = SurfaceLook.glow(0xffd678);

    private static final List<Face> SIDES = List.of(Face.SOUTH, Face.WEST, Face.NORTH, Face.EAST);

    /** The room's own wall makes up the rest. */
    private static final double MASONRY = 0.03;

    /** The boards round a hole are this thick, and reach this far into it, to hide the edges that were cut. */
    private static final double LINING = 0.03;

    private static final double LINING_OVERLAP = 0.008;
    private static final int LIT_LAYERS = 10;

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

    /** The north-west corner of the chunk-sized square that the patches and their light are measured from. */
    static final Cell CORNER = new Cell(-16, 0, -10);

    private final PatchMeshBuilder patches = new PatchMeshBuilder(1);
    private final List<Opening> openings;
    private final Facade front;

    private HallExterior(List<Opening> openings) {
        this.openings = openings;
        front = Facade.ofAttic(patches, Face.SOUTH);
    }

    static PatchMeshBuilder house(List<Opening> openings) {
        var house = new HallExterior(openings);
        house.walls().forEach(house::addWall);
        house.addRoof();
        house.addSign();
        house.addPorch();
        return house.finished();
    }

    /** What is seen of the house from its own windows. */
    static PatchMeshBuilder porch() {
        var house = new HallExterior(List.of());
        house.addPorch();
        return house.finished();
    }

    /** Lit panes that close the holes while the room is too far off to be drawn. */
    static PatchMeshBuilder distantPanes(List<Opening> openings) {
        var house = new HallExterior(openings);
        house.walls().forEach(wall -> wall.openings().forEach(opening -> addPane(wall, opening, -0.05)));
        return house.finished();
    }

    /** The lanterns' light, and the room's as it falls through each opening. */
    static LightMap light(List<Opening> openings) {
        Stream<Cell> indoors = openings.stream()
                .map(hole -> hole.at(hole.middle(), (hole.bottom() + hole.top()) / 2, HALF_WIDTH - 3.5))
                .map(point -> Cell.containing(ClubHouse.toLand(point)));
        return new LightMap(
                FLOOR,
                LIT_LAYERS,
                Stream.concat(HallPlot.LAMPS.stream(), indoors)
                        .map(lamp -> new Cell(lamp.x() - CORNER.x(), lamp.y(), lamp.z() - CORNER.z()))
                        .toList());
    }

    private PatchMeshBuilder finished() {
        patches.move(new Vec3(-CORNER.x(), 0, -CORNER.z()));
        return patches;
    }

    private List<Facade> walls() {
        return SIDES.stream().map(side -> Facade.of(patches, side, openings)).toList();
    }

    private void addWall(Facade wall) {
        wall.masonry(SurfaceLook.of(Tile.BRICK), MASONRY);
        double end = wall.distance();
        wall.board(CREAM, -end - 0.08, -end + 0.3, 0, WALL_HEIGHT, 0.08);
        wall.board(CREAM, end - 0.3, end, 0, WALL_HEIGHT, 0.08);
        wall.board(SurfaceLook.of(Tile.PAVING), -end + 0.3, end - 0.3, 0, 0.5, 0.04);
        wall.board(CREAM, -HALF_WIDTH - 0.14, end, WALL_HEIGHT - 0.25, WALL_HEIGHT + 0.02, HALF_WIDTH + 0.14 - end);
        if (wall.side().dz() != 0) {
            addGable(Facade.ofAttic(patches, wall.side()));
        }
        if (wall.side() == Face.EAST) {
            addIvy(wall, -2.5);
            addIvy(wall, 1.6);
        } else if (wall.side() == Face.NORTH) {
            addIvy(wall, 1);
        }
        wall.openings().forEach(opening -> addOpening(wall, opening));
    }

    private void addGable(Facade wall) {
        Vec3 peak = wall.at(0, RIDGE, 0.04);
        patches.polygon(
                PLASTER, wall.at(-HALF_WIDTH, WALL_HEIGHT, 0.04), wall.at(HALF_WIDTH, WALL_HEIGHT, 0.04), peak, peak);
        for (double across = -3.9; across < 4; across += 1.3) {
            wall.board(TIMBER, across - 0.08, across + 0.08, WALL_HEIGHT, RIDGE - Math.abs(across) * ROOF_SLOPE, 0.09);
        }
    }

    private static void addOpening(Facade wall, Opening opening) {
        double left = opening.left();
        double right = opening.right();
        double bottom = opening.bottom();
        double top = opening.top();
        if (opening.kind() == Opening.Kind.PICTURE) {
            addPane(wall, opening, 0.07);
        } else {
            addLining(wall, opening);
        }
        wall.board(CREAM, left - 0.18, right + 0.18, top + 0.1, top + 0.22, 0.13);
        if (opening.kind() == Opening.Kind.DOORWAY) {
            wall.board(GREEN, left - 0.14, right + 0.14, 0, top + 0.1, 0.09);
            wall.box(SurfaceLook.paint(0x6c3430), wall.at(left, 0, 0.05), wall.at(right, 0.02, 0.75));
        } else {
            double shutter = Math.min(0.5, 0.36 * (right - left));
            wall.board(CREAM, left - 0.1, right + 0.1, bottom - 0.02, top + 0.1, 0.05);
            wall.board(CREAM, left - 0.18, right + 0.18, bottom - 0.12, bottom - 0.02, 0.16);
            wall.board(GREEN, Math.max(-wall.distance(), left - 0.12 - shutter), left - 0.12, bottom, top + 0.05, 0.07);
            wall.board(
                    GREEN, right + 0.12, Math.min(wall.distance(), right + 0.12 + shutter), bottom, top + 0.05, 0.07);
        }
    }

    private static void addLining(Facade wall, Opening hole) {
        double inner = hole.lip() - wall.distance();
        double left = hole.left() + LINING_OVERLAP;
        double right = hole.right() - LINING_OVERLAP;
        double bottom = hole.bottom() + LINING_OVERLAP;
        double top = hole.top() - LINING_OVERLAP;
        SurfaceLook coat = hole.kind() == Opening.Kind.DOORWAY ? TIMBER : LAMPLIT;
        wall.box(coat, wall.at(left - LINING, bottom, inner), wall.at(left, top, 0));
        wall.box(coat, wall.at(right, bottom, inner), wall.at(right + LINING, top, 0));
        wall.box(coat, wall.at(left - LINING, top, inner), wall.at(right + LINING, top + LINING, 0));
        wall.box(coat, wall.at(left - LINING, bottom - LINING, inner), wall.at(right + LINING, bottom, 0));
    }

    private static void addPane(Facade wall, Opening opening, double out) {
        wall.picture(
                SurfaceLook.of(Tile.WINDOW), opening.left(), opening.right(), opening.bottom(), opening.top(), out);
    }

    /** It grows only where it is clear of the doors and windows. */
    private static void addIvy(Facade wall, double across) {
        double[] heights = {1.3, 2.4, 3.2, 2.8, 3.5, 1.9, 1};
        for (int i = 0; i < heights.length; i++) {
            double left = across + (i - heights.length / 2.0) * 0.35;
            if (wall.openings().stream()
                    .allMatch(hole -> left > hole.right() + 0.5 || left + 0.35 < hole.left() - 0.5)) {
                wall.board(SurfaceLook.of(Tile.LEAVES), left, left + 0.35, 0, heights[i], 0.09 + 0.04 * (i % 2));
            }
        }
    }

    private void addRoof() {
        double reach = HALF_WIDTH + EAVES;
        for (Face side : List.of(Face.WEST, Face.EAST)) {
            Facade wall = Facade.ofAttic(patches, side);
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
        addGateLamps();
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
        for (Face side : SIDES) {
            Vec3 across = Vec3.UP.cross(side.normal()).times(size);
            Vec3 corner = base.plus(side.normal().times(half)).minus(across.times(0.5));
            patches.picture(SurfaceLook.of(Tile.LANTERN), corner, across, Vec3.UP.times(size * 1.2), side.normal());
        }
        patches.box(IRON, base.plus(-half, -0.03, -half), base.plus(half, 0, half));
        Vec3 lid = base.plus(0, size * 1.2, 0);
        patches.box(IRON, lid.plus(-half - 0.05, 0, -half - 0.05), lid.plus(half + 0.05, 0.06, half + 0.05));
    }
}
