package baize.voxel.world;

/** The kinds of tree, and how each grows. */
enum Tree {
    OAK(Block.LOG, Block.LEAVES),
    BIRCH(Block.BIRCH_LOG, Block.BIRCH_LEAVES),
    PINE(Block.LOG, Block.PINE_LEAVES),
    MAPLE(Block.LOG, Block.MAPLE_LEAVES),
    CHERRY(Block.LOG, Block.BLOSSOM),
    BUSH(Block.LEAVES, Block.LEAVES);

    /** No leaf is farther than this from its trunk. */
    static final int REACH = 4;

    /** The share of a crown's squared radius by which its surface is ragged. */
    private static final double RAGGEDNESS = 0.3;

    private final Block trunk;
    private final Block leaves;

    Tree(Block trunk, Block leaves) {
        this.trunk = trunk;
        this.leaves = leaves;
    }

    /** Grows from the cell above the ground. Leaves fill only air, so crowns give way to hills and trunks. */
    void grow(BlockGrid grid, Cell foot, ColumnRandom chance) {
        int trunkHeight = switch (this) {
            case OAK -> crown(grid, foot, chance.between(4, 5), 3.1 + chance.next() * 0.7, 2.6, chance);
            case BIRCH -> crown(grid, foot, chance.between(5, 7), 2.2 + chance.next() * 0.4, 3.4, chance);
            case MAPLE -> crown(grid, foot, chance.between(4, 6), 2.7 + chance.next() * 0.6, 2.8, chance);
            case CHERRY -> crown(grid, foot, 4, 3.2 + chance.next() * 0.4, 2.1, chance);
            case BUSH -> crown(grid, foot, 0, 1.3 + chance.next() * 0.6, 1.3, chance);
            case PINE -> tiers(grid, foot, chance.between(3, 4) * 2 + 2);
        };
        grid.fill(foot.x(), foot.y(), foot.y() + trunkHeight - 1, foot.z(), trunk);
    }

    /** An ellipsoid of leaves, whose middle is where the trunk ends. Returns the trunk's height. */
    private int crown(BlockGrid grid, Cell foot, int middle, double radius, double halfHeight, ColumnRandom chance) {
        for (int dx = -REACH; dx <= REACH; dx++) {
            for (int dz = -REACH; dz <= REACH; dz++) {
                // Ragged by the column, so that no leaf floats alone.
                double room = 1 - RAGGEDNESS * chance.next() - (dx * dx + dz * dz) / (radius * radius);
                int extent = room < 0 ? -1 : (int) (Math.sqrt(room) * halfHeight + 0.2);
                for (int dy = Math.max(-extent * 2 / 3, -middle / 2); dy <= extent; dy++) {
                    grid.setIfAir(foot.x() + dx, foot.y() + middle + dy, foot.z() + dz, leaves);
                }
            }
        }
        return middle;
    }

    /** Wide and narrow rings in turn, up to a point. Returns the trunk's height. */
    private int tiers(BlockGrid grid, Cell foot, int height) {
        for (int below = 0; below <= height - 2; below++) {
            double radius = below < 2 ? 0 : 0.7 + below * 0.33 - below % 2 * (0.3 + below * 0.14);
            for (int dx = -REACH; dx <= REACH; dx++) {
                for (int dz = -REACH; dz <= REACH; dz++) {
                    if (dx * dx + dz * dz <= radius * radius) {
                        grid.setIfAir(foot.x() + dx, foot.y() + height - below, foot.z() + dz, leaves);
                    }
                }
            }
        }
        return height - 4;
    }
}
