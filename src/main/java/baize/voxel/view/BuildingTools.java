package baize.voxel.view;

import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.ui.Screen;
import baize.voxel.world.AimedBlock;
import baize.voxel.world.Block;
import baize.voxel.world.BuildHistory;
import baize.voxel.world.Cell;
import baize.voxel.world.Walker;
import baize.voxel.world.World;
import baize.voxel.world.WorldBounds;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Digging and building: the block in hand, undo, and the words for why something cannot be done. */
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
            Block.LANTERN,
            Block.GLASS);

    private static final Setting<Block> IN_HAND = Setting.choice("walk.inHand", Block.BRICK);

    private final World world;
    private final Supplier<Walker> walker;

    private final BuildHistory history;
    private final Settings settings;
    private final Screen screen;
    private Block inHand;

    BuildingTools(Shell shell, World world, BuildHistory history, Supplier<Walker> walker) {
        settings = shell.profile().settings();
        screen = shell.screen();
        inHand = settings.find(IN_HAND).filter(BuildingTools::canBeHeld).orElse(IN_HAND.standard());
        this.history = history;
        this.world = world;
        this.walker = walker;
    }

    Block inHand() {
        return inHand;
    }

    void take(Block block) {
        inHand = block;
        settings.set(IN_HAND, block);
    }

    void takeNext(int steps) {
        take(BLOCKS.get(Math.floorMod(BLOCKS.indexOf(inHand) + steps, BLOCKS.size())));
    }

    /** Takes the kind of block in sight, even one that the bar does not offer. */
    void takeTarget() {
        target().map(AimedBlock::cell)
                .map(world::blockAt)
                .filter(BuildingTools::canBeHeld)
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

    BuildHistory history() {
        return history;
    }

    void undo() {
        screen.status(history.toUndo()
                .map(step -> history.undo(world) ? "Undone: " + describe(step) : "Go nearer to undo " + describe(step))
                .orElse("Nothing to undo"));
    }

    void redo() {
        screen.status(history.toRedo()
                .map(step -> history.redo(world) ? "Redone: " + describe(step) : "Go nearer to redo " + describe(step))
                .orElse("Nothing to redo"));
    }

    private static String describe(BuildHistory.Step step) {
        return (step.after() == Block.AIR ? "digging at " : "building at ")
                + step.cell().coordinates();
    }

    private static boolean canBeHeld(Block block) {
        return block != Block.AIR && block != Block.BEDROCK;
    }

    private void change(Cell cell, Block block) {
        World.Change change = history.change(world, cell, block);
        if (change == World.Change.PART_OF_THE_HALL) {
            screen.status("The club house stays as it is. Dig and build beyond its porch.");
        } else if (change == World.Change.OUT_OF_BOUNDS) {
            screen.status(
                    cell.y() <= WorldBounds.BOTTOM
                            ? "Bedrock cannot be dug."
                            : cell.y() > WorldBounds.TOP
                                    ? "Nothing can be built higher."
                                    : "That is past the edge of the world.");
        }
    }
}
