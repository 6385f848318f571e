package baize.store;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** An immutable value with undo and redo. A step is simply the value on its other side, which shares what is untouched. */
public final class EditHistory<T> {
    private static final int MOST_STEPS = 1000;

    private record Step<T>(String label, T value) {}

    private final Deque<Step<T>> past = new ArrayDeque<>();
    private final Deque<Step<T>> future = new ArrayDeque<>();
    private final Runnable onSettled;
    private T settled;
    private T shown;
    private String pendingLabel = "";

    /** {@code onSettled} runs after each step, undo and redo. */
    public EditHistory(T value, Runnable onSettled) {
        this.settled = value;
        this.shown = value;
        this.onSettled = onSettled;
    }

    /** The value as it looks now, which may be partway through a drag. */
    public T value() {
        return shown;
    }

    /** Shows a change without making a step of it yet. */
    public void preview(String label, T value) {
        pendingLabel = label;
        shown = value;
    }

    /** Makes one step of everything previewed since the last one, unless that changed nothing. */
    public void commit() {
        if (!isPreviewing()) {
            return;
        }
        past.push(new Step<>(pendingLabel, settled));
        if (past.size() > MOST_STEPS) {
            past.removeLast();
        }
        future.clear();
        settle(shown);
    }

    public boolean isPreviewing() {
        return !shown.equals(settled);
    }

    /** Drops what was previewed. */
    public void rollBack() {
        shown = settled;
    }

    /** One whole step. */
    public void edit(String label, T value) {
        commit();
        preview(label, value);
        commit();
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    /** Returns the label of the step undone. */
    public Optional<String> undo() {
        return move(past, future);
    }

    public Optional<String> redo() {
        return move(future, past);
    }

    /** Starts again from another value, with nothing to undo. */
    public void restart(T value) {
        past.clear();
        future.clear();
        settle(value);
    }

    private Optional<String> move(Deque<Step<T>> from, Deque<Step<T>> to) {
        commit();
        Step<T> step = from.poll();
        if (step == null) {
            return Optional.empty();
        }
        to.push(new Step<>(step.label, settled));
        settle(step.value);
        return Optional.of(step.label);
    }

    private void settle(T value) {
        settled = value;
        shown = value;
        onSettled.run();
    }
}
