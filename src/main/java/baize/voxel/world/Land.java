package baize.voxel.world;

import baize.voxel.terrain.SimplexNoise;
import baize.voxel.terrain.Terrain;

/**
 * The world of one seed before any edit: the terrain's heights as grass on dirt on stone, its woods, and the hall's
 * plot. Saved edits are laid over this, so what it generates must never change. Immutable.
 */
final class Land {
    private static final int DIRT_DEPTH = 3;

    /** At most one tree stands in each square of this side, clear of its rim, so that trunks never touch. */
    private static final int TREE_SQUARE = 8;

    private static final double WOODS_PER_BLOCK = 1 / 70.0;
    private static final double MEADOWS_PER_BLOCK = 1 / 23.0;
    private static final double LONE_TREE_CHANCE = 0.15;
    private static final double STRAY_KIND_CHANCE = 0.4;

    /** Neighbours in this list meet in the woods. */
    private static final Tree[] WOODS = {Tree.PINE, Tree.PINE, Tree.BIRCH, Tree.OAK, Tree.MAPLE, Tree.MAPLE};

    private static final Tree[] STRAYS = {Tree.OAK, Tree.BIRCH, Tree.PINE, Tree.MAPLE, Tree.CHERRY, Tree.BUSH, Tree.BUSH
    };

    private final long seed;
    private final Terrain terrain;
    private final SimplexNoise growth;

    Land(long seed) {
        this.seed = seed;
        terrain = new Terrain(seed);
        growth = new SimplexNoise(seed, 1, 1, 1);
    }

    /** The y of the ground's top block. */
    int height(int x, int z) {
        return HallPlot.level(x, z, terrain.height(x, z));
    }

    /** How dry the grass is, from 0 to 1. It only tints. */
    double dryness(int x, int z) {
        return growth.at(x * MEADOWS_PER_BLOCK, z * MEADOWS_PER_BLOCK, 0.5);
    }

    void generate(ChunkKey key, BlockGrid grid) {
        grid.reset(key);
        for (int x = grid.west(); x < grid.west() + BlockGrid.SIDE; x++) {
            for (int z = grid.north(); z < grid.north() + BlockGrid.SIDE; z++) {
                int height = height(x, z);
                grid.set(x, WorldBounds.BOTTOM, z, Block.BEDROCK);
                grid.fill(x, WorldBounds.BOTTOM + 1, height - DIRT_DEPTH - 1, z, Block.STONE);
                grid.fill(x, height - DIRT_DEPTH, height - 1, z, Block.DIRT);
                grid.set(x, height, z, Block.GRASS);
            }
        }
        // Every grid plants in the same order, so that overlapping crowns come out alike on both sides of a border.
        for (int i = firstSquare(grid.west()); i <= lastSquare(grid.west()); i++) {
            for (int j = firstSquare(grid.north()); j <= lastSquare(grid.north()); j++) {
                plant(grid, i, j);
            }
        }
        HallPlot.build(grid, this);
    }

    private void plant(BlockGrid grid, int squareX, int squareZ) {
        var chance = new ColumnRandom(seed, squareX, squareZ);
        int x = squareX * TREE_SQUARE + chance.between(1, TREE_SQUARE - 2);
        int z = squareZ * TREE_SQUARE + chance.between(1, TREE_SQUARE - 2);
        double wooded = growth.at(x * WOODS_PER_BLOCK, z * WOODS_PER_BLOCK, 10.5);
        if (chance.next() > Math.max(LONE_TREE_CHANCE, 2 * wooded - 0.6) || HallPlot.isClearing(x, z)) {
            return;
        }
        double kind = growth.at(x * WOODS_PER_BLOCK, z * WOODS_PER_BLOCK, 20.5);
        Tree tree = chance.next() < STRAY_KIND_CHANCE
                ? STRAYS[chance.between(0, STRAYS.length - 1)]
                : WOODS[Math.max(0, Math.min(WOODS.length - 1, (int) (kind * WOODS.length)))];
        tree.grow(grid, new Cell(x, height(x, z) + 1, z), chance);
    }

    private static int firstSquare(int gridStart) {
        return Math.floorDiv(gridStart - Tree.REACH, TREE_SQUARE);
    }

    private static int lastSquare(int gridStart) {
        return Math.floorDiv(gridStart + BlockGrid.SIDE + Tree.REACH, TREE_SQUARE);
    }
}
