package baize.hall.saved;

import baize.hall.Hall;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A hall with undo and redo. Halls share their untouched things, so a step is simply the hall on its other side. */
public final class EditHistory {
    private static final int MOST_STEPS = 1000;

    private record Step(String label, Hall hall) {}

    private final Deque<Step> past = new ArrayDeque<>();
    private final Deque<Step> future = new ArrayDeque<>();
    private final Runnable onSettled;
    private Hall settled;
    private Hall shown;
    private String pendingLabel = "";

    /** {@code onSettled} runs after each step, undo and redo. */
    EditHistory(Hall hall, Runnable onSettled) {
        this.settled = hall;
        this.shown = hall;
        this.onSettled = onSettled;
    }

    /** The hall as it looks now, which may be partway through a drag. */
    public Hall hall() {
        return shown;
    }

    /** Shows a change without making a step of it yet. */
    public void preview(String label, Hall hall) {
        pendingLabel = label;
        shown = hall;
    }

    /** Makes one step of everything previewed since the last one, unless that changed nothing. */
    public void commit() {
        if (!isPreviewing()) {
            return;
        }
        past.push(new Step(pendingLabel, settled));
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
    public void edit(String label, Hall hall) {
        commit();
        preview(label, hall);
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

    /** Starts again from another hall, with nothing to undo. */
    void restart(Hall hall) {
        past.clear();
        future.clear();
        settle(hall);
    }

    private Optional<String> move(Deque<Step> from, Deque<Step> to) {
        commit();
        Step step = from.poll();
        if (step == null) {
            return Optional.empty();
        }
        to.push(new Step(step.label, settled));
        settle(step.hall);
        return Optional.of(step.label);
    }

    private void settle(Hall hall) {
        settled = hall;
        shown = hall;
        onSettled.run();
    }
}
