package baize.voxel.view;

import baize.voxel.world.AimedBlock;
import baize.voxel.world.Block;
import baize.voxel.world.Cell;
import baize.voxel.world.Walker;
import baize.voxel.world.World;
import baize.voxel.world.WorldBounds;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Digging and building: the block in hand, and the words for why something cannot be done. */
final class BuildingTools {
    static final List<Block> BLOCKS = List.of(
            Block.GRASS,
            Block.DIRT,
            Block.STONE,
            Block.PAVING,
            Block.BRICK,
            Block.PLANKS,
            Block.LOG,
            Block.LEAVES,
            Block.LANTERN);

    private final World world;
    private final Supplier<Walker> walker;
    private final Consumer<String> explain;
    private Block inHand = Block.BRICK;

    BuildingTools(World world, Supplier<Walker> walker, Consumer<String> explain) {
        this.world = world;
        this.walker = walker;
        this.explain = explain;
    }

    Block inHand() {
        return inHand;
    }

    void take(Block block) {
        inHand = block;
    }

    void takeNext(int steps) {
        inHand = BLOCKS.get(Math.floorMod(BLOCKS.indexOf(inHand) + steps, BLOCKS.size()));
    }

    /** Takes the kind of block in sight, even one that the bar does not offer. */
    void takeTarget() {
        target().map(AimedBlock::cell)
                .map(cell -> world.blockAt(cell.x(), cell.y(), cell.z()))
                .filter(block -> block != Block.BEDROCK)
                .ifPresent(this::take);
    }

    Optional<AimedBlock> target() {
        return AimedBlock.find(world, walker.get().eye(), walker.get().gaze());
    }

    void dig() {
        target().ifPresent(target -> change(target.cell(), Block.AIR));
    }

    void build() {
        target().map(AimedBlock::inFront)
                .filter(cell -> !walker.get().occupies(cell))
                .ifPresent(cell -> change(cell, inHand));
    }

    private void change(Cell cell, Block block) {
        World.Change change = world.set(cell, block);
        if (change == World.Change.PART_OF_THE_HALL) {
            explain.accept("The club house stays as it is. Dig and build beyond its porch.");
        } else if (change == World.Change.OUT_OF_BOUNDS) {
            explain.accept(
                    cell.y() <= WorldBounds.BOTTOM
                            ? "Bedrock cannot be dug."
                            : cell.y() > WorldBounds.TOP
                                    ? "Nothing can be built higher."
                                    : "That is past the edge of the world.");
        }
    }
}
