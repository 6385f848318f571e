package baize.voxel.world;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The last blocks dug and built in one world, to undo and redo. For the game's thread only. */
public final class BuildHistory {
    static final int MOST_STEPS = 10_000;

    /** One block that changed. */
    public record Step(Cell cell, Block before, Block after) {}

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();

    public Optional<Step> toUndo() {
        return Optional.ofNullable(done.peek());
    }

    public Optional<Step> toRedo() {
        return Optional.ofNullable(undone.peek());
    }

    /** As {@link World#set}, and remembered. */
    public World.Change change(World world, Cell cell, Block block) {
        Block before = world.blockAt(cell);
        World.Change change = world.set(cell, block);
        if (change == World.Change.DONE) {
            undone.clear();
            done.push(new Step(cell, before, block));
            if (done.size() > MOST_STEPS) {
                done.removeLast();
            }
        }
        return change;
    }

    /** Takes back {@link #toUndo}, which must be there. Returns false if it lies in land that is not loaded. */
    public boolean undo(World world) {
        return move(world, done.element().before(), done, undone);
    }

    /** Repeats {@link #toRedo}, which must be there. Returns false if it lies in land that is not loaded. */
    public boolean redo(World world) {
        return move(world, undone.element().after(), undone, done);
    }

    private static boolean move(World world, Block block, Deque<Step> from, Deque<Step> to) {
        boolean changed = world.set(from.element().cell(), block) == World.Change.DONE;
        if (changed) {
            to.push(from.pop());
        }
        return changed;
    }
}
