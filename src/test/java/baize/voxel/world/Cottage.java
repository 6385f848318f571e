package baize.voxel.world;

import java.nio.file.Path;

/** A small house on the lawn: brick walls with a band of glass to the north, a flat roof of planks, and a lantern inside. */
public final class Cottage {
    public static final BlockBox BOX = new BlockBox(new Cell(1, 9, 14), new Cell(5, 12, 17));
    public static final int BLOCKS = 3 * 14 + 20 + 1;

    private Cottage() {}

    public static void build(Path home, long seed) {
        try (Outing outing = new Outing(home, seed, Runnable::run).settle(3, 15, 1)) {
            BOX.cells()
                    .filter(cell -> blockAt(cell) != Block.AIR)
                    .forEach(cell -> outing.world.set(cell, blockAt(cell)));
        }
    }

    private static Block blockAt(Cell cell) {
        boolean betweenGables = cell.x() > 1 && cell.x() < 5;
        if (cell.y() == 12) {
            return Block.PLANKS;
        } else if (betweenGables && cell.z() == 14 && cell.y() > 9) {
            return Block.GLASS;
        } else if (cell.equals(new Cell(2, 10, 16))) {
            return Block.LANTERN;
        }
        return betweenGables && cell.z() > 14 && cell.z() < 17 ? Block.AIR : Block.BRICK;
    }
}
