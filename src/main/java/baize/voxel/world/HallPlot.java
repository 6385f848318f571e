package baize.voxel.world;

import java.util.List;

/**
 * The levelled ground at the origin, and the hall that stands on it with its porch to the south. These are the blocks
 * that bear weight and cast shadows; the view gives them a roof and a porch, and draws the walls itself.
 */
public final class HallPlot {
    /** The y of the plot's top blocks, which is the terrain's height at the origin for every seed. */
    public static final int GROUND = 8;

    /** The y on which the player stands. */
    public static final int FLOOR = GROUND + 1;

    /** The outer walls stand this far from the origin. */
    public static final int HALF_WIDTH = 5;

    public static final int WALL_HEIGHT = 4;

    /** The ridge runs north to south. The roof falls this much for each block to the east or west. */
    public static final double ROOF_SLOPE = 0.72;

    /** The path is two blocks wide, around this x. */
    public static final int DOOR_X = -3;

    /** The z where the porch ends and the path begins. */
    public static final int PORCH_EDGE = HALF_WIDTH + 3;

    /** Posts stand this far apart along the porch's edge, from its first block. */
    public static final int POST_SPACING = 3;

    /** The z of the two blocks that carry lamps, either side of the path's end. */
    public static final int GATE_Z = PORCH_EDGE + 7;

    /** South, along the path, in radians clockwise from north. */
    public static final double OUTWARD = Math.PI;

    /** The cells that the lanterns of the porch and the gate shine from. */
    public static final List<Cell> LAMPS = List.of(
            new Cell(-4, FLOOR + 2, HALF_WIDTH + 1),
            new Cell(-1, FLOOR + 2, HALF_WIDTH + 1),
            new Cell(2, FLOOR + 2, HALF_WIDTH + 1),
            new Cell(DOOR_X - 3, FLOOR + 1, GATE_Z),
            new Cell(DOOR_X + 2, FLOOR + 1, GATE_Z));

    private static final int LAWN = 5;
    private static final int LAWN_SOUTH = GATE_Z + 2;

    /** Over this many blocks beyond the lawn, the ground eases into the terrain. */
    private static final double BANK = 16;

    private static final int PATH_END = GATE_Z + 14;

    private record Specimen(Tree tree, int x, int z) {}

    /** The trees round the lawn, the same in every world. */
    private static final List<Specimen> GARDEN = List.of(
            new Specimen(Tree.MAPLE, -11, -4),
            new Specimen(Tree.PINE, -6, -9),
            new Specimen(Tree.OAK, 3, -11),
            new Specimen(Tree.PINE, 10, -3),
            new Specimen(Tree.CHERRY, 10, 8),
            new Specimen(Tree.BIRCH, 11, 20),
            new Specimen(Tree.BIRCH, -13, 24),
            new Specimen(Tree.OAK, -21, 20),
            new Specimen(Tree.BUSH, -8, -2),
            new Specimen(Tree.BUSH, 7, 15),
            new Specimen(Tree.MAPLE, 4, 23));

    private HallPlot() {}

    /** Whether a cell is one of those under the attic, which the room and its walls take up. */
    static boolean isRoom(int x, int y, int z) {
        return y >= FLOOR
                && y < FLOOR + WALL_HEIGHT
                && x >= -HALF_WIDTH
                && x < HALF_WIDTH
                && z >= -HALF_WIDTH
                && z < HALF_WIDTH;
    }

    /** Nothing is dug or built in the columns of the hall, its eaves, its porch and its lamps. */
    public static boolean protects(int x, int z) {
        boolean house = x >= -HALF_WIDTH - 1 && x <= HALF_WIDTH && z >= -HALF_WIDTH - 1 && z <= PORCH_EDGE;
        return house || (z == GATE_Z && (x == DOOR_X - 3 || x == DOOR_X + 2));
    }

    /** No wild tree grows in the garden or over the path. */
    static boolean isClearing(int x, int z) {
        boolean byPath = z > 0 && z < PATH_END + Tree.REACH && Math.abs(x - DOOR_X) <= Tree.REACH;
        boolean bySpecimen = GARDEN.stream().anyMatch(tree -> Math.abs(x - tree.x()) + Math.abs(z - tree.z()) < 7);
        return beyondLawn(x, z) < 3 || byPath || bySpecimen;
    }

    /** The ground's height, where the terrain alone would give {@code natural}. */
    static int level(int x, int z, int natural) {
        double t = Math.min(1, beyondLawn(x, z) / BANK);
        return GROUND + (int) Math.round((natural - GROUND) * t * t * (3 - 2 * t));
    }

    static void build(BlockGrid grid, Land land) {
        if (grid.key().distanceFrom(0, 0) > PATH_END + 2 * BlockGrid.MARGIN) {
            return;
        }
        for (Specimen specimen : GARDEN) {
            int x = specimen.x();
            int z = specimen.z();
            specimen.tree().grow(grid, new Cell(x, land.height(x, z) + 1, z), new ColumnRandom(0, x, z));
        }
        buildHall(grid);
        buildPorch(grid);
        layPath(grid, land);
    }

    private static void buildHall(BlockGrid grid) {
        for (int x = -HALF_WIDTH; x < HALF_WIDTH; x++) {
            int underRoof = (int) ((HALF_WIDTH - Math.max(-x, x + 1)) * ROOF_SLOPE);
            for (int z = -HALF_WIDTH; z < HALF_WIDTH; z++) {
                grid.set(x, GROUND, z, z == HALF_WIDTH - 1 ? Block.PLANKS : Block.PAVING);
                grid.fill(x, FLOOR, GROUND + WALL_HEIGHT + underRoof, z, Block.BRICK);
                for (int y = FLOOR; y < FLOOR + WALL_HEIGHT; y++) {
                    grid.hide(x, y, z);
                }
            }
        }
    }

    private static void buildPorch(BlockGrid grid) {
        for (int x = -HALF_WIDTH; x < HALF_WIDTH; x++) {
            for (int z = HALF_WIDTH; z < PORCH_EDGE; z++) {
                grid.set(x, GROUND, z, Block.PLANKS);
            }
            if (x < DOOR_X - 1 || x > DOOR_X) {
                boolean underPost = (x + HALF_WIDTH) % POST_SPACING == 0;
                grid.set(x, FLOOR, PORCH_EDGE - 1, underPost ? Block.BRICK : Block.LEAVES);
            }
        }
        for (int x = -HALF_WIDTH; x < HALF_WIDTH; x++) {
            for (int z = HALF_WIDTH; z < PORCH_EDGE; z++) {
                grid.shade(x, GROUND + WALL_HEIGHT, z);
            }
        }
        for (int x : new int[] {DOOR_X - 3, DOOR_X + 2}) {
            grid.set(x, FLOOR, GATE_Z, Block.BRICK);
        }
        grid.lamps.addAll(LAMPS);
    }

    /** Whole as far as the gate, then ever more overgrown. */
    private static void layPath(BlockGrid grid, Land land) {
        for (int z = PORCH_EDGE; z < PATH_END; z++) {
            double wear = (z - GATE_Z - 1) / (double) (PATH_END - GATE_Z);
            int halfWidth = z == PORCH_EDGE || z == GATE_Z ? 2 : 1;
            for (int x = DOOR_X - halfWidth; x < DOOR_X + halfWidth; x++) {
                if (new ColumnRandom(0, x, z).next() > wear) {
                    grid.set(x, land.height(x, z), z, Block.PAVING);
                }
            }
        }
    }

    private static double beyondLawn(int x, int z) {
        double dx = Math.max(0, Math.abs(x + 0.5) - HALF_WIDTH - LAWN);
        double dz = Math.max(0, Math.max(z - LAWN_SOUTH, -z - HALF_WIDTH - LAWN / 2.0));
        return Math.sqrt(dx * dx + dz * dz);
    }
}
